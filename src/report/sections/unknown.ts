import { html, type Html } from '../html.js';
import type { UnknownError } from '../unknown-errors.js';
import { counted, searchableSection, type IssueLink, type SearchableSection } from '../widgets.js';

export function unknownErrorsSection(errors: UnknownError[], link: IssueLink): SearchableSection {
  return searchableSection({
    id: 'unknown',
    heading: 'Errors with no signature',
    lead: html`Commonest first. To make one a family, paste its draft under <code>signatures:</code> in
      <code>.github/faultline.yml</code>, and give it a title of your own.`,
    count: errors.length,
    whenEmpty: 'Every failure has a signature.',
    body: html`<div class="rows" data-items="8">${errors.map((error) => errorRow(error, link))}</div>`,
  });
}

function errorRow({ reports, draft }: UnknownError, link: IssueLink): Html {
  const signature = draft
    ? html`<div class="draft">
        <pre>${draft}</pre>
        <button type="button" data-copy aria-live="polite">Copy</button>
      </div>`
    : html`<p class="muted">This message has too few words of its own to draft a signature from.</p>`;
  return html`<details>
    <summary>
      <code class="title">${reports[0].cause.message}</code>
      <span class="tags"><span class="tag">${counted(reports.length, 'report')}</span></span>
    </summary>
    <p>Seen in ${reports.map(({ number }) => html`${link(number)} `)}</p>
    ${signature}
  </details>`;
}
