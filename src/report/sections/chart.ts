import { counted, formatCount } from '../counts.js';
import { largestGroupsFirst } from '../grouping.js';
import { html, type Html } from '../html.js';
import type { FailureReport } from '../reported-issue.js';
import type { Timeline } from '../timeline.js';
import { plainSection } from '../widgets.js';

interface Series {
  name: string;
  /** The class that colours it. */
  colour: string;
  counts: number[];
}

/** The style sheet has this many colours, and a grey for the rest. */
const COLOURS = 6;
const MOST_GRID_STEPS = 4;
const MOST_TIME_LABELS = 4;
/** The share of a period's width that its bar takes. */
const BAR_WIDTH = 0.76;

const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);
// Positions are percentages, so that the chart stretches to any width and its text does not.
const at = (fraction: number): string => `${(100 * fraction).toFixed(2)}%`;

export function chartSection(reports: FailureReport[], timeline: Timeline | null): Html {
  const body = timeline
    ? chart(seriesOf(reports, timeline), timeline)
    : html`<p class="empty">
        These issues have no dates. Add <code>createdAt</code> to the export's fields.
      </p>`;
  return plainSection('over-time', 'Failures over time', body);
}

function seriesOf(reports: FailureReport[], timeline: Timeline): Series[] {
  const kinds = largestGroupsFirst(reports, ({ cause }) => (cause.kind === 'other' ? null : cause.kind));
  const named = kinds.slice(0, COLOURS);
  const namedKinds = new Set(named.map(([{ cause }]) => cause.kind));
  const rest = reports.filter(({ cause }) => !namedKinds.has(cause.kind));
  return [
    ...named.map((group, index) => ({
      name: group[0].cause.kind,
      colour: `colour-${index + 1}`,
      counts: timeline.count(group),
    })),
    ...(rest.length > 0 ? [{ name: 'all others', colour: 'colour-rest', counts: timeline.count(rest) }] : []),
  ];
}

function chart(series: Series[], { unit, labels, endsEarly }: Timeline): Html {
  const totals = labels.map((_, period) => sum(series.map(({ counts }) => counts[period] ?? 0)));
  const peak = Math.max(1, ...totals);
  const step = gridStep(peak);
  const top = Math.ceil(peak / step) * step;
  const grid = Array.from({ length: top / step + 1 }, (_, index) => {
    const y = at(1 - (index * step) / top);
    return html`<line x2="100%" y1="${y}" y2="${y}" /><text class="y" x="-8" y="${y}">${index * step}</text>`;
  });
  const description = `Failure reports per ${unit}, by kind`;
  const isUnfinished = (period: number): boolean => endsEarly && period === labels.length - 1;
  const names = labels.map((label, period) => (isUnfinished(period) ? `${label}, so far` : label));
  const bars = labels.map(
    (_, period) =>
      html`<g ${isUnfinished(period) && html`class="unfinished"`}
        >${stackedBar(series, names, period, top)}</g
      >`,
  );
  return html`<p class="lead">
      ${description}.${endsEarly && ` The last ${unit} is pale, since it is not over.`}
    </p>
    <div class="chart">
      <svg role="img" aria-label="${description}. The figures follow as a table.">
        ${grid} ${bars} ${timeLabels(labels)}
      </svg>
    </div>
    <ul class="legend">
      ${series.map(({ name, colour, counts }) => html`<li class="${colour}">${name} <span>${formatCount(sum(counts))}</span></li>`)}
    </ul>
    ${figuresTable(series, names, unit)}`;
}

/** The smallest of 1, 2, 5, 10, 20… that needs few enough grid lines. */
function gridStep(peak: number): number {
  const magnitude = 10 ** Math.max(0, Math.floor(Math.log10(peak / MOST_GRID_STEPS)));
  return magnitude * ([1, 2, 5].find((factor) => factor * magnitude * MOST_GRID_STEPS >= peak) ?? 10);
}

function stackedBar(series: Series[], labels: string[], period: number, top: number): Html[] {
  const x = at((period + (1 - BAR_WIDTH) / 2) / labels.length);
  const width = at(BAR_WIDTH / labels.length);
  let height = 0;
  return series.flatMap(({ name, colour, counts }) => {
    const count = counts[period] ?? 0;
    height += count;
    if (count === 0) return [];
    return html`<rect
      class="${colour}"
      x="${x}"
      y="${at(1 - height / top)}"
      width="${width}"
      height="${at(count / top)}"
    >
      <title>${labels[period] ?? ''}, ${name}: ${counted(count, 'report')}</title>
    </rect>`;
  });
}

function timeLabels(labels: string[]): Html[] {
  const every = Math.ceil(labels.length / MOST_TIME_LABELS);
  return labels.flatMap((label, period) => {
    if (period % every !== 0) return [];
    return html`<text class="x" x="${at((period + 0.5) / labels.length)}" y="100%" dy="18">${label}</text>`;
  });
}

function figuresTable(series: Series[], labels: string[], unit: string): Html {
  const rows = labels.map(
    (label, period) =>
      html`<tr>
        <th scope="row">${label}</th>
        ${series.map(({ counts }) => html`<td class="count">${counts[period] ?? 0}</td>`)}
      </tr>`,
  );
  return html`<details class="aside">
    <summary>As a table</summary>
    <div class="scroll" tabindex="0" role="region" aria-label="Failure reports per ${unit}">
      <table>
        <thead>
          <tr>
            <th scope="col">Period</th>
            ${series.map(({ name }) => html`<th scope="col" class="count">${name}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows}
        </tbody>
      </table>
    </div>
  </details>`;
}
