import { isDeepStrictEqual } from 'node:util';
import { sql, type Kysely } from 'kysely';
import { ownTerms } from '../duplicates/issue-index.js';
import { ownKeys } from '../duplicates/keys.js';
import { withDefaults, type IssueProfile } from '../duplicates/profile.js';
import type { Tables } from './tables.js';

/** A profile as it was and as it is to be; null where there is none. */
interface Change {
  repositoryId: number;
  before: IssueProfile | null;
  after: IssueProfile | null;
}

export function parseProfile(json: string): IssueProfile {
  return withDefaults(JSON.parse(json) as IssueProfile);
}

function termRows(profile: IssueProfile | null): Omit<Tables['issue_terms'], 'repository_id'>[] {
  if (!profile) return [];
  const { number, openedAt, wording } = profile;
  return ownTerms(profile).map((term, at) => ({
    term,
    opened_at: openedAt,
    number,
    weight: wording.weights[at] ?? 0,
  }));
}

async function replaceTerms(db: Kysely<Tables>, { repositoryId, before, after }: Change): Promise<void> {
  const rows = termRows(after);
  if (isDeepStrictEqual(termRows(before), rows)) return;
  if (before) {
    await db
      .deleteFrom('issue_terms')
      .where('repository_id', '=', repositoryId)
      .where('term', 'in', ownTerms(before))
      .where('opened_at', '=', before.openedAt)
      .where('number', '=', before.number)
      .execute();
  }
  if (rows.length === 0) return;
  await db
    .insertInto('issue_terms')
    .values(rows.map((row) => ({ repository_id: repositoryId, ...row })))
    .execute();
}

async function replaceKeys(db: Kysely<Tables>, { repositoryId, before, after }: Change): Promise<void> {
  const oldKeys = before ? ownKeys(before) : [];
  if (before && oldKeys.length > 0) {
    await db
      .deleteFrom('issue_keys')
      .where('repository_id', '=', repositoryId)
      .where('key', 'in', oldKeys)
      .where('opened_at', '=', before.openedAt)
      .where('number', '=', before.number)
      .execute();
  }
  const keys = after ? ownKeys(after) : [];
  if (!after || keys.length === 0) return;
  await db
    .insertInto('issue_keys')
    .values(
      keys.map((key) => ({
        repository_id: repositoryId,
        key,
        opened_at: after.openedAt,
        number: after.number,
      })),
    )
    .execute();
}

/** Term counts are the only rows that issues share. Locking them last, in one sorted statement, prevents deadlocks. */
async function adjustCounts(db: Kysely<Tables>, { repositoryId, before, after }: Change): Promise<void> {
  const termsOf = (profile: IssueProfile | null): Set<number> => new Set(profile ? ownTerms(profile) : []);
  const [had, has] = [termsOf(before), termsOf(after)];
  const lost = [...had].filter((term) => !has.has(term));
  const changed = [...lost, ...[...has].filter((term) => !had.has(term))].sort((a, b) => a - b);
  if (changed.length === 0) return;
  await db
    .insertInto('term_counts')
    .values(changed.map((term) => ({ repository_id: repositoryId, term, issues: has.has(term) ? 1 : -1 })))
    .onConflict((conflict) =>
      conflict
        .columns(['repository_id', 'term'])
        .doUpdateSet({ issues: sql`term_counts.issues + excluded.issues` }),
    )
    .execute();
  if (lost.length === 0) return;
  await db
    .deleteFrom('term_counts')
    .where('repository_id', '=', repositoryId)
    .where('term', 'in', lost)
    .where('issues', '=', 0)
    .execute();
}

/** Locks an issue's row, creating an empty one if necessary, and returns its profile. */
async function lockProfile(
  db: Kysely<Tables>,
  repositoryId: number,
  number: number,
): Promise<IssueProfile | null> {
  const { profile } = await db
    .insertInto('indexed_issues')
    .values({ repository_id: repositoryId, number, profile: '' })
    .onConflict((conflict) => conflict.columns(['repository_id', 'number']).doUpdateSet({ number }))
    .returning('profile')
    .executeTakeFirstOrThrow();
  return profile ? parseProfile(profile) : null;
}

/** Joins the caller's transaction where there is one. */
function atomically(db: Kysely<Tables>, work: (db: Kysely<Tables>) => Promise<void>): Promise<void> {
  return db.isTransaction ? work(db) : db.transaction().execute(work);
}

/** Stores an issue's profile, or removes it if `after` is null. */
export function replaceProfile(
  store: Kysely<Tables>,
  repositoryId: number,
  number: number,
  after: IssueProfile | null,
): Promise<void> {
  return atomically(store, async (db) => {
    const change = { repositoryId, before: await lockProfile(db, repositoryId, number), after };
    const row = sql<boolean>`repository_id = ${repositoryId} and number = ${number}`;
    if (after)
      await db
        .updateTable('indexed_issues')
        .set({ profile: JSON.stringify(after) })
        .where(row)
        .execute();
    else await db.deleteFrom('indexed_issues').where(row).execute();
    await replaceTerms(db, change);
    await replaceKeys(db, change);
    await adjustCounts(db, change);
  });
}

export function deleteIssueIndex(store: Kysely<Tables>, repositoryId: number): Promise<void> {
  return atomically(store, async (db) => {
    for (const table of ['indexed_issues', 'issue_terms', 'issue_keys', 'term_counts'] as const) {
      await db.deleteFrom(table).where('repository_id', '=', repositoryId).execute();
    }
  });
}
