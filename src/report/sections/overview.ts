import type { Repeat } from '../duplicate-groups.js';
import { html, type Html } from '../html.js';
import type { FailureReport, ReportedIssue } from '../reported-issue.js';
import { counted, formatCount, percent } from '../widgets.js';

const FACTS: { fact: string; name: string; isStated: (report: FailureReport) => boolean }[] = [
  { fact: 'driver', name: 'Driver version', isStated: ({ environment }) => environment.driver !== null },
  { fact: 'runtime', name: 'Runtime version', isStated: ({ environment }) => environment.runtime !== null },
  {
    fact: 'gpu',
    name: 'GPU',
    isStated: ({ environment }) => (environment.gpu ?? environment.architecture) !== null,
  },
  {
    fact: 'compiler',
    name: 'Compiler version',
    isStated: ({ environment }) => environment.compiler !== null,
  },
  { fact: 'reproducer', name: 'Reproducer', isStated: (report) => report.hasReproducer },
];

export function headlineFigures(issues: ReportedIssue[], reports: FailureReport[], groups: Repeat[][]): Html {
  const known = reports.filter(({ cause }) => cause.family !== null).length;
  const unversioned = reports.filter(({ environment }) => !environment.driver && !environment.runtime).length;
  const commented = issues.filter(({ decision }) => decision.comment !== null).length;
  const figure = (name: string, value: string, note: string): Html =>
    html`<div>
      <dt>${name}</dt>
      <dd><strong>${value}</strong> ${note}</dd>
    </div>`;
  return html`<dl class="figures">
    ${[
      figure(
        'Show a failure',
        formatCount(reports.length),
        `${percent(known, reports.length)} of them with a signature`,
      ),
      figure('Repeat a report', formatCount(groups.flat().length), `in ${counted(groups.length, 'group')}`),
      figure('Lack versions', percent(unversioned, reports.length), 'of failures: no driver or runtime'),
      figure('Get a comment', formatCount(commented), `${percent(commented, issues.length)} of all issues`),
    ]}
  </dl>`;
}

export function missingFactsSection(reports: FailureReport[]): Html {
  const rows = FACTS.map(({ fact, name, isStated }) => {
    const lacking = reports.filter((report) => !isStated(report)).length;
    const asked = reports.filter(({ decision }) => decision.missing.includes(fact)).length;
    return html`<tr>
      <th scope="row">${name}</th>
      <td>
        <svg class="share" aria-hidden="true">
          <rect class="track" width="100%" height="100%" />
          <rect width="${((100 * lacking) / reports.length).toFixed(1)}%" height="100%" />
        </svg>
        ${percent(lacking, reports.length)}
      </td>
      <td class="count">${formatCount(asked)}</td>
    </tr>`;
  });
  return html`<section id="missing" aria-labelledby="missing-heading">
    <h2 id="missing-heading">What reports leave out</h2>
    <p class="lead">Faultline asks only where the answer helps with that failure.</p>
    <table>
      <thead>
        <tr>
          <th scope="col">Fact</th>
          <th scope="col">Not given</th>
          <th scope="col" class="count">Would ask</th>
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
  </section>`;
}
