import type { Database } from './database.js';
import type { Tables } from './tables.js';

export type KnownText = Tables['known_texts'];

export async function addKnownText(db: Database, known: KnownText): Promise<void> {
  await db
    .insertInto('known_texts')
    .values(known)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Newest first, so that a later command overrules an earlier one. */
export function knownTextsOf(db: Database, repositoryId: number): Promise<KnownText[]> {
  return db
    .selectFrom('known_texts')
    .selectAll()
    .where('repository_id', '=', repositoryId)
    .orderBy('comment_id', 'desc')
    .execute();
}

export async function removeKnownText(db: Database, { repository_id, comment_id }: KnownText): Promise<void> {
  await db
    .deleteFrom('known_texts')
    .where('repository_id', '=', repository_id)
    .where('comment_id', '=', comment_id)
    .execute();
}
