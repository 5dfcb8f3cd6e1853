import { sql, type Selectable } from 'kysely';
import { NO_LINKS, type Links } from '../duplicates/issue-facts.js';
import { openedAt, type Thread } from '../analysis/thread.js';
import type { Database } from './database.js';
import { isIssue, type IssueKey } from './issues.js';
import type { ThreadsTable } from './tables.js';

type Row = Selectable<ThreadsTable>;

export type StoredThread = Omit<Row, 'thread' | 'links'> & { thread: Thread; links: Links };

const PAGE = 200;

function parse(row: Row): StoredThread {
  return { ...row, thread: JSON.parse(row.thread) as Thread, links: JSON.parse(row.links) as Links };
}

function newRow(repositoryId: number, thread: Thread, links: Links): Row {
  return {
    repository_id: repositoryId,
    number: thread.number,
    opened_at: openedAt(thread),
    author: thread.author.login,
    thread: JSON.stringify(thread),
    links: JSON.stringify(links),
    version: 1,
    is_partial: 0,
    indexed_with: '',
    has_news: 1,
  };
}

export async function readStoredThread(db: Database, key: IssueKey): Promise<StoredThread | undefined> {
  const row = await db.selectFrom('threads').selectAll().where(isIssue(key)).executeTakeFirst();
  return row && parse(row);
}

/** Stores a whole thread. It awaits indexing unless it is the same as before. */
export async function saveThread(
  db: Database,
  repositoryId: number,
  thread: Thread,
  links: Links,
): Promise<void> {
  const row = newRow(repositoryId, thread, links);
  await db
    .insertInto('threads')
    .values(row)
    .onConflict((conflict) =>
      conflict
        .columns(['repository_id', 'number'])
        .doUpdateSet({
          author: sql`excluded.author`,
          thread: sql`excluded.thread`,
          links: sql`excluded.links`,
          version: sql`threads.version + 1`,
          is_partial: 0,
          indexed_with: '',
        })
        .where(
          sql<boolean>`threads.thread <> excluded.thread or threads.links <> excluded.links or threads.is_partial = 1`,
        ),
    )
    .execute();
}

/** Stores issues from a listing, without their comments. One that triage has stored or erased is left alone. */
export async function addPartialThreads(
  db: Database,
  repositoryId: number,
  threads: Thread[],
): Promise<void> {
  if (threads.length === 0) return;
  const gone = await db
    .selectFrom('issues')
    .select('number')
    .where('repository_id', '=', repositoryId)
    .where(
      'number',
      'in',
      threads.map((thread) => thread.number),
    )
    .where('is_gone', '=', 1)
    .execute();
  const rows = threads
    .filter((thread) => !gone.some(({ number }) => number === thread.number))
    .map((thread) => ({ ...newRow(repositoryId, thread, NO_LINKS), is_partial: 1 }));
  if (rows.length === 0) return;
  await db
    .insertInto('threads')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function extendPartialThread(db: Database, repositoryId: number, thread: Thread): Promise<void> {
  await db
    .updateTable('threads')
    .set({ thread: JSON.stringify(thread) })
    .where(isIssue({ repository_id: repositoryId, number: thread.number }))
    .where('is_partial', '=', 1)
    .execute();
}

export async function markProfileChanged(db: Database, key: IssueKey): Promise<void> {
  await db.updateTable('threads').set({ has_news: 1 }).where(isIssue(key)).execute();
}

/** Marks a thread as indexed. Returns false if it was changed or deleted since `stored` was read. */
export async function markIndexed(db: Database, stored: StoredThread): Promise<boolean> {
  const { indexed_with, links, version } = stored;
  const { numUpdatedRows } = await db
    .updateTable('threads')
    .set({
      indexed_with,
      author: stored.thread.author.login,
      has_news: 0,
      links: JSON.stringify(links),
      is_partial: 0,
    })
    .where(isIssue(stored))
    .where('version', '=', version)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** Threads that this method has not indexed, oldest first. */
export async function unindexedThreads(
  db: Database,
  repositoryId: number,
  method: string,
  limit: number,
): Promise<number[]> {
  // Two ranges rather than "<>", which neither database can answer from the index.
  for (const side of ['<', '>'] as const) {
    const rows = await db
      .selectFrom('threads')
      .select('number')
      .where('repository_id', '=', repositoryId)
      .where('indexed_with', side, method)
      .orderBy('indexed_with')
      .orderBy('opened_at')
      .orderBy('number')
      .limit(limit)
      .execute();
    if (rows.length > 0) return rows.map((row) => row.number);
  }
  return [];
}

/** How many older issues the thread's author has opened, counted up to `limit`. */
export async function countEarlierIssues(
  db: Database,
  repositoryId: number,
  thread: Thread,
  limit: number,
): Promise<number> {
  if (thread.author.login === null) return 0;
  const earlier = db
    .selectFrom('threads')
    .select('number')
    .where('repository_id', '=', repositoryId)
    .where('author', '=', thread.author.login)
    .where(sql<boolean>`(opened_at, number) < (${openedAt(thread)}, ${thread.number})`)
    .limit(limit);
  return (await earlier.execute()).length;
}

export async function countThreads(db: Database, repositoryId: number): Promise<number> {
  const counted = db.selectFrom('threads').select(db.fn.countAll<number>().as('count'));
  return (await counted.where('repository_id', '=', repositoryId).executeTakeFirstOrThrow()).count;
}

/** A repository's threads by number, read a page at a time. */
export async function* allStoredThreads(db: Database, repositoryId: number): AsyncGenerator<StoredThread> {
  for (let after = 0; ;) {
    const rows = await db
      .selectFrom('threads')
      .selectAll()
      .where('repository_id', '=', repositoryId)
      .where('number', '>', after)
      .orderBy('number')
      .limit(PAGE)
      .execute();
    for (const row of rows) yield parse(row);
    const last = rows[PAGE - 1];
    if (!last) return;
    after = last.number;
  }
}

export async function* allThreads(db: Database, repositoryId: number): AsyncGenerator<Thread> {
  for await (const { thread } of allStoredThreads(db, repositoryId)) yield thread;
}

/** Replaces the text of a thread that has not changed since it was read. It then awaits indexing. */
export async function replaceThreadText(db: Database, stored: StoredThread, thread: Thread): Promise<void> {
  await db
    .updateTable('threads')
    .set({ thread: JSON.stringify(thread), version: stored.version + 1, indexed_with: '' })
    .where(isIssue(stored))
    .where('version', '=', stored.version)
    .execute();
}
