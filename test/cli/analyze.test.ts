import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { asPowerShellSaves, OWN_SIGNATURE, workspace } from './run.js';

const { run, write } = workspace();
const LOG = readFileSync('examples/crash.log', 'utf8');

describe('faultline analyze', () => {
  const clean = run(['analyze', write('crash.log', LOG), '--json']);

  test('prints one JSON object', () => {
    expect(clean).toMatchObject({ status: 0, stderr: '' });
    const result = JSON.parse(clean.stdout);
    expect(result.failures[0]).toMatchObject({
      signature: 'cuda/unsupported-ptx-version',
      kind: 'kernel-image',
      message: expect.stringContaining('CUDA_ERROR_UNSUPPORTED_PTX_VERSION'),
      fingerprint: expect.stringMatching(/^v\d+:[0-9a-f]{16}$/),
    });
    expect(result).toMatchObject({
      environment: { vendor: 'nvidia', gpu: 'A100', driver: '515.48.07', runtime: '12.1' },
      missing: [],
      labels: ['failure: kernel-image', 'gpu: nvidia'],
      comment: expect.stringContaining('515.48.07'),
    });
  });

  test('reads standard input, without a file or with -', () => {
    expect(run(['analyze', '--json'], LOG)).toEqual(clean);
    expect(run(['analyze', '-', '--json'], gzipSync(LOG))).toEqual(clean);
  });

  test('reads a log that PowerShell redirected', () => {
    expect(run(['analyze', write('windows.log', asPowerShellSaves(LOG)), '--json'])).toEqual(clean);
  });

  test('prints for a person by default', () => {
    const { stdout } = run(['analyze', 'crash.log']);
    expect(stdout).toMatch(/^Root cause: Unsupported PTX version\n/);
    expect(stdout).toMatch(/^Driver +515\.48\.07$/m);
    expect(stdout).toContain('The App would comment:');
  });

  test.each([
    ['Please add a dark theme.', ''],
    ['', 'faultline: standard input is empty\n'],
  ])('finds no failure in %j', (text, stderr) => {
    expect(run(['analyze'], text)).toEqual({ status: 0, stdout: 'No failure found.\n', stderr });
  });

  test("uses the settings' own signatures", () => {
    const settings = write('own.yml', asPowerShellSaves(OWN_SIGNATURE));
    const { stdout } = run(['analyze', '--json', '--config', settings], 'planner gave up after 3 tries');
    expect(JSON.parse(stdout).failures[0]).toMatchObject({ signature: 'acme/planner', kind: 'launch' });
  });

  test.each([
    ['absent.log', 'no such file or folder'],
    ['.', 'this is a folder, not a file'],
    [write('cut.log.gz', gzipSync(LOG).subarray(0, 40)), 'damaged gzip data (unexpected end of file)'],
    [write('logs.zip', 'PK\x03\x04'), 'this is a zip archive; give plain or gzipped text'],
  ])('refuses %s', (file, cause) => {
    expect(run(['analyze', file])).toEqual({
      status: 2,
      stdout: '',
      stderr: `faultline: ${file}: ${cause}\n`,
    });
  });
});
