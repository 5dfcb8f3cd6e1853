import { parseExport } from '../../parse-export.js';
import { replay } from '../../../src/hosts/replay/replay.js';
import { DEFAULT_SETTINGS } from '../../../src/settings/defaults.js';
import { loadCatalogue } from '../../../src/analysis/signatures/catalogue.js';
import { hostileBodies } from '../data/hostile.js';
import { KIB, ordinaryLog } from '../data/logs.js';
import { milliseconds, type Figure } from '../figure.js';
import { timeInTurns } from '../timing.js';

const LENGTH = 256 * KIB;

export async function* hostile(): AsyncGenerator<Figure> {
  const catalogue = await loadCatalogue();
  const triageOf = (body: string): (() => Promise<unknown>) => {
    const { threads } = parseExport(JSON.stringify({ number: 1, title: 'It fails', body }), 'the body');
    return () => replay({ threads }, catalogue, DEFAULT_SETTINGS).next();
  };
  const bodies = Object.entries(hostileBodies(LENGTH));
  const { ordinary, ...others } = await timeInTurns(
    {
      ...Object.fromEntries(bodies.map(([name, body]) => [name, triageOf(body)])),
      ordinary: triageOf(ordinaryLog(LENGTH)),
    },
    { warmUps: 2, repeats: 7 },
  );
  const [name, time] = Object.entries<number>(others).reduce((worst, next) =>
    next[1] > worst[1] ? next : worst,
  );
  yield {
    measured: milliseconds(`The worst of ${bodies.length} hostile bodies: ${name}`, time),
    baseline: milliseconds('Triage of an ordinary 256 KiB log', ordinary),
    target: { atMost: 3 },
  };
}
