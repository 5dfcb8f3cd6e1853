import { sql, type Kysely, type RawBuilder } from 'kysely';
import { EVERY_ISSUE, LIMITS, type IssueIndex } from '../duplicates/issue-index.js';
import { twinKeys } from '../duplicates/keys.js';
import { compareAge, type Age, type IssueProfile } from '../duplicates/profile.js';
import { parseProfile, replaceProfile } from './issue-index-writes.js';
import type { Tables } from './tables.js';

export { deleteIssueIndex } from './issue-index-writes.js';

/** Older issues are counted by subtracting newer ones. Beyond this many newer ones, a term's count is approximate. */
const MOST_NEWER_COUNTED = sql.lit(1000);
const OLDEST_FIRST = sql`order by opened_at, number`;
const NEWEST_FIRST = sql`order by opened_at desc, number desc`;

function olderThan({ openedAt, number }: Age): RawBuilder<boolean> {
  return sql`(opened_at, number) < (${openedAt}, ${number})`;
}

/** Each part keeps its own order and limit, so each reads one short run of an index. */
function unionAll(parts: RawBuilder<unknown>[]): RawBuilder<unknown> {
  return sql.join(
    parts.map((part) => sql`select * from (${part}) as part`),
    sql` union all `,
  );
}

/** One repository's index, in SQL that SQLite and PostgreSQL both run. */
export function sqlIssueIndex(db: Kysely<Tables>, repositoryId: number): IssueIndex {
  const inRepository = sql`repository_id = ${repositoryId}`;

  /** A subquery for each row, where a join would let a planner without statistics read the whole repository. */
  async function profilesOf(numbers: RawBuilder<unknown>): Promise<IssueProfile[]> {
    const { rows } = await sql<{ profile: string }>`
      select (select profile from indexed_issues where ${inRepository} and number = found.number) as profile
      from (${numbers}) as found`.execute(db);
    return rows.map((row) => parseProfile(row.profile));
  }

  return {
    put: (profile) => replaceProfile(db, repositoryId, profile.number, profile),

    remove: (number) => replaceProfile(db, repositoryId, number, null),

    async newerTwins(profile) {
      const limit = sql`${OLDEST_FIRST} limit ${sql.lit(LIMITS.newerTwins)}`;
      const runs = twinKeys(profile).map(
        (key) => sql`
          select opened_at, number from issue_keys where ${inRepository} and key = ${key}
          and (opened_at, number) > (${profile.openedAt}, ${profile.number}) and number <> ${profile.number} ${limit}`,
      );
      const { rows } = await sql<{ number: number }>`
        select distinct opened_at, number from (${unionAll(runs)}) as twins ${limit}`.execute(db);
      return rows.map((row) => row.number);
    },

    async get(number) {
      const row = await db
        .selectFrom('indexed_issues')
        .select('profile')
        .where('repository_id', '=', repositoryId)
        .where('number', '=', number)
        .executeTakeFirst();
      return row ? parseProfile(row.profile) : null;
    },

    async countTerms(terms, before) {
      const { rows } = await sql<{ term: number; older: number }>`
        select term, issues - (select count(*) from (
          select 1 from issue_terms where ${inRepository} and term = term_counts.term
          and (opened_at, number) >= (${before.openedAt}, ${before.number}) limit ${MOST_NEWER_COUNTED}) as newer) as older
        from term_counts where ${inRepository} and term in (${sql.join([EVERY_ISSUE, ...terms])})`.execute(
        db,
      );
      const counts = new Map(rows.map((row) => [row.term, row.older]));
      const issues = counts.get(EVERY_ISSUE) ?? 0;
      return { issues, counts: terms.map((term) => Math.min(issues, counts.get(term) ?? 0)) };
    },

    async search(query, before) {
      if (query.length === 0) return [];
      const runs = query.map(
        ({ term, weight }) => sql`
          select number, weight * cast(${weight} as integer) as product from issue_terms
          where ${inRepository} and term = ${term} and ${olderThan(before)}
          ${NEWEST_FIRST} limit ${sql.lit(LIMITS.postingsPerTerm)}`,
      );

      return profilesOf(
        sql`select number from (${unionAll(runs)}) as postings
          group by number order by sum(product) desc, number desc limit ${sql.lit(LIMITS.searchResults)}`,
      );
    },

    async withKeys(keys, before) {
      if (keys.length === 0) return [];
      const runs = keys.flatMap((key) =>
        [OLDEST_FIRST, NEWEST_FIRST].map(
          (order) => sql`
            select number from issue_keys where ${inRepository} and key = ${key} and ${olderThan(before)}
            ${order} limit ${sql.lit(LIMITS.issuesPerKeyEnd)}`,
        ),
      );
      const profiles = await profilesOf(sql`select distinct number from (${unionAll(runs)}) as filed`);
      return profiles.sort(compareAge);
    },
  };
}
