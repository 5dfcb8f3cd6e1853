import type { IssueState } from '../analysis/thread.js';
import { html, type Content, type Html } from './html.js';
import type { FoundError, ReportedIssue } from './reported-issue.js';
import { describeSetup } from './setup-names.js';
import { formatDay } from './timeline.js';

/** Draws `#12`, as a link: to GitHub where the repository's address is known, or else within the page. */
export type IssueLink = (number: number) => Html;

export interface SearchableSection {
  id: string;
  heading: string;
  count: number;
  markup: Html;
}

const STATE_NAMES: Record<IssueState, string> = {
  open: 'open',
  completed: 'closed',
  not_planned: 'closed as not planned',
  duplicate: 'closed as a duplicate',
};

export function issueLinkTo(repositoryUrl: string | undefined): IssueLink {
  if (!repositoryUrl) {
    return (number) => html`<a class="number" href="#issue-${number}">#${number}</a>`;
  }
  return (number) => html`<a class="number" href="${repositoryUrl}/issues/${number}">#${number}</a>`;
}

/** An error line. The search leads from it to its family. */
export function errorLine({ message, family }: FoundError): Html {
  return html`<code class="error" ${family && html`data-of="${family.id}"`}>${message}</code>`;
}

export function familyLink({ id, title }: { id: string; title: string }): Html {
  return html`<a href="#issues&amp;family=${id}">${title}</a>`;
}

export function tags(names: string[]): Html[] {
  return names.map((name) => html`<span class="tag">${name}</span> `);
}

/** One report as it is shown beside another. */
export function reportCard(issue: ReportedIssue, link: IssueLink): Html {
  const { number, title, cause, environment } = issue;
  return html`<p>${link(number)} <bdi>${title}</bdi></p>
    <p class="note">${[standing(issue), describeSetup(environment)].filter(Boolean).join(' · ')}</p>
    ${cause ? errorLine(cause) : html`<p class="note">No error found</p>`}`;
}

export function standing({ state, createdAt }: ReportedIssue): string {
  return `${STATE_NAMES[state]}${createdAt ? ` · opened ${formatDay(createdAt)}` : ''}`;
}

/** Text to paste elsewhere, with a button that copies it. */
export function copyable(text: string): Html {
  return html`<div class="copyable">
    <pre>${text}</pre>
    <button type="button" data-copy aria-live="polite">Copy</button>
  </div>`;
}

export function plainSection(id: string, heading: string, body: Content): Html {
  return html`<section id="${id}" aria-labelledby="${id}-heading">
    <h2 id="${id}-heading">${heading}</h2>
    ${body}
  </section>`;
}

/** A section whose `data-items` element the page's script searches and shows a page at a time. */
export function searchableSection(section: {
  id: string;
  heading: string;
  lead: Content;
  count: number;
  whenEmpty: string;
  body: Html;
}): SearchableSection {
  const { id, heading, lead, count, whenEmpty, body } = section;
  const filled = html`<p class="lead">${lead}</p>
    ${body}
    <p class="empty" data-no-match hidden>Nothing here matches.</p>
    <button type="button" class="more" data-more hidden></button>`;
  const markup = plainSection(id, heading, count > 0 ? filled : html`<p class="empty">${whenEmpty}</p>`);
  return { id, heading, count, markup };
}
