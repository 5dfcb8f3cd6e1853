import type { Verdict } from '../../duplicates/match.js';
import { evidence } from '../evidence.js';
import { html, rowsOf, type Html } from '../html.js';
import type { OpenDuplicate } from '../open-duplicates.js';
import {
  copyable,
  reportCard,
  searchableSection,
  type IssueLink,
  type SearchableSection,
} from '../widgets.js';

const SURENESS: Partial<Record<Verdict, string>> = {
  duplicate: 'probably the same bug',
  related: 'related',
};

export function openDuplicatesSection(
  pairs: OpenDuplicate[],
  link: IssueLink,
  repositoryUrl?: string,
): SearchableSection {
  return searchableSection({
    id: 'open-duplicates',
    heading: 'Open duplicates',
    lead: 'Open issues that may repeat an older one, the surest first. Open a pair and read both before you close one.',
    count: pairs.length,
    whenEmpty: 'No open issue looks like an older one.',
    body: html`<div class="rows" data-items="8">
      ${rowsOf(pairs, (pair) => pairRow(pair, link, repositoryUrl))}
    </div>`,
  });
}

function pairRow({ issue, original, match }: OpenDuplicate, link: IssueLink, repositoryUrl?: string): Html {
  // With its address, the command closes the right issue in whichever folder it is run.
  const target = repositoryUrl ? `${repositoryUrl}/issues/${issue.number}` : issue.number;
  return html`<details id="pair-${issue.number}">
    <summary>
      <span class="title"><span class="number">#${issue.number}</span> ${issue.title}</span>
      <span class="tags"
        ><span class="tag ${match.verdict === 'duplicate' && 'accent'}"
          >${SURENESS[match.verdict] ?? 'too unsure to post'}</span
        ></span
      >
      <span class="beneath">like <span class="number">#${original.number}</span> ${original.title}</span>
    </summary>
    <div class="pair">
      <div>${reportCard(issue, link)}</div>
      <div>${reportCard(original, link)}</div>
    </div>
    ${original.number !== match.number && html`<p class="note">Compared with ${link(match.number)}, which was closed in favour of ${link(original.number)}.</p>`}
    ${evidence(match, issue)}
    ${original.state === 'completed' && html`<p class="note caution">#${original.number} is closed. If this report came after its fix, the bug is back: keep it open.</p>`}
    <div class="pair commands">
      <div>
        <p class="note">Close it with the GitHub CLI</p>
        ${copyable(`gh issue close ${target} --duplicate-of ${original.number}`)}
      </div>
      <div>
        <p class="note">Or comment on it, once Faultline is installed</p>
        ${copyable(`/faultline duplicate #${original.number}`)}
      </div>
    </div>
  </details>`;
}
