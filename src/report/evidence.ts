import type { Match, Sameness } from '../duplicates/match.js';
import { html, type Content, type Html } from './html.js';
import type { ReportedIssue } from './reported-issue.js';

/** What an aspect means where it has no value to show. */
const MEANINGS: Record<string, string> = {
  error: 'Both stop at one error, which differs at most in paths, numbers and the like',
  'kind of error': 'Both stop at one kind of error, which other bugs can print too',
  'accompanying error': 'The error that stops one also shows in the other',
  text: 'Nearly all of their text is the same',
  wording: 'They use the same rare words, but share no error or name',
};

/** Why two reports were linked, and what speaks against it. */
export function evidence({ same, differs, score, isCited }: Match, issue: ReportedIssue): Html {
  return html`<ul class="evidence">
    ${same.map((sameness) => html`<li>${describe(sameness, issue)}</li> `)}
    ${isCited === true && html`<li>The reporter names the older issue</li> `}
    ${differs.map(
      ({ aspect, here, there }) =>
        html`<li class="differs">
          Different ${aspect}: <code>${here}</code> here, <code>${there}</code> before
        </li> `,
    )}
    <li>Score ${score.toFixed(2)} of 1</li>
  </ul>`;
}

function describe({ aspect, value }: Sameness, { cause }: ReportedIssue): Content {
  if (value !== null) return html`Same ${aspect}: <code>${value}</code>`;
  const family = aspect !== 'accompanying error' && aspect.endsWith('error') && cause?.family;
  return [MEANINGS[aspect] ?? `Same ${aspect}`, family ? `: ${family.title}` : null];
}
