import type { Environment } from '../analysis/environment/environment.js';
import { largestGroupsFirst } from './grouping.js';
import {
  isFailureReport,
  type FailureReport,
  type FoundError,
  type ReportedIssue,
} from './reported-issue.js';
import { architectureSettler } from './setup-names.js';

/** The reports that show one signature. */
export interface Family extends Pick<FoundError, 'kind' | 'isWrapper'> {
  id: string;
  title: string;
  /** Those whose root cause it is. */
  reports: FailureReport[];
  /** Theirs, with one architecture for each product. */
  environments: Environment[];
  /** How many show it beside another root cause. */
  alsoIn: number;
}

/** The family with the most reports first. */
export function familiesOf(issues: ReportedIssue[]): Family[] {
  const settle = architectureSettler(issues.map(({ environment }) => environment));
  const sightings = issues
    .filter(isFailureReport)
    .flatMap((report) =>
      [report.cause, ...report.otherErrors].flatMap(({ family, kind, isWrapper }) =>
        family ? { ...family, kind, isWrapper, report } : [],
      ),
    );
  return largestGroupsFirst(sightings, ({ id }) => id)
    .map((group) => {
      const [{ id, title, kind, isWrapper }] = group;
      const showing = [...new Set(group.map(({ report }) => report))];
      const own = showing.filter(({ cause }) => cause.family?.id === id);
      return {
        id,
        title,
        kind: own[0]?.cause.kind ?? kind,
        isWrapper,
        reports: own,
        environments: own.map(({ environment }) => settle(environment)),
        alsoIn: showing.length - own.length,
      };
    })
    .sort((one, other) => other.reports.length - one.reports.length);
}
