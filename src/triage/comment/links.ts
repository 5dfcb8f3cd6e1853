import type { Match } from '../../duplicates/match.js';
import { nameOf, type IssueReference } from '../commands/reference.js';
import type { Situation } from '../decide.js';
import { link, STATES, wordEvidence } from './evidence.js';
import { codeSpan } from './markdown.js';
import { readMarker } from './marker.js';
import { wordOriginal } from './original.js';
import { wordWorkaround } from './workaround.js';

// No sentence here may contain "Duplicate of #N", because GitHub acts on those words. Nor may one depend on the size of
// the group, or each new report would cause an edit on all the others.

const GITHUB = 'https://github.com/';

/** The paragraphs that name other issues, with the evidence for each. */
export function wordLinks(shown: Match[], { thread, settings, repositoryUrl }: Situation): string[] {
  const name = (match: Match): string =>
    match.verdict === 'related' ? linkWithoutBacklink(match, repositoryUrl) : link(match);
  const list = (heading: string, matches: Match[]): string[] =>
    matches.length === 0
      ? []
      : [[heading, ...matches.map((match) => wordListItem(match, name(match)))].join('\n')];

  const related = list(
    'Possibly related:',
    shown.filter((match) => match.verdict === 'related'),
  );
  const sameBug = shown.filter((match) => match.verdict !== 'related');
  if (thread.isPullRequest) return [...list('Open issues with this failure:', sameBug), ...related];

  const correction = settings.features.commands
    ? ' If it is another bug, reply `/faultline not-duplicate`.'
    : '';
  return [
    ...sameBug.flatMap((match) => [
      `${wordOriginal(match)}${correction}`,
      ...(match.workaround ? [wordWorkaround(match.workaround)] : []),
    ]),
    ...related,
  ];
}

/** Names an issue without leaving a backlink on it. Only github.com has an address for that. */
export function linkWithoutBacklink(issue: IssueReference, repositoryUrl: string | null): string {
  if (!repositoryUrl?.startsWith(GITHUB)) return codeSpan(nameOf(issue));
  const repository = issue.repository ?? repositoryUrl.slice(GITHUB.length);
  return `[${nameOf(issue)}](https://redirect.github.com/${repository}/issues/${issue.number})`;
}

export function wordListItem(match: Match, name: string): string {
  return `- ${name} (${STATES[match.state]}) ${codeSpan(match.title)}${wordEvidence(match)}`;
}

const SHOWN = /^(Probably the same bug as |- [`[]?)([\w.-]+\/[\w.-]+)?#(\d{1,9})\b/gm;

/** The issues that a comment of ours shows, read back from its words. */
export function issuesShownIn(body: string): (IssueReference & { isOriginal: boolean })[] {
  return [...body.matchAll(SHOWN)].map(([, opening, repository = null, number]) => ({
    repository,
    number: Number(number),
    isOriginal: opening?.startsWith('-') === false,
  }));
}

/** The original that our comment names, or null if there is none or a person has edited the comment. */
export function originalShownIn(body: string): IssueReference | null {
  const original = readMarker(body).edited
    ? undefined
    : issuesShownIn(body).find(({ isOriginal }) => isOriginal);
  return original ? { repository: original.repository, number: original.number } : null;
}
