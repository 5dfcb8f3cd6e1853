import {
  buildStatementsIn,
  speaksOfMainBranch,
  type BuildStatement,
} from '../analysis/environment/build-statements.js';
import {
  areNear,
  compareBuilds,
  isBuildNumber,
  isDistinctive,
  mayStandFor,
  parseBuildVersion,
  type BuildVersion,
} from '../analysis/environment/build-version.js';
import {
  isSurroundings,
  isWellKnown,
  productInLabel,
  productKey,
} from '../analysis/environment/product-names.js';
import type { LogDocument } from '../analysis/logs/document.js';
import type { Fix } from './fix.js';

/** What tells a project's own version from the others in a report. */
export interface Project {
  /** `owner/name`; null where an export does not say. */
  repository: string | null;
  /** Its `ask.fields`. */
  fields: { id: string; name: string; find(line: string): string | null }[];
}

/** Says which product's versions to look for in a report: the product that has this fix. */
export interface BuildQuery {
  fix: Fix;
  project: Project;
  /** False for a report in a sister repository, where "Version" means that repository's own. */
  isProjectsReport: boolean;
  /** The report of the issue that was fixed. */
  original: LogDocument[];
}

/** A report's version statements, grouped by how they are tied to the product. */
interface Sources {
  /** Answers to the project's own fields that name this product, or no product. */
  fields: BuildStatement[];
  named: BuildStatement[];
  /** The answer to the project's only version field that is not about a well-known product or the system. */
  otherField: BuildStatement[];
  unnamed: BuildStatement[];
  guessed: BuildStatement[];
}

function about(name: string | null | undefined, statements: BuildStatement[]): BuildStatement[] {
  return statements.filter(({ names }) => name && names.includes(name));
}

function labelledOf(statements: BuildStatement[]): BuildStatement[] {
  return statements.filter(({ isLabelled }) => isLabelled);
}

const isAnothersName = (name: string): boolean => isSurroundings(name) || isWellKnown(name);

/** The answers to those of the project's own fields that give a version. */
function fieldStatements(documents: LogDocument[], { fields }: Project): BuildStatement[] {
  const lines = fields.length > 0 ? documents.flatMap((document) => document.lines) : [];
  return fields.flatMap((field) => {
    for (const { section, text } of lines) {
      const answer = field.find(text) ?? (section ? field.find(`${section}: ${text}`) : null);
      const version = answer === null ? null : parseBuildVersion(answer);
      if (!version) continue;
      const names = [productInLabel(field.name)].filter(Boolean);
      const isVersion =
        version.fields.length > 1 || /version|build|release/i.test(`${field.id} ${field.name}`);
      return isVersion ? { version, names, isLabelled: true, isRetry: false } : [];
    }
    return [];
  });
}

/**
 * Guesses the product when nothing names it: the only one that the original report has at a version just before the
 * fix. A well-known stack appears in many projects' reports, so it needs more evidence.
 */
function guessProduct(
  { original, project: { repository } }: BuildQuery,
  fixed: BuildVersion,
): string | undefined {
  const owner = repository === null ? null : productKey(repository.split('/')[0] ?? '');
  const mayBeProject = (name: string): boolean =>
    isWellKnown(name) ? owner === null || owner === name || isDistinctive(fixed) : !isSurroundings(name);
  const fitting = buildStatementsIn(original).filter(
    ({ version, isLabelled }) => isLabelled && areNear(version, fixed) && compareBuilds(version, fixed) <= 0,
  );
  const [name, ...rivals] = new Set(fitting.flatMap(({ names }) => names[0] ?? []).filter(mayBeProject));
  return rivals.length === 0 ? name : undefined;
}

/** The statements that may be about the product with the fix, by how they name it. */
function sourcesIn(documents: LogDocument[], query: BuildQuery, fixed: BuildVersion | null): Sources {
  const { fix, project, isProjectsReport, original } = query;
  const ownName = project.repository === null ? null : productKey(project.repository.split('/')[1] ?? '');
  const product = fix.product === null ? ownName : productKey(fix.product);
  const all = buildStatementsIn(documents);
  const named = about(product, all);
  if (!isProjectsReport) return { fields: [], named, otherField: [], unnamed: [], guessed: [] };

  const isOwn = product === ownName || (ownName === null && !isAnothersName(product ?? ''));
  const fields = fieldStatements(documents, project);
  const otherFields = fields.filter(({ names }) => !names.some(isAnothersName));
  const isNameless = fix.product === null && about(ownName, buildStatementsIn(original)).length === 0;
  return {
    fields: [...about(product, fields), ...fields.filter(({ names }) => isOwn && names.length === 0)],
    named,
    otherField: fix.product === null && otherFields.length === 1 ? otherFields : [],
    unnamed: all.filter(
      ({ names, version }) => isOwn && names.length === 0 && fixed && areNear(version, fixed),
    ),
    guessed: fixed && isNameless ? about(guessProduct(query, fixed), all) : [],
  };
}

/** The statements from the most reliable source that has any, plus later retries and more exact build numbers. */
function statementsAbout(documents: LogDocument[], query: BuildQuery): BuildStatement[] {
  const fixed = parseBuildVersion(query.fix.versions[0] ?? query.fix.lackedBy ?? '');
  const { fields, named, otherField, unnamed, guessed } = sourcesIn(documents, query, fixed);
  const bySureness = [fields, labelledOf(named), otherField, labelledOf(unnamed), named, guessed, unnamed];
  const stated = bySureness.find((source) => source.length > 0) ?? [];
  const retries = [...named, ...unnamed, ...guessed].filter(({ isRetry }) => isRetry);
  if (stated.some(({ version, isLabelled }) => isLabelled && isBuildNumber(version)))
    return [...stated, ...retries];

  // A nightly or a build number is as sure as a field, wherever it stands: in a wheel's name, say.
  const isLikeTheFix = ({ version, names }: BuildStatement): boolean =>
    fixed !== null && isDistinctive(fixed) && areNear(version, fixed) && !names.some(isSurroundings);
  const distinctive = buildStatementsIn(documents).filter(
    (one) => isDistinctive(one.version) && (named.includes(one) || stated.includes(one) || isLikeTheFix(one)),
  );
  return [...stated, ...retries, ...distinctive.map((one) => ({ ...one, isLabelled: true }))];
}

/** The builds that a report says it fails on, oldest first, and those that its author tried later. */
export function ownBuildsIn(
  documents: LogDocument[],
  query: BuildQuery,
): { reported: BuildVersion[]; retried: BuildVersion[] } {
  const statements = statementsAbout(documents, query);
  const labelled = labelledOf(statements);
  const versionsOf = (chosen: BuildStatement[]): BuildVersion[] =>
    chosen.map(({ version }) => version).sort(compareBuilds);
  const versions = versionsOf(labelled.length > 0 || speaksOfMainBranch(documents) ? labelled : statements);
  return {
    reported: versions.filter((vague) => !versions.some((exact) => mayStandFor(vague, exact))),
    retried: versionsOf(statements.filter(({ isRetry }) => isRetry)),
  };
}
