import { readKnowledge } from '../knowledge/knowledge.js';
import { literal } from './clue.js';
import { tally, type Example } from './examples.js';

const { version_field: limits, ours } = readKnowledge('mining');

/** Forms and habits change, so only the newest reports count. */
const REPORTS_READ = 100;
const LEAST_REPORTS = 3;
const LONGEST_NAME = 60;
const NAMES_TRIED = 30;
/** Bounds what a pattern can cost. */
const LINE_READ = 300;
/** `tilekit 1.2`, `tilekit: v1.2`, `go version go1.2`, and a form's `Tilekit version: 1.2`. */
const NAMED_VERSION = /^([a-z][\w.+-]{1,30})( version)?[:= ]+(?:v|\1)?\d+\.\d/i;
const VERSION_HEADING = /^(?:[a-z][\w .+-]{0,30} )?version(?: [\w .+-]{1,30})?$/;
const LINKED_REPOSITORY = /github\.com\/[\w.-]+\/([\w.-]{1,60})\/(?:issues|pull|blob|tree|commit|actions)\//g;
const VERSION_COMMAND = /(?:^|[`$>] ?)((?:\.\/)?[a-z][\w.-]{1,30} (?:--version|-V|-v|version))(?=`|$)/gm;

/** An entry for `ask.fields`. */
export interface VersionField {
  id: string;
  name: string;
  pattern: string;
  command: string | null;
  /** In how many of the newest `reports` the pattern found a version. */
  foundIn: number;
  reports: number;
  /** Most reporters give it, so asking the rest follows the project's own custom. */
  isCustomary: boolean;
}

const squashed = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');

/** The project's name, from the export's URLs or else from the repository that its issues link to most. */
function projectName(examples: Example[], repositoryUrl: string | null): string | null {
  if (repositoryUrl) return repositoryUrl.split('/').at(-1)?.slice(0, LONGEST_NAME) ?? null;
  const linked = examples.flatMap(({ subject }) => [
    ...new Set([...subject.body.join().matchAll(LINKED_REPOSITORY)].flatMap(([, name]) => name ?? [])),
  ]);
  const [name, count = 0] = tally(linked)[0] ?? [];
  return name && count >= LEAST_REPORTS && count > linked.length / 2 ? name : null;
}

/** The lines that an own field's pattern is tried on. */
function linesOf({ subject }: Example): string[] {
  const answers = [...subject.fields].flatMap(([name, lines]) => lines.map((line) => `${name}: ${line}`));
  return [...subject.body.join().split('\n'), ...answers].map((line) => line.trim().slice(0, LINE_READ));
}

interface Wording {
  /** The software that it names; null for a heading such as "Version". */
  software: string | null;
  pattern: string;
}

function wordingsIn(reports: Example[], project: string | null): Wording[] {
  const isProject = (name: string): boolean => project !== null && squashed(name) === squashed(project);
  const isForeign = (name: string): boolean =>
    limits.built_in.includes(name) || (limits.others.includes(name) && !isProject(name));
  const commonest = (find: (report: Example) => string[]): string[] =>
    tally(reports.flatMap((report) => [...new Set(find(report))]))
      .slice(0, NAMES_TRIED)
      .map(([name]) => name);

  const names = commonest((report) =>
    linesOf(report).flatMap((line) => {
      const [, name = '', saysVersion] = NAMED_VERSION.exec(line.toLowerCase()) ?? [];
      // A list of installed packages gives many names with a number. Only the project's own counts without "version".
      return (saysVersion || isProject(name)) && !isForeign(name) ? name : [];
    }),
  );
  const headings = commonest(({ subject }) =>
    [...subject.fields.keys()].filter(
      (name) =>
        VERSION_HEADING.test(name) &&
        !name.split(' ').some((word) => isForeign(word) || names.includes(word)),
    ),
  );
  const named = names.map((software) => ({
    software,
    pattern: String.raw`\b${literal(software)}(?: version\b.*?|[:= ]+v?)(\d[\w.+-]+)`,
  }));
  const own = named.filter(({ software }) => isProject(software));
  if (own.length > 0) return own;
  const headed = headings.map((heading) => ({
    software: null,
    pattern: String.raw`^${literal(heading)}:.*?(\d[\w.+-]+)`,
  }));
  return [...named, ...headed];
}

/** The command that reporters themselves run to print the version. */
function commandFor(software: string, reports: Example[]): string | null {
  const stem = squashed(software.split(/[.-]/)[0] ?? software);
  const commands = reports.flatMap(({ subject }) => [
    ...new Set([...subject.body.join().matchAll(VERSION_COMMAND)].flatMap(([, command]) => command ?? [])),
  ]);
  const [command = null, count = 0] = tally(commands).find(([run]) => squashed(run).startsWith(stem)) ?? [];
  return count >= LEAST_REPORTS ? command : null;
}

/** The project's own version as its reports give it, where enough of them do. */
export function proposeVersionField(examples: Example[], repositoryUrl: string | null): VersionField | null {
  const failures = examples.filter(({ subject }) => subject.kind.length > 0);
  const reports = (failures.length >= ours.least_failures ? failures : examples).slice(-REPORTS_READ);
  const project = projectName(examples, repositoryUrl);
  const lines = reports.map(linesOf);
  const [best] = wordingsIn(reports, project)
    .map((wording) => {
      const pattern = new RegExp(wording.pattern, 'i');
      return { ...wording, foundIn: lines.filter((own) => own.some((line) => pattern.test(line))).length };
    })
    .sort((one, other) => other.foundIn - one.foundIn);
  if (!best || best.foundIn < Math.max(LEAST_REPORTS, reports.length * limits.least_to_propose)) return null;

  const software = best.software ?? project;
  return {
    id: 'version',
    name: software ? `${software} version` : 'Version',
    pattern: best.pattern,
    command: software && commandFor(software, reports),
    foundIn: best.foundIn,
    reports: reports.length,
    isCustomary: best.foundIn >= reports.length * limits.least_to_ask,
  };
}
