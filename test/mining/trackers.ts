import { loadCatalogue } from '../../src/analysis/signatures/catalogue.js';
import { parseExport } from '../../tools/parse-export.js';
import { draftSettings } from '../../src/mining/draft.js';
import { exampleOf } from '../../src/mining/examples.js';
import { wordSettings } from '../../src/mining/word-settings.js';

export const catalogue = await loadCatalogue();

export interface Issue {
  title: string;
  body?: string;
  labels?: string[];
  user?: { login: string; type?: 'Bot' };
}

export const times = (count: number, issue: Issue | ((at: number) => Issue)): Issue[] =>
  Array.from({ length: count }, (_, at) => (typeof issue === 'function' ? issue(at) : issue));

/** Spreads each group evenly over one stretch of history. */
export function mixed(...groups: Issue[][]): Issue[] {
  return groups
    .flatMap((group) => group.map((issue, at) => ({ issue, place: (at + 0.5) / group.length })))
    .sort((one, other) => one.place - other.place)
    .map(({ issue }) => issue);
}

/** Labelled issues that nothing sets apart. */
export const background = (count: number): Issue[] =>
  times(count, (at) => ({ title: `Item ${at}`, labels: [at % 2 ? 'red' : 'blue'] }));

export const exportOf = (issues: Issue[]) =>
  JSON.stringify(issues.map((issue, at) => ({ number: at + 1, ...issue })));

/** The text that `init` would write. */
export function settingsFrom(issues: Issue[], repositoryUrl: string | null = null): string {
  const { threads } = parseExport(exportOf(issues), 'issues.json');
  const examples = threads.map((thread) => exampleOf(thread, catalogue));
  return wordSettings(draftSettings(examples, repositoryUrl));
}

/** Its rules, each with its evidence. */
export const rulesFrom = (issues: Issue[]): string[] =>
  settingsFrom(issues).match(/(?<=^ +- )\{ label.*/gm) ?? [];
