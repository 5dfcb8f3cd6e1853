import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isReply } from '../../src/triage/comment/marker.js';
import { isSummaryAlone } from '../../src/triage/comment/summary.js';
import {
  startFaultline,
  startGitHub,
  until,
  type Delivery,
  type Fault,
  type Faultline,
  type GitHub,
} from '../loopback/index.js';
import { closeFlood, playRound, tidyLabels } from './people.js';
import { Random } from '../random.js';

const ROUNDS = 4;
/** More deliveries come with more installations, or the run would mostly wait out rate limits. */
const DELIVERIES_PER_INSTALLATION = 400;
const FEWEST_INSTALLATIONS = 6;
const FAULT_SHARE = 0.1;
const SENT_TOGETHER = 5;
const PATIENCE_MS = 30 * 60_000;

const FAULTS: Fault[] = [
  { status: 500 },
  { status: 502 },
  { status: 403, headers: { 'retry-after': '1' }, message: 'You have exceeded a secondary rate limit' },
  { status: 429, headers: { 'retry-after': '1' } },
  'hang',
  'lose-reply',
  'proxy-page',
  'stale',
];

export interface Plan {
  seed: number;
  deliveries: number;
  /** With none, the run has no faults of any kind. */
  kills: number;
  /** Two replicas share it. Without one, a single process uses the embedded store. */
  databaseUrl?: string;
  /** Where the servers' logs and GitHub's calls are left. */
  recordDir: string;
  onProgress: (step: string) => void;
}

export interface Outcome {
  /** Each issue's state, labels and comments, by its name. */
  issues: Map<string, string>;
  sent: number;
  calls: number;
  faults: number;
  kills: number;
  problems: string[];
}

/** Plays the seed's day against real servers, and gives the state in which it leaves every issue. */
export async function runDay(plan: Plan): Promise<Outcome> {
  const github = await startGitHub();
  const servers: Faultline[] = [];
  const env = {
    FAULTLINE_WRITE_INTERVAL_SECONDS: '0',
    FAULTLINE_GITHUB_TIMEOUT_SECONDS: '3',
    FAULTLINE_CATCH_UP_SECONDS: '45',
  };
  try {
    const starts = Array.from({ length: plan.databaseUrl ? 2 : 1 }, async () => {
      servers.push(await startFaultline(github, { databaseUrl: plan.databaseUrl, env }));
    });
    for (const start of await Promise.allSettled(starts)) if (start.status === 'rejected') throw start.reason;
    return await play(github, servers, plan);
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    await github.stop();
    record(github, servers, plan.recordDir);
  }
}

function record({ calls, webhooks }: GitHub, servers: Faultline[], directory: string): void {
  const write = (name: string, lines: unknown[]): void =>
    writeFileSync(join(directory, name), lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  mkdirSync(directory, { recursive: true });
  servers.forEach(({ log }, index) => writeFileSync(join(directory, `server-${index + 1}.log`), log));
  write('calls.jsonl', calls);
  write('deliveries.jsonl', webhooks.all);
}

async function play(github: GitHub, servers: Faultline[], plan: Plan): Promise<Outcome> {
  const [people, chaos, weather] = [
    new Random(plan.seed),
    new Random(plan.seed + 1),
    new Random(plan.seed + 2),
  ];
  const settled = (): Promise<void> => chaos.pick(servers).settled(PATIENCE_MS);
  // GitHub's clock moves a second with each act, and stays behind ours. It must not be a day behind: a report that
  // old gets fewer comments, so the outcome would depend on how fast the run goes.
  github.clock.set(Date.now() - 12 * 3600_000);
  const length = Math.max(FEWEST_INSTALLATIONS, plan.deliveries / DELIVERIES_PER_INSTALLATION);
  const repositories = Array.from({ length }, (_, i) => github.createRepository(`acme${i}/kernels`));
  for (const repository of repositories) github.install(repository);
  await settled();
  // A change that many comments show waits for a catch-up, which any news of a repository starts.
  const caughtUp = async (): Promise<void> => {
    // Two in a row must write nothing, since the first may have been given a stale copy.
    for (let quiet = 0; quiet < 2;) {
      const writes = github.writes.length;
      for (const repository of repositories) repository.setArchived(false);
      await settled();
      quiet = github.writes.length === writes ? quiet + 1 : 0;
    }
  };
  if (plan.kills > 0) github.fault = () => (weather.next() < FAULT_SHARE ? weather.pick(FAULTS) : undefined);

  let sent = 0;
  let kills = 0;
  const perRound = plan.deliveries / ROUNDS;
  for (let round = 0; round < ROUNDS; round++) {
    tidyLabels(people.pick(repositories), round);
    await settled();
    github.webhooks.hold();
    playRound(repositories, Math.floor(perRound * 0.8), people, () => github.clock.advance(1));
    const fresh = github.webhooks.take();
    github.webhooks.release();

    const repeats = Array.from({ length: perRound - fresh.length }, () => chaos.pick(fresh));
    const waiting = plan.kills > 0 ? chaos.shuffled([...fresh, ...repeats]) : [...fresh];
    while (waiting.length > 0) {
      const batch = waiting.splice(0, SENT_TOGETHER);
      const answers = Promise.all(batch.map((delivery) => github.webhooks.send(delivery)));
      sent += batch.length;
      if (kills < Math.floor((sent / plan.deliveries) * plan.kills + 0.5)) {
        kills++;
        await sleep(chaos.next() * 300);
        await crash(chaos.pick(servers));
      }
      await answers;
    }
    // Nobody here sends a failed delivery again: the App has to ask GitHub for it.
    await until('every delivery to be taken', () => fresh.every(wasTaken), PATIENCE_MS).catch(
      (cause: unknown) => {
        const answers = fresh
          .filter((delivery) => !wasTaken(delivery))
          .map(({ statuses }) => statuses.join(' '));
        throw new Error(
          `${answers.length} were not, after answers such as ${answers.slice(0, 10).join(', ')}`,
          { cause },
        );
      },
    );
    await settled();
    await caughtUp();
    plan.onProgress(`round ${round + 1} of ${ROUNDS} has settled`);
  }

  github.clock.advance(1);
  closeFlood(repositories);
  await caughtUp();

  const issues = repositories.flatMap((repository) => repository.presentIssues);
  const setAside = await chaos.pick(servers).metric('faultline_jobs_set_aside');
  const twice = issues.filter(
    ({ botComments }) => botComments.filter(({ body }) => !isReply(body)).length > 1,
  );
  return {
    issues: new Map(
      issues.map(({ repository, number, state, labels, botComments }) => [
        `${repository.fullName}#${number}`,
        [[state, ...labels].join(', '), ...botComments.flatMap(({ body }) => decisionIn(body))].join('\n'),
      ]),
    ),
    sent,
    calls: github.calls.length,
    faults: github.calls.filter((call) => call.fault).length,
    kills,
    problems: [
      ...github.violations,
      ...twice.map(({ repository, number }) => `${repository.fullName}#${number} has two comments`),
      ...(setAside > 0 ? [`${setAside} jobs were set aside`] : []),
    ],
  };
}

/** A summary says what was so when its hour began, and the marker names a comment's id. Both depend on the order of work. */
function decisionIn(body: string): string[] {
  if (isSummaryAlone(body)) return [];
  return [
    body.replace(/^[^]*<!-- faultline:summary-end -->\s*/, '').replace(/ after=\d+ sum=\w+| to=\d+/, ''),
  ];
}

function wasTaken({ statuses }: Delivery): boolean {
  return statuses.includes(200);
}

async function crash(server: Faultline): Promise<void> {
  await server.kill('SIGKILL');
  await server.start();
}
