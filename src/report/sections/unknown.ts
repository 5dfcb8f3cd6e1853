import { counted } from '../counts.js';
import { largestGroupsFirst } from '../grouping.js';
import { html, rowsOf, type Content, type Html } from '../html.js';
import type { ReportedIssue } from '../reported-issue.js';
import { draftYaml, followsOtherErrors, type UnknownError } from '../unknown-errors.js';
import {
  copyable,
  familyLink,
  searchableSection,
  tags,
  type IssueLink,
  type SearchableSection,
} from '../widgets.js';

export function unknownErrorsSection(errors: UnknownError[], link: IssueLink): SearchableSection {
  return searchableSection({
    id: 'unknown',
    heading: 'Errors with no signature',
    lead: html`Commonest first. To make one a family, paste its draft under <code>signatures:</code> in
      <code>.github/faultline.yml</code>, and give it a title of your own.`,
    count: errors.length,
    whenEmpty: 'Every failure has a signature.',
    body: html`<div class="rows" data-items="8">${rowsOf(errors, (error) => errorRow(error, link))}</div>`,
  });
}

function errorRow(error: UnknownError, link: IssueLink): Html {
  const { anchor, reports } = error;
  return html`<details id="${anchor}">
    <summary>
      <code class="title">${reports[0].cause.message}</code>
      <span class="tags">${tags([counted(reports.length, 'report')])}</span>
    </summary>
    <p>The root cause of ${numbers(reports, link)}</p>
    ${offer(error, link)}
  </details>`;
}

function offer(error: UnknownError, link: IssueLink): Html {
  const { reports, draft, takeovers } = error;
  if (reports[0].cause.isWrapper)
    return html`<p class="muted">No draft: this line says only that something else failed.</p>`;
  if (!draft) return html`<p class="muted">No draft: this message has too few words of its own.</p>`;

  const total = counted(reports.length + takeovers.length, 'report');
  if (takeovers.length === 0)
    return html`<p>The draft would take ${total}, and none from another error.</p>
      ${copyable(draftYaml(draft))}`;
  const taken = html`<ul class="links">
    ${takenFrom(takeovers, link)}
  </ul>`;
  return followsOtherErrors(error)
    ? html`<p class="muted">
          No draft: this line mostly comes with errors that tell more. A signature for it would take ${total},
          among them:
        </p>
        ${taken}`
    : html`<p class="caution">The draft would take ${total}, since your own signatures win. Among them:</p>
        ${taken} ${copyable(draftYaml(draft))}`;
}

function takenFrom(takeovers: ReportedIssue[], link: IssueLink): Html[] {
  return largestGroupsFirst(takeovers, ({ cause }) => (cause ? (cause.family?.id ?? 'unknown') : 'none')).map(
    (issues) => {
      const [{ cause }] = issues;
      const source = cause?.family
        ? html`from ${familyLink(cause.family)}`
        : `with ${cause ? 'another unknown' : 'no'} error so far`;
      return html`<li>${issues.length} ${source}: ${numbers(issues, link)}</li>`;
    },
  );
}

function numbers(issues: ReportedIssue[], link: IssueLink): Content {
  return issues.map(({ number }) => html`${link(number)} `);
}
