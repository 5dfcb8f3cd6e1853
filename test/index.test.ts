import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import * as library from '../src/index.js';
import { OWN_SIGNATURE, workspace } from './cli/run.js';

const { analyze, loadCatalogue } = library;
const { folder, run, write } = workspace();

test('the library has two functions and nothing else', () => {
  expect(Object.keys(library).sort()).toEqual(['analyze', 'loadCatalogue']);
});

test('analyze gives what the command prints', async () => {
  const log = readFileSync('examples/crash.log', 'utf8');
  const result = await analyze(log);
  expect(result.failures[0]?.signature).toBe('cuda/unsupported-ptx-version');
  expect(result).toEqual(JSON.parse(run(['analyze', '--json'], log).stdout));
});

test('analyze uses the catalogue that it is given', async () => {
  write('own/planner.yml', OWN_SIGNATURE);
  const { failures } = await analyze(
    'planner gave up after 3 tries',
    await loadCatalogue(join(folder, 'own')),
  );
  expect(failures[0]?.signature).toBe('acme/planner');
});

test('analyze explains a wrong argument', async () => {
  await expect(analyze(Buffer.from('log') as never)).rejects.toThrow('as a string');
  await expect(analyze('log', {} as never)).rejects.toThrow('await loadCatalogue()');
});
