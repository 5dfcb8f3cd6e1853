import type { GroupSummary } from '../../duplicates/group.js';
import type { Settings } from '../../settings/settings.js';
import { linkWithoutBacklink } from './links.js';
import { shortValue } from './markdown.js';
import { readMarker, withMarker } from './marker.js';

// The summary is the first thing in our comment, between two hidden lines. Quoted text can never come first, so it
// cannot pose as a summary. `alone` means that the comment holds nothing but the summary.
const SECTION = /^<!-- faultline:summary( alone)? -->\r?\n([^]*?)\s*\n<!-- faultline:summary-end -->/;

/** The text of a group's summary, for its original. */
export function wordSummary(group: GroupSummary, settings: Settings, repositoryUrl: string | null): string {
  const { reports, open, newest, machines, shared } = group;
  const names = newest.map((number) => linkWithoutBacklink({ number, repository: null }, repositoryUrl));
  const commenters = machines > reports ? ', counting commenters with the same error' : '';
  const facts = shared.map(({ aspect, from, to, statedBy }) => {
    const value = from === to ? shortValue(from) : `${shortValue(from)} to ${shortValue(to)}`;
    return `- ${aspect} ${value} (${statedBy === machines ? 'all' : `stated by ${statedBy} of`} ${machines})`;
  });
  const stillOpen = `${open === 0 ? 'None' : open} of the others ${open > 1 ? 'are' : 'is'} open.`;
  const mayClose = open > 0 && settings.features.commands;
  const paragraphs = [
    `**${reports} reports so far** are probably this bug, this one included. The newest: ${names.join(', ')}.`,
    facts.length > 0 && [`What they share${commenters}:`, ...facts].join('\n'),
    [
      stillOpen,
      ...(mayClose ? ['A maintainer can close the linked ones with `/faultline close-duplicates`.'] : []),
      'This summary is updated at most once an hour.',
    ].join(' '),
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}

/** The summary in a comment of ours; empty where it has none. */
export function summaryIn(body: string): string {
  return SECTION.exec(body)?.[2]?.replaceAll('\r\n', '\n') ?? '';
}

export function isSummaryAlone(body: string): boolean {
  return SECTION.exec(body)?.[1] !== undefined;
}

/** Our one comment: the summary, if any, and then the decision's text, if any. */
export function withSummary(decided: string | null, summary: string, footer: string): string | null {
  if (!summary) return decided;
  const section = `<!-- faultline:summary${decided ? '' : ' alone'} -->\n${summary}\n\n<!-- faultline:summary-end -->`;
  const rest = decided ? decided.slice(0, decided.lastIndexOf('\n')) : footer;
  const request = readMarker(decided ?? '').request ?? { asked: [], afterCommentId: 0 };
  return withMarker(`${section}\n\n${rest.trim()}`.trimEnd(), request);
}
