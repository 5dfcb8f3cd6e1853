import { stringify } from 'yaml';
import type { Kind } from '../analysis/logs/vocabulary.js';
import type { DraftPattern } from './draft-pattern.js';
import { largestGroupsFirst, type Group } from './grouping.js';
import type { FailureReport, ReportedIssue } from './reported-issue.js';

/** A signature as it is written in the settings. */
export interface Draft {
  id: string;
  kind: Kind;
  title: string;
  patterns: [string];
  generic?: true;
}

export interface UnknownError {
  /** Names its place on the page, and stays the same from one report to the next. */
  anchor: string;
  reports: Group<FailureReport>;
  /** Null for a wrapper, and where the message has too few words. */
  draft: Draft | null;
  /** The other issues whose root cause the draft would become. */
  takeovers: ReportedIssue[];
}

const LONGEST_TITLE = 80;
const WORDS_IN_ID = 6;
const LONGEST_ID = 60;

/** The root causes that have no signature, commonest first. */
export function unknownErrors(reports: FailureReport[]): UnknownError[] {
  const unknown = reports.filter(({ cause }) => cause.family === null);
  const usedIds = new Set<string>();
  return largestGroupsFirst(unknown, ({ cause }) => cause.draft?.pattern ?? cause.message).map((group) => {
    const [{ number, cause }] = group;
    const draft = cause.draft && draftOf(unusedId(cause.draft.title, usedIds), cause.draft, group);
    return { anchor: `error-${number}`, reports: group, draft, takeovers: [] };
  });
}

/** Whether the line turns up mostly beside errors that tell more, as a wrapper does. */
export function followsOtherErrors({ reports, takeovers }: UnknownError): boolean {
  return takeovers.filter(({ cause }) => cause?.family && !cause.isWrapper).length > reports.length;
}

/** One item under `signatures:`. */
export function draftYaml(draft: Draft): string {
  return stringify([draft], { lineWidth: 0, singleQuote: true }).replace(/^(?=.)/gm, '  ');
}

function draftOf(id: string, { title, pattern }: DraftPattern, reports: Group<FailureReport>): Draft {
  const { kind, fingerprint } = reports[0].cause;
  // A draft must not make duplicates of reports that were told apart without it.
  const isOneBug =
    fingerprint.specific && reports.every(({ cause }) => cause.fingerprint.id === fingerprint.id);
  return { id, kind, title: shortened(title), patterns: [pattern], ...(!isOneBug && { generic: true }) };
}

function shortened(title: string): string {
  if (title.length <= LONGEST_TITLE) return title;
  const lastSpace = title.lastIndexOf(' ', LONGEST_TITLE);
  return `${title.slice(0, lastSpace > 0 ? lastSpace : LONGEST_TITLE).toWellFormed()}…`;
}

function unusedId(title: string, usedIds: Set<string>): string {
  const words = title.toLowerCase().match(/[a-z0-9]+/g) ?? ['error'];
  const stem = `local/${words.slice(0, WORDS_IN_ID).join('-').slice(0, LONGEST_ID)}`;
  let id = stem;
  for (let copy = 2; usedIds.has(id); copy++) id = `${stem}-${copy}`;
  usedIds.add(id);
  return id;
}
