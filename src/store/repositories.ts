import { randomInt } from 'node:crypto';
import { sql, type Selectable, type Updateable } from 'kysely';
import type { Database } from './database.js';
import { deleteIssueIndex } from './issue-index.js';
import type { RepositoriesTable } from './tables.js';

export type Repository = Selectable<RepositoriesTable>;

/** A repository as GitHub names it. */
export interface RepositoryRef {
  id: number;
  full_name: string;
  private: boolean;
}

export function readRepository(db: Database, id: number): Promise<Repository | undefined> {
  return db.selectFrom('repositories').selectAll().where('id', '=', id).executeTakeFirst();
}

export function repositoriesOf(db: Database, installationId: number): Promise<Repository[]> {
  return db.selectFrom('repositories').selectAll().where('installation_id', '=', installationId).execute();
}

/** The newest of that name, within one installation where one is given. */
export function findRepository(
  db: Database,
  fullName: string,
  installationId?: number,
): Promise<Repository | undefined> {
  const named = db
    .selectFrom('repositories')
    .selectAll()
    .where(sql`lower(full_name)`, '=', fullName.toLowerCase())
    .where('is_removed', '=', 0)
    .orderBy('added_at', 'desc');
  return (
    installationId === undefined ? named : named.where('installation_id', '=', installationId)
  ).executeTakeFirst();
}

export async function updateRepository(
  db: Database,
  id: number,
  changes: Updateable<RepositoriesTable>,
): Promise<void> {
  await db.updateTable('repositories').set(changes).where('id', '=', id).execute();
}

export type KnownRepository = Pick<
  Repository,
  'id' | 'installation_id' | 'github_id' | 'full_name' | 'is_private'
>;

/** The stored rows for any of these repositories under any of these installations. */
export function knownRepositories(
  db: Database,
  installationIds: number[],
  githubIds: number[],
): Promise<KnownRepository[]> {
  if (githubIds.length === 0) return Promise.resolve([]);
  return db
    .selectFrom('repositories')
    .select(['id', 'installation_id', 'github_id', 'full_name', 'is_private'])
    .where('installation_id', 'in', [...new Set(installationIds)])
    .where('github_id', 'in', [...new Set(githubIds)])
    .execute();
}

export async function rememberRepository(
  db: Database,
  installationId: number,
  ref: RepositoryRef,
  now: number,
): Promise<{ repository: Repository; isNew: boolean }> {
  const read = db
    .selectFrom('repositories')
    .selectAll()
    .where('installation_id', '=', installationId)
    .where('github_id', '=', ref.id);
  const known = await read.executeTakeFirst();
  // Deliveries come out of order, so one can make a repository private but never public again.
  const facts = { full_name: ref.full_name, is_private: Number(ref.private || known?.is_private === 1) };
  if (known) {
    const isCurrent = known.full_name === facts.full_name && known.is_private === facts.is_private;
    if (!isCurrent) await updateRepository(db, known.id, facts);
    return { repository: { ...known, ...facts }, isNew: false };
  }
  const id = randomInt(1, 2 ** 47);
  await db
    .insertInto('repositories')
    .values({ id, installation_id: installationId, github_id: ref.id, added_at: now, ...facts })
    .onConflict((conflict) => conflict.columns(['installation_id', 'github_id']).doNothing())
    .execute();
  return { repository: await read.executeTakeFirstOrThrow(), isNew: true };
}

/** Marks repositories for deletion: all of the installation's where no ids are given. */
export async function markRemoved(db: Database, installationId: number, githubIds?: number[]): Promise<void> {
  const all = db
    .updateTable('repositories')
    .set({ is_removed: 1 })
    .where('installation_id', '=', installationId);
  if (!githubIds) await all.execute();
  for (const id of githubIds ?? []) await all.where('github_id', '=', id).execute();
}

/** For a change to the organisation's fallback file. */
export async function markAllSettingsChanged(
  db: Database,
  installationId: number,
  now: number,
): Promise<void> {
  await db
    .updateTable('repositories')
    .set({ settings_changed_at: now })
    .where('installation_id', '=', installationId)
    .execute();
}

/** Deletes a repository's data. Its own row goes last, so that the deletion is tried again after a crash. */
export async function deleteRepository(db: Database, id: number): Promise<void> {
  await deleteIssueIndex(db, id);
  await db.deleteFrom('failed_jobs').where('key', 'like', `%:${id}%`).execute();
  await db.deleteFrom('repositories').where('id', '=', id).execute();
}
