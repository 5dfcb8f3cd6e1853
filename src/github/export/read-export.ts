import { z } from 'zod';
import { lazyList, type Thread, type ThreadList } from '../../analysis/thread.js';
import { InputError } from '../../files/input-error.js';
import { Shelf } from '../../files/shelf.js';
import { exportedIssueSchema, repositoryUrlOf, threadOf } from './exported-issue.js';
import { errorAt, JsonRecords } from './json-records.js';
import { apiErrorIn, fieldsOf, hasMoreComments, pageIn } from './pages.js';

export interface Export {
  /** Oldest first. */
  threads: ThreadList;
  /** Null unless the issues' own addresses agree on one repository. */
  repositoryUrl: string | null;
  /** Each issue's `duplicate_of`. Only the scorecard reads it, since it gives the answer away. */
  originals: Map<number, number>;
}

/** What stays in memory of an issue. */
interface Entry {
  number: number;
  createdAt: string | null;
  updatedAt: string;
  repositoryUrl: string | null;
  original: number | undefined;
  hasBody: boolean;
  thread: () => Thread;
}

const SHOWN_VALUE_LENGTH = 40;

/** Reads an export a part at a time. Throws an InputError that gives `name`, the line and the cause. */
export class ExportReader {
  /** Nothing but white space has come so far. */
  isBlank = true;
  private readonly records: JsonRecords;
  private readonly shelf = new Shelf();
  private readonly entries = new Map<number, Entry>();
  private readonly lacks = { laterPages: false, comments: 0, apiError: null as string | null };
  private count = 0;

  constructor(private readonly name: string) {
    this.records = new JsonRecords(name);
  }

  read(part: string, isLast = false): void {
    this.isBlank &&= part.trim() === '';
    for (const { value, line } of this.records.read(part, isLast)) {
      const page = pageIn(value);
      this.lacks.laterPages = page?.hasNext ?? false;
      if (page) this.lacks.apiError ??= apiErrorIn(value);
      for (const record of page?.records ?? [value]) this.add(record, line);
    }
  }

  /** `warn` is told what the export lacks. */
  finish(warn?: (warning: string) => void): Export {
    if (this.isBlank) throw new InputError(`${this.name}: empty; expected issues as JSON or JSON Lines`);
    this.read('', true);
    const entries = oldestFirst([...this.entries.values()]);
    const { apiError, laterPages, comments } = this.lacks;
    if (apiError) warn?.(`it may lack issues, since GitHub answered ${JSON.stringify(apiError)}`);
    if (laterPages) warn?.('it ends before the last page of issues; export with --paginate');
    if (comments > 0) warn?.(`it holds only some of the comments on ${comments} of its issues`);
    if (entries.length > 0 && !entries.some(({ hasBody }) => hasBody))
      warn?.(
        'no issue has a "body", so errors in them cannot be found; export that field too, or give OWNER/REPO',
      );
    const [repositoryUrl = null, ...others] = new Set(entries.flatMap((entry) => entry.repositoryUrl ?? []));
    return {
      threads: lazyList(entries, ({ thread }) => thread()),
      repositoryUrl: others.length > 0 ? null : repositoryUrl,
      originals: new Map(entries.flatMap(({ number, original }) => (original ? [[number, original]] : []))),
    };
  }

  private add(record: unknown, line: number): void {
    this.count++;
    if (hasMoreComments(record)) this.lacks.comments++;
    const parsed = exportedIssueSchema.safeParse(record);
    if (!parsed.success) throw errorAt(this.name, line, faultIn(record, this.count));
    const issue = parsed.data;
    const { number } = issue;
    const repositoryUrl = repositoryUrlOf(issue);
    const updatedAt = issue.updated_at ?? issue.updatedAt ?? '';

    // Pages overlap when issues arrive during an export.
    const twin = this.entries.get(number);
    if (twin?.repositoryUrl && repositoryUrl && twin.repositoryUrl !== repositoryUrl) {
      const places = `${twin.repositoryUrl} and ${repositoryUrl}`;
      throw errorAt(this.name, line, `#${number} is in both ${places}; export one repository`);
    }
    if (twin && updatedAt < twin.updatedAt) return;
    const thread = threadOf(issue);
    this.entries.set(number, {
      number,
      createdAt: thread.createdAt,
      updatedAt,
      repositoryUrl,
      original: issue.duplicate_of,
      hasBody: Boolean(issue.body),
      thread: this.shelf.put(thread),
    });
  }
}

function faultIn(record: unknown, count: number): string {
  const message = apiErrorIn(record);
  if (message !== null) return `an API error in place of an issue: ${JSON.stringify(message)}`;
  const { number } = fieldsOf(record);
  const subject = Number.isInteger(number) ? `issue #${String(number)}` : `record ${count}`;
  // Parsed again, since keeping the inputs slows every record down.
  const fault = exportedIssueSchema.safeParse(record, { reportInput: true }).error?.issues[0];
  if (!fault || fault.path.length === 0) return `${subject} is not an object`;
  const field = z.core.toDotPath(fault.path);
  if (fault.input === undefined) return `${subject} has no "${field}"`;
  return `${subject}: "${field}" ${fault.message}, not ${JSON.stringify(fault.input).slice(0, SHOWN_VALUE_LENGTH)}`;
}

/** Dated issues are sorted among their own places; undated ones stay where they are. */
function oldestFirst(entries: Entry[]): Entry[] {
  const dated = entries
    .flatMap((entry) => (entry.createdAt === null ? [] : { entry, time: Date.parse(entry.createdAt) }))
    .sort((one, other) => one.time - other.time);
  let next = 0;
  return entries.map((entry) => (entry.createdAt === null ? entry : (dated[next++]?.entry ?? entry)));
}
