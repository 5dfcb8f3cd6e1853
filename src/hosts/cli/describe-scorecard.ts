import type { Agreement, DuplicateAgreement, Scorecard } from '../../mining/scorecard.js';
import { counted, formatCount, share } from '../../report/counts.js';
import { columns } from './output.js';

/** Of the labels that we never give, only the most used get a row. */
const MOST_NEVER_GIVEN = 10;

function rowOf(name: string, { given, judged, right, used }: Agreement): string[] {
  return [name.replace(/\s+/g, ' '), formatCount(given), share(right, judged), share(right, used)];
}

function describeLabels({ labels, total, labelled }: Scorecard): string {
  if (labels.length === 0) return 'Labels: the export has none of subject to compare with.';
  const neverGiven = labels.filter(({ given }) => given === 0);
  const rows = [...labels.filter(({ given }) => given > 0), ...neverGiven.slice(0, MOST_NEVER_GIVEN)];
  const rest = neverGiven.slice(MOST_NEVER_GIVEN);
  const used = rest.reduce((sum, row) => sum + row.used, 0);
  const table = columns([
    ['Label', 'Given', 'Right', 'Of yours, found'],
    ...rows.map((row) => rowOf(row.label, row)),
    ...(rest.length > 0 ? [rowOf(`${rest.length} more`, { given: 0, judged: 0, right: 0, used })] : []),
    rowOf('All labels of subject', total),
  ]);
  return `Labels, checked on the ${counted(labelled, 'issue')} whose subject someone labelled:\n\n${table}`;
}

function describeNewLabels({ newLabels }: Scorecard): string {
  const counts = newLabels.map(({ label, given }) => `${label} (${given})`);
  return counts.length > 0 ? `Labels that would be new: ${counts.join(', ')}.` : '';
}

function describeDuplicates(duplicates: DuplicateAgreement): string {
  const { marked, markedAndLinked, markedAndShown, named, namedAndFound, linked } = duplicates;
  if (marked === 0) return 'Duplicates: the export marks none to compare with.';
  const table = columns([
    ['Marked, and we would link it', share(markedAndLinked, marked)],
    ['Marked, and we would link it or show a related issue', share(markedAndShown, marked)],
    ['The mark names an original, and we would point to that bug', share(namedAndFound, named)],
    ['We would link it, and it is marked', share(markedAndLinked, linked)],
  ]);
  return `Duplicates. Maintainers mark only some, so a link without a mark need not be wrong:\n\n${table}`;
}

export function describeScorecard(scorecard: Scorecard): string {
  return [describeLabels(scorecard), describeNewLabels(scorecard), describeDuplicates(scorecard.duplicates)]
    .filter(Boolean)
    .join('\n\n');
}
