import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { TEST_DATABASE_URL } from '../postgres.js';
import { describe, isMet, type Row } from './figure.js';
import { action } from './rows/action.js';
import { analyze } from './rows/analyze.js';
import { backfill } from './rows/backfill.js';
import { calls } from './rows/calls.js';
import { catalogue } from './rows/catalogue.js';
import { deliveries } from './rows/deliveries.js';
import { hostile } from './rows/hostile.js';
import { install } from './rows/install.js';
import { longLog } from './rows/long-log.js';
import { lookup } from './rows/lookup.js';
import { recall } from './rows/recall.js';
import { replay } from './rows/replay.js';
import { report } from './rows/report.js';
import { scaling } from './rows/scaling.js';

const ROWS: Record<string, Row> = {
  catalogue,
  scaling,
  hostile,
  analyze,
  'long-log': longLog,
  replay,
  report,
  calls,
  action,
  deliveries,
  backfill,
  recall,
  lookup,
  install,
};

const { only, tracker } = new Command('npm run bench --')
  .description('Measures each speed target beside its baseline, and fails if one is missed.')
  .addOption(new Option('--only <rows...>', 'run these rows').choices(Object.keys(ROWS)))
  .option('--tracker <file>', 'real issues for `replay`, `report` and `recall`: JSON Lines, gzipped or not')
  .parse()
  .opts<{ only?: string[]; tracker?: string }>();

console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model}`);
if (!TEST_DATABASE_URL) console.log('PostgreSQL is not measured: TEST_DATABASE_URL is not set.');

const scratch = mkdtempSync(join(tmpdir(), 'faultline-bench-'));
const totals = { met: 0, missed: 0 };
try {
  for (const [name, row] of Object.entries(ROWS)) {
    if (only && !only.includes(name)) continue;
    console.log(`\n${name}`);
    try {
      for await (const figure of row({ scratch, tracker })) {
        console.log(describe(figure));
        totals[isMet(figure) ? 'met' : 'missed']++;
      }
    } catch (error) {
      console.log(`  MISSED, since it could not be measured: ${String(error)}`);
      totals.missed++;
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
console.log(`\n${totals.met} met, ${totals.missed} missed, in ${Math.round(process.uptime())} s.`);
process.exitCode = totals.missed > 0 ? 1 : 0;
