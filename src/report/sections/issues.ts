import type { Match } from '../../duplicates/match.js';
import { html, type Content, type Html } from '../html.js';
import type { ReportedIssue } from '../reported-issue.js';
import { formatDay } from '../timeline.js';
import {
  evidence,
  searchableSection,
  STATE_NAMES,
  type IssueLink,
  type SearchableSection,
} from '../widgets.js';

const VIEWS: { id: string; name: string; includes: (issue: ReportedIssue) => boolean }[] = [
  { id: 'all', name: 'All', includes: () => true },
  { id: 'failure', name: 'Show a failure', includes: ({ cause }) => cause !== null },
  { id: 'comment', name: 'Would get a comment', includes: ({ decision }) => decision.comment !== null },
];

export function issuesSection(issues: ReportedIssue[], link: IssueLink): SearchableSection {
  const views = VIEWS.map(
    ({ id, name }, index) =>
      html`<label
        ><input type="radio" name="view" value="${id}" ${index === 0 && 'checked'} /> ${name}</label
      >`,
  );
  return searchableSection({
    id: 'issues',
    heading: 'Issues',
    lead: 'Newest first. Open one to see its labels and the exact comment that it would get.',
    count: issues.length,
    whenEmpty: 'There are no issues.',
    body: html`<div class="views" role="radiogroup" aria-label="Issues to list">${views}</div>
      <div class="rows" data-items="25">${issues.toReversed().map((issue) => issueRow(issue, link))}</div>`,
  });
}

function issueRow(issue: ReportedIssue, link: IssueLink): Html {
  const { number, title, cause, decision } = issue;
  const views = VIEWS.filter((view) => view.includes(issue)).map((view) => view.id);
  const comment =
    decision.comment === null ? 'None: there is nothing to add.' : html`<pre>${decision.comment}</pre>`;
  return html`<details data-views="${views.join(' ')}">
    <summary>
      <span class="title"><span class="number">#${number}</span> ${title}</span>
      <span class="tags">
        ${cause && html`<span class="tag">${cause.kind}</span>`}
        ${decision.comment !== null && html`<span class="tag accent">comment</span>`}
      </span>
      ${cause && html`<code class="error">${cause.message}</code>`}
    </summary>
    <dl class="facts">${factsOf(issue, link)} ${fact('Comment', comment)}</dl>
  </details>`;
}

function factsOf(issue: ReportedIssue, link: IssueLink): Content {
  const { number, state, createdAt, cause, environment, links, decision } = issue;
  const { gpu, architecture, driver, runtime, compiler, framework, os } = environment;
  const setup = [
    gpu,
    architecture,
    driver && `driver ${driver}`,
    runtime && `runtime ${runtime}`,
    compiler,
    framework,
    os,
  ];
  const opened = createdAt && ` · opened ${formatDay(createdAt)}`;
  return [
    fact('Issue', html`${link(number)} · ${STATE_NAMES[state]}${opened}`),
    cause &&
      fact(
        'Family',
        cause.family ? html`${cause.family.title} <code>${cause.family.id}</code>` : 'No signature',
      ),
    fact('Setup', setup.filter(Boolean).join(' · ')),
    fact(
      'Labels',
      decision.labels.length > 0 && decision.labels.map((label) => html`<span class="tag">${label}</span> `),
    ),
    fact(
      'Matches',
      links.length > 0 &&
        html`<ul class="links">
          ${links.map((match) => matchItem(match, link))}
        </ul>`,
    ),
  ];
}

function fact(name: string, value: Content): Content {
  if (!value) return null;
  return html`<dt>${name}</dt>
    <dd>${value}</dd> `;
}

function matchItem(match: Match, link: IssueLink): Html {
  return html`<li>
    ${link(match.number)} <bdi>${match.title}</bdi>
    <span class="tag">${match.verdict}</span> ${evidence(match)}
  </li>`;
}
