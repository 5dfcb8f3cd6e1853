import type { Environment } from '../../analysis/environment/environment.js';
import { formatCount } from '../counts.js';
import type { Family } from '../families.js';
import { largestGroupsFirst } from '../grouping.js';
import { html, type Html } from '../html.js';
import { driverName, gpuName, productName, runtimeRelease } from '../setup-names.js';
import { trendOf, type Periods } from '../trend.js';
import { familyLink, searchableSection, type SearchableSection } from '../widgets.js';
import { periodName, trendFigure } from './trend.js';

interface Column {
  name: string;
  valueIn: (environment: Environment) => string | null;
  /** What a report says beyond the value that it is counted under. */
  detailIn?: (environment: Environment) => string | null;
}

const VALUES_SHOWN = 3;

const COLUMNS: Column[] = [
  { name: 'Driver', valueIn: driverName },
  { name: 'Runtime', valueIn: runtimeRelease },
  { name: 'GPU', valueIn: gpuName, detailIn: productName },
];

export function familiesSection(families: Family[], periods: Periods | null): SearchableSection {
  const trendNote = periods && ` “Now” is the last ${periodName(periods)}, and each bar is as long.`;
  return searchableSection({
    id: 'families',
    heading: 'Families',
    lead: [
      'Each known error, with the reports whose root cause it is. Choose one to see its issues.',
      trendNote,
    ],
    count: families.length,
    whenEmpty: 'No issue shows a failure that has a signature.',
    body: html`<table class="families">
      <thead>
        <tr>
          <th scope="col">Family</th>
          <th scope="col">Reports</th>
          ${COLUMNS.map(({ name }) => html`<th scope="col">${name}</th>`)}
        </tr>
      </thead>
      <tbody data-items="8">
        ${families.map((family) => familyRow(family, periods))}
      </tbody>
    </table>`,
  });
}

function familyRow(family: Family, periods: Periods | null): Html {
  const { id, title, kind, isWrapper, reports, environments, alsoIn } = family;
  return html`<tr data-family="${id}">
    <th scope="row">
      ${reports.length > 0 ? familyLink(family) : title}
      <small><code>${id}</code> · ${isWrapper ? 'says only that something failed' : kind}</small>
      ${alsoIn > 0 && html`<small><a href="#issues&amp;q=${id}">A lesser error in ${formatCount(alsoIn)} more</a></small>`}
    </th>
    <td class="trend">
      <b>${formatCount(reports.length)}</b>
      ${periods && reports.length > 0 && trendFigure(trendOf(reports, periods), periods)}
    </td>
    ${COLUMNS.map((column) => html`<td data-column="${column.name}">${commonestValues(environments, column)}</td> `)}
  </tr>`;
}

function commonestValues(environments: Environment[], { valueIn, detailIn = () => null }: Column): Html {
  const lines = largestGroupsFirst(environments, valueIn).map((same) => {
    const details = largestGroupsFirst(same, detailIn).map(([one]) => detailIn(one));
    return html`<div class="value">
      ${valueIn(same[0])}
      <span>×${same.length}</span> ${details.length > 0 && html`<small>${details.join(', ')}</small>`}
    </div> `;
  });
  const shown = lines.length <= VALUES_SHOWN + 1 ? lines.length : VALUES_SHOWN;
  const silent = environments.filter((environment) => valueIn(environment) === null).length;
  return html`${lines.slice(0, shown)}
  ${
    shown < lines.length &&
    html`<details class="aside">
      <summary>${lines.length - shown} more</summary>
      ${lines.slice(shown)}
    </details>`
  }
  ${silent > 0 && html`<div class="muted">not given ×${silent}</div>`}`;
}
