import { basename, resolve } from 'node:path';
import { InputError } from '../../../files/input-error.js';
import type { Triaged } from '../../../triage/triaged.js';
import { Scorer } from '../../../mining/scorecard.js';
import { resultOfIssue } from '../../../triage/result.js';
import { describeScorecard } from '../describe-scorecard.js';
import { readSettings } from '../input.js';
import { counted, print, printJson } from '../output.js';
import { readTracker } from '../read-tracker.js';
import { replayWithProgress } from '../replay-with-progress.js';

export interface ReplayOptions {
  json?: boolean;
  config?: string;
  html?: string;
  asOpened?: boolean;
}

export async function replayCommand(file: string, options: ReplayOptions): Promise<void> {
  if (options.html !== undefined && resolve(options.html) === resolve(file)) {
    throw new InputError(`${file}: --html would overwrite the export; name another file`);
  }
  const settings = await readSettings(options.config);
  const { name, ...tracker } = await readTracker(file, { comments: true });
  // The page judges issues as they were opened, and the totals beside it agree with it.
  const isAsOpened = options.asOpened === true || (options.html !== undefined && !options.json);
  const scorer = options.asOpened && !options.json ? new Scorer(tracker.threads, tracker.originals) : null;

  const totals = { issues: 0, failures: 0, duplicates: 0, comments: 0 };
  const printEntry = options.json ? printAsJson : options.html === undefined ? printIfNews : null;
  const onEntry = (entry: Triaged): void => {
    printEntry?.(entry);
    if (entry.thread.isPullRequest) return;
    scorer?.add(entry.thread.number, entry.decision.labels, entry.matches);
    totals.issues++;
    if (entry.analysis.failures.length > 0) totals.failures++;
    if (entry.matches.some((match) => match.verdict === 'duplicate')) totals.duplicates++;
    if (entry.decision.comment !== null) totals.comments++;
  };
  // Lines printed to the same terminal would break up the bar, and show progress themselves.
  const showsBar = !(printEntry && process.stdout.isTTY);

  if (options.html === undefined) {
    for await (const entry of replayWithProgress({ ...tracker, isAsOpened }, settings, showsBar))
      onEntry(entry);
  } else {
    const { writeReport } = await import('../write-report.js');
    const title = tracker.repositoryUrl ? new URL(tracker.repositoryUrl).pathname.slice(1) : basename(name);
    await writeReport(tracker, settings, {
      path: options.html,
      title,
      watcher: { isAsOpened, onEntry },
      showsBar,
    });
  }

  if (options.json) return;
  print(
    `${counted(totals.issues, 'issue')}: ${totals.failures} with a failure, ` +
      `${counted(totals.duplicates, 'probable duplicate')}, ${totals.comments} would get a comment.`,
  );
  if (scorer) print(`\n${describeScorecard(scorer.scorecard())}`);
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
