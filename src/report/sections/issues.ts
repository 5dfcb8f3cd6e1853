import type { Match } from '../../duplicates/match.js';
import { commentHtml } from '../comment-html.js';
import { evidence } from '../evidence.js';
import { html, rowsOf, type Content, type Html } from '../html.js';
import type { FoundError, ReportedIssue } from '../reported-issue.js';
import { describeSetup } from '../setup-names.js';
import type { Survey } from '../survey.js';
import {
  errorLine,
  familyLink,
  searchableSection,
  standing,
  tags,
  type IssueLink,
  type SearchableSection,
} from '../widgets.js';

const VIEWS: { id: string; name: string; includes: (issue: ReportedIssue) => boolean }[] = [
  { id: 'all', name: 'All', includes: () => true },
  { id: 'open', name: 'Still open', includes: ({ state }) => state === 'open' },
  { id: 'failure', name: 'Show a failure', includes: ({ cause }) => cause !== null },
  { id: 'comment', name: 'Would get a comment', includes: ({ decision }) => decision.comment !== null },
];

export function issuesSection({ issues, isInstalled }: Survey, link: IssueLink): SearchableSection {
  const views = VIEWS.map(
    ({ id, name }) =>
      html`<label
        ><input type="radio" name="view" value="${id}" /> ${name} <span data-view-count="${id}"></span
      ></label>`,
  );
  const when = isInstalled ? 'that it should have now' : 'that it would have got when it was opened';
  return searchableSection({
    id: 'issues',
    heading: 'Issues',
    lead: `Newest first. Open one to see the labels and the comment ${when}.`,
    count: issues.length,
    whenEmpty: 'There are no issues.',
    body: html`<div class="views" role="radiogroup" aria-label="Issues to list">${views}</div>
      <div class="rows" data-items="25">
        ${rowsOf(issues.toReversed(), (issue) => issueRow(issue, link))}
      </div>`,
  });
}

function issueRow(issue: ReportedIssue, link: IssueLink): Html {
  const { number, title, cause, decision } = issue;
  const views = VIEWS.filter((view) => view.includes(issue)).map((view) => view.id);
  return html`<details
    id="issue-${number}"
    data-views="${views.join(' ')}"
    ${cause?.family ? html`data-family="${cause.family.id}"` : null}
  >
    <summary>
      <span class="title"><span class="number">#${number}</span> ${title}</span>
      <span class="tags"
        >${cause && tags([cause.kind])}${decision.comment !== null && html`<span class="tag accent">comment</span>`}</span
      >
      ${cause && errorLine(cause)}
    </summary>
    <dl class="facts">${factsOf(issue, link)}</dl>
  </details>`;
}

function factsOf(issue: ReportedIssue, link: IssueLink): Content {
  const { number, cause, otherErrors, environment, links, decision, theirs } = issue;
  const { comment, labels } = decision;
  return [
    fact('Issue', html`${link(number)} · ${standing(issue)}`),
    fact('Comment', comment === null ? 'None: there is nothing to add.' : commentHtml(comment, link)),
    fact('Labels', labels.length > 0 && tags(labels)),
    fact('Your labels', theirs.labels.join(', ')),
    fact('Family', cause && (familyOf(cause) ?? 'No signature')),
    fact('Other errors', listOf(otherErrors.map((error) => html`${errorLine(error)} ${familyOf(error)}`))),
    fact('Setup', describeSetup(environment)),
    fact('Matches', listOf(links.map((match) => matchItem(match, issue, link)))),
  ];
}

function fact(name: string, value: Content): Content {
  if (!value) return null;
  return html`<dt>${name}</dt>
    <dd>${value}</dd> `;
}

function listOf(items: Html[]): Content {
  return (
    items.length > 0 &&
    html`<ul class="links">
      ${items.map((item) => html`<li>${item}</li> `)}
    </ul>`
  );
}

function familyOf({ family }: FoundError): Html | null {
  return family && html`${familyLink(family)} <code>${family.id}</code>`;
}

function matchItem(match: Match, issue: ReportedIssue, link: IssueLink): Html {
  return html`${link(match.number)} <bdi>${match.title}</bdi> ${tags([match.verdict])}
    ${evidence(match, issue)}`;
}
