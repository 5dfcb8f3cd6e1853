import { counted, formatCount } from './counts.js';
import { selfContainedPage } from './document.js';
import { duplicateGroups } from './duplicate-groups.js';
import { familiesOf } from './families.js';
import { html, type Html } from './html.js';
import { openDuplicates } from './open-duplicates.js';
import { isFailureReport } from './reported-issue.js';
import { chartSection } from './sections/chart.js';
import { duplicatesSection } from './sections/duplicates.js';
import { familiesSection } from './sections/families.js';
import { issuesSection } from './sections/issues.js';
import { openDuplicatesSection } from './sections/open-duplicates.js';
import { headlineFigures, missingFactsSection } from './sections/overview.js';
import { risingErrors, risingSection } from './sections/rising.js';
import { scorecardSections } from './sections/scorecard.js';
import { unknownErrorsSection } from './sections/unknown.js';
import type { Survey } from './survey.js';
import { formatDay, timelineOf, timeSpan } from './timeline.js';
import { periodsOf } from './trend.js';
import { issueLinkTo, type SearchableSection } from './widgets.js';

export interface ReportOptions {
  title: string;
  /** Such as `https://github.com/acme/widgets`. With it, issue numbers lead to GitHub. */
  repositoryUrl?: string;
}

/** One self-contained page about a tracker. */
export function renderReport(survey: Survey, { title, repositoryUrl }: ReportOptions): Html {
  const { issues } = survey;
  const span = timeSpan(issues);
  const webAddress = repositoryUrl && /^https?:\/\//.test(repositoryUrl) ? repositoryUrl : undefined;
  const body = html`<header>
      <p class="product">Faultline report</p>
      <h1>${title}</h1>
      <p class="lead">
        ${counted(issues.length, 'issue')}${span && ` from ${formatDay(span[0])} to ${formatDay(span[1])}`},
        each judged against the ones before it. Making this report wrote nothing to GitHub.
      </p>
    </header>
    <main>${contents(survey, span, webAddress)}</main>`;
  return selfContainedPage(`${title} · Faultline report`, body);
}

function contents(survey: Survey, span: [string, string] | null, repositoryUrl: string | undefined): Html {
  const link = issueLinkTo(repositoryUrl);
  const byNumber = new Map(survey.issues.map((issue) => [issue.number, issue]));
  const reports = survey.issues.filter(isFailureReport);
  const families = familiesOf(survey.issues);
  const groups = duplicateGroups(byNumber);
  const pairs = openDuplicates(byNumber);
  const periods = span && periodsOf(span, reports);
  const rising = periods ? risingErrors(families, survey.unknown, periods) : [];
  const lists = [
    openDuplicatesSection(pairs, link, repositoryUrl),
    familiesSection(families, periods),
    duplicatesSection(groups, link),
    unknownErrorsSection(survey.unknown, link),
    issuesSection(survey, link),
  ];
  return html`${toolbar(lists)}
    <div id="overview">
      ${headlineFigures(survey, { groups, openDuplicates: pairs.length, rising: rising.length })}
      <div class="columns">
        ${scorecardSections(survey.scorecard, survey.isInstalled)}
        ${reports.length > 0 && [chartSection(reports, span && timelineOf(span)), missingFactsSection(survey.facts)]}
      </div>
      ${risingSection(rising, reports, periods)}
    </div>
    ${lists.map((section) => section.markup)}`;
}

function toolbar(lists: SearchableSection[]): Html {
  const links = lists.map(
    ({ id, heading, count }) =>
      html`<a href="#${id}" data-list="${id}">${heading} <span>${formatCount(count)}</span></a>`,
  );
  return html`<div class="toolbar">
    <input
      id="search"
      type="search"
      aria-label="Search the report"
      aria-keyshortcuts="/"
      placeholder="Search errors, titles, GPUs, #numbers"
      autocomplete="off"
      spellcheck="false"
    />
    <nav aria-label="Sections" aria-live="polite">${links}</nav>
    <p id="narrowed" hidden><span></span> <a href="#">Show all</a></p>
  </div>`;
}
