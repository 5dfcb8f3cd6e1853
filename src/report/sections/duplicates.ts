import type { Repeat } from '../duplicate-groups.js';
import type { Group } from '../grouping.js';
import { html, type Html } from '../html.js';
import {
  counted,
  evidence,
  searchableSection,
  STATE_NAMES,
  type IssueLink,
  type SearchableSection,
} from '../widgets.js';

export function duplicatesSection(groups: Group<Repeat>[], link: IssueLink): SearchableSection {
  return searchableSection({
    id: 'duplicates',
    heading: 'Duplicates',
    lead: 'Reports of one bug, under the first of them. Open a group to check the evidence.',
    count: groups.length,
    whenEmpty: 'No issue repeats an older one.',
    body: html`<div class="rows" data-items="8">${groups.map((group) => groupRow(group, link))}</div>`,
  });
}

function groupRow(repeats: Group<Repeat>, link: IssueLink): Html {
  const [{ original, issue }] = repeats;
  return html`<details>
    <summary>
      <span class="title"><span class="number">#${original.number}</span> ${original.title}</span>
      <span class="tags"><span class="tag">${counted(repeats.length + 1, 'report')}</span></span>
      ${issue.cause && html`<code class="error">${issue.cause.message}</code>`}
    </summary>
    <p>First reported in ${link(original.number)} (${STATE_NAMES[original.state]}).</p>
    <ul class="links">
      ${repeats.map((repeat) => repeatItem(repeat, link))}
    </ul>
  </details>`;
}

function repeatItem({ issue, match }: Repeat, link: IssueLink): Html {
  const verdict = match.verdict === 'regression' ? 'possible regression of' : 'duplicate of';
  return html`<li>
    ${link(issue.number)} <bdi>${issue.title}</bdi> <span class="tag">${verdict} #${match.number}</span>
    ${issue.cause && html`<code class="error">${issue.cause.message}</code>`} ${evidence(match)}
  </li>`;
}
