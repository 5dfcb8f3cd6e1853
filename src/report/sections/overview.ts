import { counted, formatCount, percent } from '../counts.js';
import { html, type Html } from '../html.js';
import { isFailureReport } from '../reported-issue.js';
import type { StatedFacts } from '../stated-facts.js';
import type { Survey } from '../survey.js';
import { plainSection } from '../widgets.js';

interface Findings {
  groups: unknown[][];
  openDuplicates: number;
  rising: number;
}

export function headlineFigures(
  { issues, facts }: Survey,
  { groups, openDuplicates, rising }: Findings,
): Html {
  const reports = issues.filter(isFailureReport);
  const known = reports.filter(({ cause }) => cause.family !== null).length;
  const commented = issues.filter(({ decision }) => decision.comment !== null).length;
  const open = issues.filter(({ state }) => state === 'open').length;
  const figure = (name: string, address: string, value: string, note: string): Html =>
    html`<div>
      <dt><a href="#${address}">${name}</a></dt>
      <dd><strong>${value}</strong> ${note}</dd>
    </div>`;
  return html`<dl class="figures">
    ${[
      figure(
        'Show a failure',
        'issues&view=failure',
        formatCount(reports.length),
        `${percent(known, reports.length)} of them with a signature`,
      ),
      figure(
        'Repeat a report',
        'duplicates',
        formatCount(groups.flat().length),
        `in ${counted(groups.length, 'group')}`,
      ),
      figure(
        'Lack versions',
        'missing',
        percent(facts.unversioned, facts.reports),
        'of failures: no driver or runtime',
      ),
      figure(
        'Get a comment',
        'issues&view=comment',
        formatCount(commented),
        `${percent(commented, issues.length)} of all issues`,
      ),
      figure(
        'Open duplicates',
        'open-duplicates',
        formatCount(openDuplicates),
        `to check, of ${formatCount(open)} open`,
      ),
      figure('Rising errors', 'rising', formatCount(rising), 'reported more than before'),
    ]}
  </dl>`;
}

export function missingFactsSection({ rows, reports }: StatedFacts): Html {
  const cells = rows.map(
    ({ name, lacking, asked }) =>
      html`<tr>
        <th scope="row">${name}</th>
        <td>
          <svg class="share" aria-hidden="true">
            <rect class="track" width="100%" height="100%" />
            <rect width="${((100 * lacking) / Math.max(1, reports)).toFixed(1)}%" height="100%" />
          </svg>
          ${percent(lacking, reports)}
        </td>
        <td class="count">${formatCount(asked)}</td>
      </tr>`,
  );
  return plainSection(
    'missing',
    'What reports leave out',
    html`<p class="lead">When first opened. Faultline asks only where the answer helps with that failure.</p>
      <table>
        <thead>
          <tr>
            <th scope="col">Fact</th>
            <th scope="col">Not given</th>
            <th scope="col" class="count">Would ask</th>
          </tr>
        </thead>
        <tbody>
          ${cells}
        </tbody>
      </table>`,
  );
}
