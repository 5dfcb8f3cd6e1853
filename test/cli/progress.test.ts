import { spawnSync } from 'node:child_process';
import { expect, test } from '@jest/globals';

function drawn(isTerminal: boolean, total: number | null) {
  const script = `
    import { startProgress } from './src/hosts/cli/progress.ts';
    Object.assign(process.stderr, { isTTY: ${isTerminal}, columns: 80 });
    const progress = startProgress('Reading', ${total});
    progress.advance();
    progress.advance();
    progress.stop();`;
  return spawnSync(process.execPath, ['--import=tsx', '--input-type=module', '-e', script], {
    encoding: 'utf8',
  });
}

test('a terminal gets a bar on standard error', () => {
  expect(drawn(true, 4)).toMatchObject({
    stdout: '',
    stderr: expect.stringMatching(/Reading \[=+-+\] 2\/4/),
  });
});

test('without a total it counts', () => {
  expect(drawn(true, null).stderr).toContain('Reading 2');
});

test('a pipe gets nothing', () => {
  expect(drawn(false, 4)).toMatchObject({ status: 0, stdout: '', stderr: '' });
});
