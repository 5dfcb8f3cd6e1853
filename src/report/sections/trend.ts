import { counted } from '../counts.js';
import { html, type Html } from '../html.js';
import { isRising, type Periods, type Trend } from '../trend.js';

export function periodName({ days }: Periods): string {
  return days === 1 ? 'day' : counted(days, 'day');
}

/** The last period beside the one before, over bars for the earlier ones too. */
export function trendFigure(trend: Trend, periods: Periods): Html {
  const { counts, before, last } = trend;
  const peak = Math.max(...counts);
  const bars = counts.map((count, index) =>
    count > 0 ? `M${index} 1h.8v-${(count / peak).toFixed(2)}h-.8z` : '',
  );
  const description = `Reports per ${periodName(periods)}, oldest first: ${counts.join(', ')}`;
  return html`<span class="change ${isRising(trend) && 'rising'}">${last} now, ${before} before</span>
    <svg
      class="sparkline"
      viewBox="0 0 ${counts.length} 1"
      preserveAspectRatio="none"
      role="img"
      aria-label="${description}"
    >
      <path d="${bars}" />
    </svg>`;
}
