import type { Agreement, DuplicateAgreement, Scorecard } from '../../mining/scorecard.js';
import { counted, formatCount, share } from '../counts.js';
import { html, type Html } from '../html.js';
import { plainSection, tags } from '../widgets.js';

const LABELS_SHOWN = 6;

/** How Faultline, seeing only opening posts, agrees with what the maintainers went on to do. */
export function scorecardSections(scorecard: Scorecard, isInstalled: boolean): Html {
  return html`${plainSection('scorecard', 'Its labels against yours', labels(scorecard, isInstalled))}
  ${plainSection('marked', 'Its duplicates against yours', duplicates(scorecard.duplicates))}`;
}

function labels({ labels: rows, total, labelled, newLabels }: Scorecard, isInstalled: boolean): Html {
  const added =
    newLabels.length > 0 &&
    html`<details class="aside">
      <summary>${counted(newLabels.length, 'label')} that would be new</summary>
      ${tags(newLabels.map(({ label, given }) => `${label} ×${given}`))}
    </details>`;
  if (rows.length === 0)
    return html`<p class="empty">No issue has a label to compare with.</p>
      ${added}`;

  const givenFirst = [...rows.filter(({ given }) => given > 0), ...rows.filter(({ given }) => given === 0)];
  const lines = givenFirst.map((row) => labelRow(row.label, row));
  const rest = lines.slice(LABELS_SHOWN);
  return html`<p class="lead">
      Checked on the ${counted(labelled, 'issue')} with a label that names a subject.
      ${isInstalled && 'Labels that Faultline has added count as yours here, which flatters it.'}
      ${total.given === 0 && html`These settings give none of your labels: <code>faultline init</code> drafts rules for them.`}
    </p>
    ${labelTable([labelRow('All subjects', total), ...lines.slice(0, LABELS_SHOWN)])}
    ${
      rest.length > 0 &&
      html`<details class="aside">
        <summary>${rest.length} more of yours</summary>
        ${labelTable(rest)}
      </details>`
    }
    ${added}`;
}

function labelTable(rows: Html[]): Html {
  return html`<table class="scores">
    <thead>
      <tr>
        <th scope="col">Label</th>
        <th scope="col" class="count">Given</th>
        <th scope="col" class="count">Right</th>
        <th scope="col" class="count">Of yours, found</th>
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>
  </table>`;
}

function labelRow(name: string, { given, judged, right, used }: Agreement): Html {
  return html`<tr>
    <th scope="row">${name}</th>
    ${[formatCount(given), share(right, judged), share(right, used)].map((cell) => html`<td class="count">${cell}</td>`)}
  </tr>`;
}

function duplicates({
  marked,
  markedAndLinked,
  markedAndShown,
  named,
  namedAndFound,
  linked,
}: DuplicateAgreement): Html {
  if (marked === 0) {
    return html`<p class="empty">
      No issue is marked as a duplicate to compare with. It would link ${formatCount(linked)}.
    </p>`;
  }
  const rows: [string, string][] = [
    ['Of those you marked, it links', share(markedAndLinked, marked)],
    ['It links them, or shows a related issue', share(markedAndShown, marked)],
    ['Where you named the original, it points to that bug', share(namedAndFound, named)],
    ['Of its links, you marked', share(markedAndLinked, linked)],
  ];
  return html`<p class="lead">
      Maintainers mark only some duplicates, so a link without a mark need not be wrong.
    </p>
    <table>
      <tbody>
        ${rows.map(
          ([name, value]) =>
            html`<tr>
              <th scope="row">${name}</th>
              <td class="count">${value}</td>
            </tr>`,
        )}
      </tbody>
    </table>`;
}
