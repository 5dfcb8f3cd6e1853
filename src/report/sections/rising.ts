import type { Family } from '../families.js';
import { html, type Html } from '../html.js';
import type { FailureReport } from '../reported-issue.js';
import { formatDay } from '../timeline.js';
import { isRising, LEAST_RISE, trendOf, type Periods, type Trend } from '../trend.js';
import type { UnknownError } from '../unknown-errors.js';
import { familyLink, plainSection } from '../widgets.js';
import { periodName, trendFigure } from './trend.js';

export interface RisingError {
  name: Html;
  trend: Trend;
}

/** The steepest first. A wrapper names no error, so it is left out. */
export function risingErrors(families: Family[], unknown: UnknownError[], periods: Periods): RisingError[] {
  const known = families
    .filter(({ isWrapper }) => !isWrapper)
    .map((family) => ({ name: familyLink(family), reports: family.reports }));
  const unnamed = unknown
    .filter(({ reports }) => !reports[0].cause.isWrapper)
    .map(({ anchor, reports }) => ({
      name: html`<a href="#${anchor}"><code>${reports[0].cause.message}</code></a>`,
      reports,
    }));
  const riseOf = ({ trend }: RisingError): number => trend.last - trend.before;
  return [...known, ...unnamed]
    .map(({ name, reports }) => ({ name, trend: trendOf(reports, periods) }))
    .filter(({ trend }) => isRising(trend))
    .sort((one, other) => riseOf(other) - riseOf(one));
}

export function risingSection(
  rising: RisingError[],
  reports: FailureReport[],
  periods: Periods | null,
): Html {
  const body = periods
    ? risingTable(rising, trendOf(reports, periods), periods)
    : html`<p class="empty">These issues do not span enough time to tell.</p>`;
  return plainSection('rising', 'Rising errors', body);
}

function risingTable(rising: RisingError[], all: Trend, periods: Periods): Html {
  const rows = rising.map(
    ({ name, trend }) =>
      html`<tr>
        <th scope="row">${name}</th>
        <td class="trend">${trendFigure(trend, periods)}</td>
      </tr>`,
  );
  return html`<p class="lead">
      “Now” is the ${periodName(periods)} up to ${formatDay(periods.end)}, and “before” is as long. An error
      is rising if its reports have doubled, and grown by at least ${LEAST_RISE}. All failures: ${all.last}
      now, ${all.before} before.
    </p>
    ${
      rows.length > 0
        ? html`<table>
            <tbody>
              ${rows}
            </tbody>
          </table>`
        : html`<p class="empty">No error is rising.</p>`
    }`;
}
