import { stringify } from 'yaml';
import type { DraftPattern } from './draft-pattern.js';
import { largestGroupsFirst, type Group } from './grouping.js';
import type { FailureReport } from './reported-issue.js';

export interface UnknownError {
  reports: Group<FailureReport>;
  /** YAML for one item under `signatures:`, or null where the message has too few words. */
  draft: string | null;
}

const LONGEST_TITLE = 80;
const WORDS_IN_ID = 6;
const LONGEST_ID = 60;

/** The root causes that have no signature, commonest first. */
export function unknownErrors(reports: FailureReport[]): UnknownError[] {
  const unknown = reports.filter(({ cause }) => cause.family === null);
  const usedIds = new Set<string>();
  return largestGroupsFirst(unknown, ({ cause }) => cause.draft?.pattern ?? cause.message).map((group) => {
    const { draft } = group[0].cause;
    return { reports: group, draft: draft && signatureYaml(unusedId(draft.title, usedIds), draft, group) };
  });
}

function signatureYaml(id: string, { title, pattern }: DraftPattern, reports: Group<FailureReport>): string {
  const { kind, fingerprint } = reports[0].cause;
  // A draft must not make duplicates of reports that were told apart without it.
  const isOneBug =
    fingerprint.specific && reports.every(({ cause }) => cause.fingerprint.id === fingerprint.id);
  const signature = {
    id,
    kind,
    title: shortened(title),
    patterns: [pattern],
    generic: isOneBug ? undefined : true,
  };
  return stringify([signature], { lineWidth: 0, singleQuote: true }).replace(/^(?=.)/gm, '  ');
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
