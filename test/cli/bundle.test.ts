import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { MAIN, OWN_SIGNATURE, workspace } from './run.js';

const { folder } = workspace();

function copyOfPackage(name: string): string {
  const copy = join(folder, name);
  for (const path of ['dist/cli', 'dist/prebuilt', 'signatures', 'package.json'])
    cpSync(path, join(copy, path), { recursive: true });
  return copy;
}

function analyzeIn(copy: string, input: string, env = {}) {
  const args = [join(copy, 'dist/cli/main.js'), 'analyze', '--json'];
  const { stdout, stderr } = spawnSync(process.execPath, args, { input, env, encoding: 'utf8' });
  expect(stderr).toBe('');
  return JSON.parse(stdout).failures[0];
}

test('analyze loads neither a package nor the server', () => {
  const root = analyzeIn(copyOfPackage('alone'), readFileSync('examples/crash.log', 'utf8'));
  expect(root.signature).toBe('cuda/unsupported-ptx-version');
});

test('a signature that is added after the build counts', () => {
  const copy = copyOfPackage('edited');
  writeFileSync(join(copy, 'signatures/planner.yml'), OWN_SIGNATURE);
  const root = analyzeIn(copy, 'planner gave up after 3 tries', {
    NODE_PATH: join(process.cwd(), 'node_modules'),
  });
  expect(root.signature).toBe('acme/planner');
});

test('it requires no ES module, which Node 20.18 could not load', () => {
  const required = readFileSync(MAIN, 'utf8').match(/\brequire\("[^"]+"\)/g) ?? [];
  expect(required).toContain('require("zod")');
  const flags = process.features.require_module ? ['--no-experimental-require-module'] : [];
  expect(spawnSync(process.execPath, [...flags, '-e', required.join(';')]).status).toBe(0);
});
