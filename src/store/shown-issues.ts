import { sql } from 'kysely';
import type { Database } from './database.js';
import { isIssue, type IssueKey } from './issues.js';

export async function setShownIssues(db: Database, key: IssueKey, targets: IssueKey[]): Promise<void> {
  await db.deleteFrom('shown_issues').where(isIssue(key)).execute();
  const rows = targets.map((target) => ({
    repository_id: key.repository_id,
    number: key.number,
    target_repository_id: target.repository_id,
    target_number: target.number,
  }));
  if (rows.length > 0) await db.insertInto('shown_issues').values(rows).execute();
}

/** The issues whose comment shows this one. */
export function issuesShowing(db: Database, target: IssueKey): Promise<IssueKey[]> {
  return db
    .selectFrom('shown_issues')
    .select(['repository_id', 'number'])
    .where('target_repository_id', '=', target.repository_id)
    .where('target_number', '=', target.number)
    .execute();
}

/** Whether our comment on this issue mentions an issue that more than `count` of our comments mention. */
export async function showsWidelyShownIssue(db: Database, key: IssueKey, count: number): Promise<boolean> {
  const found = await db
    .selectFrom('shown_issues as own')
    .select('target_number')
    .where(isIssue(key))
    .where(
      sql<boolean>`exists (select 1 from shown_issues where target_repository_id = own.target_repository_id
        and target_number = own.target_number limit 1 offset ${sql.lit(count)})`,
    )
    .executeTakeFirst();
  return found !== undefined;
}

/** The issues of other repositories whose comment shows one of this repository's. */
export function foreignIssuesShowing(db: Database, repositoryId: number): Promise<IssueKey[]> {
  return db
    .selectFrom('shown_issues')
    .select(['repository_id', 'number'])
    .distinct()
    .where('target_repository_id', '=', repositoryId)
    .where('repository_id', '<>', repositoryId)
    .execute();
}
