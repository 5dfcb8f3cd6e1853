import type { Database } from '../../store/database.js';
import { readIssue } from '../../store/issues.js';
import { knownTextsOf } from '../../store/known-texts.js';
import { rememberedIn } from '../../store/remembered.js';
import { allStoredThreads, type StoredThread } from '../../store/threads.js';
import type { History } from './replay.js';

/** A repository's stored issues, with all that people have decided about them, to be judged afresh. */
export async function readStoredHistory(db: Database, repositoryId: number): Promise<History> {
  const rows: StoredThread[] = [];
  const stored: History['stored'] = { issues: new Map(), knownTexts: await knownTextsOf(db, repositoryId) };
  for await (const row of allStoredThreads(db, repositoryId)) {
    const { repository_id, number, thread, links } = row;
    const remembered = rememberedIn(await readIssue(db, { repository_id, number }), thread);
    // The thread was stored before our last write, so a label of ours that it lacks was not always removed.
    const addedLabels = remembered.rejectedLabels;
    stored.issues.set(number, { remembered: { ...remembered, addedLabels, isLive: true }, links });
    rows.push(row);
  }
  return { threads: rows.sort((a, b) => a.opened_at - b.opened_at).map(({ thread }) => thread), stored };
}
