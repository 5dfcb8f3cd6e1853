// Plays one seeded day without faults and then with them, on each store. Every issue must end the same.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createScratchDatabase, TEST_DATABASE_URL } from '../postgres.js';
import { runDay, type Outcome, type Plan } from './run.js';

const { values } = parseArgs({
  options: { short: { type: 'boolean' }, long: { type: 'boolean' }, seed: { type: 'string', default: '1' } },
});
const SIZES = {
  short: { deliveries: 120, kills: 4 },
  usual: { deliveries: 1000, kills: 20 },
  long: { deliveries: 10_000, kills: 100 },
};
const day = {
  seed: Number(values.seed),
  ...SIZES[values.short ? 'short' : values.long ? 'long' : 'usual'],
};
if (!Number.isInteger(day.seed)) throw new Error(`--seed takes a whole number, not "${values.seed}"`);

const records = mkdtempSync(join(tmpdir(), 'faultline-faults-'));
const recordDirOf = (name: string): string => join(records, name.toLowerCase().replace(/\W+/g, '-'));

function planOf(name: string): Plan {
  const onProgress = (step: string): void => {
    if (!values.short) console.error(`[${Math.round(process.uptime() / 60)} min] ${name}: ${step}`);
  };
  return { ...day, recordDir: recordDirOf(name), onProgress };
}

function judge(name: string, outcome: Outcome, expected: Outcome): void {
  const differences = [...expected.issues]
    .filter(([issue, state]) => outcome.issues.get(issue) !== state)
    .map(([issue, state]) => `${issue} should have\n${state}\nbut has\n${outcome.issues.get(issue)}`);
  const problems = [...outcome.problems, ...differences];
  const { sent, faults, calls, kills, issues } = outcome;
  const commented = [...issues.values()].filter((state) => state.includes('\n')).length;
  console.log(
    `${name}: ${sent} deliveries, faults on ${faults} of ${calls} calls, ${kills} kills; ` +
      `${issues.size} issues, ${commented} with a comment; ${problems.length} problems`,
  );
  writeFileSync(join(recordDirOf(name), 'problems.txt'), problems.join('\n\n'));
  for (const problem of problems.slice(0, 10)) console.log(`\n${problem}`);
  if (problems.length > 0 || commented === 0) process.exitCode = 1;
}

async function runOnPostgres(plan: Plan): Promise<Outcome> {
  const { url, drop } = await createScratchDatabase();
  return runDay({ ...plan, databaseUrl: url }).finally(drop);
}

const [CALM, EMBEDDED, POSTGRES] = ['Without faults', 'Embedded store', 'PostgreSQL, two replicas'];
const calmDay = runDay({ ...planOf(CALM), kills: 0 });
const days = {
  [CALM]: calmDay,
  [EMBEDDED]: runDay(planOf(EMBEDDED)),
  ...(TEST_DATABASE_URL && { [POSTGRES]: runOnPostgres(planOf(POSTGRES)) }),
};
// A day with faults mostly waits, so they run side by side. Each must get to stop its servers.
await Promise.all(
  Object.entries(days).map(async ([name, outcome]) => {
    try {
      judge(name, await outcome, await calmDay);
    } catch (error) {
      console.log(`${name}: broke off.`, error);
      process.exitCode = 1;
    }
  }),
);
if (process.exitCode) console.log(`Every problem, call, delivery and log is in ${records}`);
else rmSync(records, { recursive: true });
if (!TEST_DATABASE_URL)
  console.log('PostgreSQL: not run; set TEST_DATABASE_URL to a server on which it may create a database');
