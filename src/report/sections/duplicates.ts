import { counted } from '../counts.js';
import type { Repeat } from '../duplicate-groups.js';
import { evidence } from '../evidence.js';
import type { Group } from '../grouping.js';
import { html, rowsOf, type Html } from '../html.js';
import {
  errorLine,
  reportCard,
  searchableSection,
  tags,
  type IssueLink,
  type SearchableSection,
} from '../widgets.js';

export function duplicatesSection(groups: Group<Repeat>[], link: IssueLink): SearchableSection {
  return searchableSection({
    id: 'duplicates',
    heading: 'Duplicate groups',
    lead: 'Reports of one bug, open or closed, under the first of them. Open a group to check the evidence.',
    count: groups.length,
    whenEmpty: 'No issue repeats an older one.',
    body: html`<div class="rows" data-items="8">${rowsOf(groups, (group) => groupRow(group, link))}</div>`,
  });
}

function groupRow(repeats: Group<Repeat>, link: IssueLink): Html {
  const [{ original }] = repeats;
  return html`<details id="group-${original.number}">
    <summary>
      <span class="title"><span class="number">#${original.number}</span> ${original.title}</span>
      <span class="tags">${tags([counted(repeats.length + 1, 'report')])}</span>
      ${original.cause && errorLine(original.cause)}
    </summary>
    <ul class="links">
      <li>${reportCard(original, link)}</li>
      ${repeats.map((repeat, place) => repeatItem(repeat, place, link))}
    </ul>
  </details>`;
}

function repeatItem({ issue, match }: Repeat, place: number, link: IssueLink): Html {
  const verdict = match.verdict === 'regression' ? 'a possible regression' : 'a duplicate';
  // The link goes to the original, but the evidence is about whichever of its reports is closest.
  const comparedWith = place > 0 && ', by the closest report above';
  return html`<li>
    ${reportCard(issue, link)}
    <p class="note">Linked as ${verdict} of #${match.number}${comparedWith}:</p>
    ${evidence(match, issue)}
  </li>`;
}
