import { createInterface } from 'node:readline/promises';
import { InputError } from '../../../files/input-error.js';
import {
  labelBacklog,
  planBacklog,
  timeToLabel,
  type BacklogOptions,
  type BacklogPlan,
} from '../../../live/label-backlog.js';
import { tally } from '../../../mining/examples.js';
import { withBacklogHost, type BacklogHost } from '../backlog-host.js';
import { columns, counted, print, printNote } from '../output.js';
import { whyStopped } from '../remote/connect.js';
import { describeSpan, Status } from '../status.js';

export interface LabelBacklogOptions {
  yes?: boolean;
  limit?: string;
}

const TITLE_LENGTH = 60;
const MOST_NAMED = 10;

export async function labelBacklogCommand(name: string, { yes, limit }: LabelBacklogOptions): Promise<void> {
  if (limit !== undefined && !/^[1-9]\d*$/.test(limit))
    throw new InputError(`--limit should be a number of issues, not "${limit}"`);
  await withBacklogHost(name, async (backlogHost) => {
    const { host, who, writeIntervalMs } = backlogHost;
    const status = new Status();
    const options: BacklogOptions = {
      mayWait: (until, reason) => reason === 'pace' || status.waitFor(until),
      onProgress: () => status.advance(),
      limit: limit === undefined ? undefined : Number(limit),
      writeIntervalMs,
    };
    const stage = async <Result>(need: string, work: Promise<Result>): Promise<Result> =>
      work
        .catch((error: unknown) => Promise.reject(whyStopped(error, who, need)))
        .finally(() => status.stop());

    printNote(`Reading the open issues of ${host.github.fullName}, with ${who}.`);
    status.start('Reading open issues', null);
    const plan = await stage('to read issues and contents', planBacklog(host, options));
    print(describePlan(plan, backlogHost, options.limit));
    if (plan.issues.length === 0) return;
    if (plan.isDryRun) return print('Nothing was changed: the settings say "dry_run: true".');
    if (!yes && !(await isConfirmed())) return print('Nothing was changed. Add --yes to carry this out.');

    status.start('Labelling', plan.issues.length);
    const { labelled, left } = await stage('to write issues and labels', labelBacklog(host, plan, options));
    const passedOver = plan.issues.length - labelled.length - left;
    print(`Labelled ${counted(labelled.length, 'issue')}.`);
    if (passedOver > 0) print(`Passed over ${passedOver} that changed since the plan.`);
    if (left > 0) print(`Stopped with ${left} to go: the settings now say "dry_run: true".`);
  });
}

function describePlan(
  plan: BacklogPlan,
  { host, who, writeIntervalMs }: BacklogHost,
  limit?: number,
): string {
  const { issues, examined, newLabels, unreadable, settingsFrom } = plan;
  const lines = issues.map(({ number, title, labels }) => [
    `#${number}`,
    shortened(title),
    labels.join(', '),
  ]);
  const totals = tally(issues.flatMap(({ labels }) => labels)).map(([label, count]) => [
    String(count).padStart(6),
    newLabels.includes(label) ? `${label} (a new label)` : label,
  ]);
  const settings = settingsFrom
    ? `the settings in ${settingsFrom}`
    : `the default settings, since ${host.github.fullName} has none committed`;
  const looked = `${issues.length === limit ? 'the newest ' : ''}${counted(examined, 'open issue')}`;
  const named = unreadable.slice(0, MOST_NAMED).map((number) => `#${number}`);
  return [
    issues.length > 0 && `${columns(lines)}\n\n${columns(totals)}\n`,
    `${issues.length} of ${looked} would get labels, by ${settings}.`,
    unreadable.length > 0 &&
      `Left alone, since ${who} may not see who is a maintainer, or part of the issue: ` +
        `${named.join(', ')}${unreadable.length > MOST_NAMED ? ` and ${unreadable.length - MOST_NAMED} more` : ''}.`,
    issues.length > 0 &&
      `Adding them takes about ${describeSpan(timeToLabel(plan, writeIntervalMs))}, and posts no comment.`,
  ]
    .filter(Boolean)
    .join('\n');
}

function shortened(title: string): string {
  const letters = [...title.replace(/[\s\p{Cc}]+/gu, ' ').trim()];
  return letters.length > TITLE_LENGTH ? `${letters.slice(0, TITLE_LENGTH - 1).join('')}…` : letters.join('');
}

/** Asks for confirmation. Without a terminal to show the plan on, the answer is no. */
async function isConfirmed(): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const closed = new Promise<string>((resolve) => terminal.once('close', () => resolve('')));
  const answer = await Promise.race([terminal.question('Add these labels? [y/N] ').catch(() => ''), closed]);
  terminal.close();
  return /^y(?:es)?$/i.test(answer.trim());
}
