import { basename, resolve } from 'node:path';
import { loadCatalogue } from '../../../analysis/signatures/catalogue.js';
import type { Match } from '../../../duplicates/match.js';
import { InputError } from '../../../files/input-error.js';
import type { Triaged } from '../../../triage/triaged.js';
import { Scorer, type Scorecard } from '../../../mining/scorecard.js';
import type { Settings } from '../../../settings/settings.js';
import type { Decision } from '../../../triage/decision.js';
import { resultOfIssue } from '../../../triage/result.js';
import type { History } from '../../replay/replay.js';
import { describeScorecard } from '../describe-scorecard.js';
import { readSettings } from '../input.js';
import { counted, gatherOutput, print, printJson } from '../output.js';
import { readTracker } from '../read-tracker.js';
import { replayWithProgress } from '../replay-with-progress.js';
import { secondCoreFor } from '../second-core.js';

export interface ReplayOptions {
  json?: boolean;
  config?: string;
  html?: string;
  asOpened?: boolean;
}

/** What the last lines of the output say. */
interface Summary {
  issues: { hasFailure: boolean; isDuplicate: boolean; getsComment: boolean }[];
  scorecard?: Scorecard | undefined;
}

export async function replayCommand(file: string, options: ReplayOptions): Promise<void> {
  const { html, json = false, asOpened = false } = options;
  if (html !== undefined && resolve(html) === resolve(file)) {
    throw new InputError(`${file}: --html would overwrite the export; name another file`);
  }
  const settings = await readSettings(options.config);
  const tracker = { ...(await readTracker(file, { comments: true })), isAsOpened: asOpened };
  const { issues, scorecard } =
    html === undefined
      ? await printEach(tracker, settings, json)
      : await writePage(tracker, settings, html, json);
  if (json) return;

  const count = (what: keyof Summary['issues'][number]): number =>
    issues.filter((issue) => issue[what]).length;
  print(
    `${counted(issues.length, 'issue')}: ${count('hasFailure')} with a failure, ` +
      `${counted(count('isDuplicate'), 'probable duplicate')}, ${count('getsComment')} would get a comment.`,
  );
  if (asOpened && scorecard) print(`\n${describeScorecard(scorecard)}`);
}

async function printEach(history: History, settings: Settings, asJson: boolean): Promise<Summary> {
  const scorer = history.isAsOpened && !asJson ? new Scorer(history.threads, history.originals) : null;
  const issues: Summary['issues'] = [];
  const catalogue = await loadCatalogue();
  const entries = replayWithProgress(history, catalogue, settings, {
    // Lines printed to the same terminal would break up the bar, and show progress themselves.
    showsBar: !process.stdout.isTTY,
    analyser: secondCoreFor(history.threads.length, settings.signatures),
  });
  for await (const entry of entries) {
    const { thread, analysis, matches, decision } = entry;
    gatherOutput();
    (asJson ? printAsJson : printIfNews)(entry);
    scorer?.add(thread.number, decision.labels, matches);
    if (!thread.isPullRequest) issues.push(summarise(analysis.failures.length > 0, matches, decision));
  }
  return { issues, scorecard: scorer?.scorecard() };
}

/** Writes the HTML report. The summary comes from the report's own data, so that the two agree. */
async function writePage(
  tracker: History & { name: string },
  settings: Settings,
  path: string,
  asJson: boolean,
): Promise<Summary> {
  const { writeReport } = await import('../write-report.js');
  const { repositoryUrl, name } = tracker;
  const { issues, scorecard } = await writeReport(tracker, settings, {
    path,
    title: repositoryUrl ? new URL(repositoryUrl).pathname.slice(1) : basename(name),
    ...(asJson && { onEntry: printAsJson, showsBar: !process.stdout.isTTY }),
  });
  return {
    issues: issues.map(({ cause, links, decision }) => summarise(cause !== null, links, decision)),
    scorecard,
  };
}

function summarise(hasFailure: boolean, matches: Match[], { comment }: Decision): Summary['issues'][number] {
  return {
    hasFailure,
    isDuplicate: matches.some(({ verdict }) => verdict === 'duplicate'),
    getsComment: comment !== null,
  };
}

function printAsJson(entry: Triaged): void {
  printJson(resultOfIssue(entry));
}

function printIfNews(entry: Triaged): void {
  const { labels, comment } = entry.decision;
  if (entry.analysis.failures.length > 0 || labels.length > 0 || comment !== null) print(describe(entry));
}

function describe({ thread, analysis, decision, matches }: Triaged): string {
  const [root] = analysis.failures;
  const links = matches.filter((match) => match.verdict !== 'similar');
  const details = [
    ['error', root?.message],
    ['family', root && `${root.signature?.id ?? 'no signature'} (${root.kind})`],
    ['matches', links.map((match) => `#${match.number} (${match.verdict})`).join(', ')],
    ['asks for', decision.missing.join(', ')],
    ['labels', decision.labels.join(', ')],
  ] as const;
  const lines = details.flatMap(([name, value]) => (value ? `  ${name.padEnd(10)}${value}` : []));
  return [`#${thread.number} ${thread.title.replace(/\s+/g, ' ')}`, ...lines, ''].join('\n');
}
