import type { Match } from '../../duplicates/match.js';
import { wordListItem, linkWithoutBacklink } from './links.js';

/** Lists matches. The closest may still be far off, so shared wording alone is described as "some words in common". */
function wordList(matches: Match[], repositoryUrl: string | null): string {
  const items = matches.map((match) => {
    const name = linkWithoutBacklink(match, repositoryUrl);
    const isOnlyWording =
      match.verdict === 'similar' && match.same.every(({ aspect }) => aspect === 'wording');
    return isOnlyWording
      ? `${wordListItem({ ...match, same: [], differs: [] }, name)}: some words in common`
      : wordListItem(match, name);
  });
  return items.join('\n');
}

/** The answer to `/faultline similar`. It gives no verdict, since a person may have withdrawn ours. */
export function wordSimilar(matches: Match[], repositoryUrl: string | null): string {
  if (matches.length === 0) return 'I found no older issue that resembles this one.';
  return `The closest older issues, which need not be the same bug:\n${wordList(matches, repositoryUrl)}`;
}

/** A comment's text with the closest issues folded in, after its news and before its footer. */
export function withClosest(
  text: string | null,
  matches: Match[],
  footer: string,
  repositoryUrl: string | null,
): string | null {
  if (matches.length === 0) return text;
  const ending = footer.trim();
  const news = text?.slice(0, text.length - ending.length).trimEnd();
  const folded = `<details>\n<summary>The closest older issues</summary>\n\n${wordList(matches, repositoryUrl)}\n\n</details>`;
  return [news, folded, ending].filter(Boolean).join('\n\n');
}
