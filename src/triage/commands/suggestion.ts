import { isSameBug } from '../../duplicates/match.js';
import type { Snapshot } from '../snapshot.js';
import { nameOf, type IssueReference } from './reference.js';

/** The original that our comment names. A link that nobody could see, as in a dry run, is no suggestion. */
export function postedSuggestion({ remembered, links, ownComments }: Snapshot): IssueReference | null {
  // An ignored issue has no stored decision but keeps its comment, so fall back to the link in the index.
  const indexed = links.linkedTo === null ? undefined : { repository: null, number: links.linkedTo };
  const link = remembered.last ? remembered.last.matches.find(isSameBug) : indexed;
  const named = ownComments[0]?.body.match(/(?<= )(?:[\w.-]+\/[\w.-]+)?#\d+/g) ?? ([] as string[]);
  return link && named.includes(nameOf(link)) ? { repository: link.repository, number: link.number } : null;
}
