import { sql } from 'kysely';
import type { ChildrenOf } from '../duplicates/group.js';
import { childKey } from '../duplicates/keys.js';
import type { IssueProfile } from '../duplicates/profile.js';
import type { Database } from './database.js';
import { parseProfile } from './issue-index-writes.js';
import { inChunks } from './queue/queue.js';

/**
 * Returns a reader of the issues that are linked to given ones. Unlike a search, it returns them all unless given a
 * limit.
 */
export function storedChildren(db: Database, repositoryId: number, limit?: number): ChildrenOf {
  return async (parents) => {
    const children: IssueProfile[] = [];
    for (const chunk of inChunks(parents)) {
      const { rows } = await sql<{ profile: string }>`
        select (select profile from indexed_issues
          where repository_id = ${repositoryId} and number = issue_keys.number) as profile
        from issue_keys where repository_id = ${repositoryId} and key in (${sql.join(chunk.map(childKey))})
        ${limit === undefined ? sql`` : sql`order by opened_at, number limit ${limit}`}`.execute(db);
      for (const { profile } of rows) children.push(parseProfile(profile));
    }
    return children;
  };
}
