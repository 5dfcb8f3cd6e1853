import { expect, test } from '@jest/globals';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

test('the demo shows a request, its answer, a diagnosis, a duplicate and silence', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, ['--import', 'tsx', 'tools/demo/main.ts']);
  const [, request, answer, diagnosis, original, duplicate, silence] = stdout.split(/^== .* ==$/m);

  expect(request).toContain('Labels: failure: memory-fault, gpu: nvidia, needs-info\n');
  expect(request).toMatch(/\| - \[ \] .*driver.*nvidia-smi/i);
  expect(answer).toContain('Labels: failure: memory-fault, gpu: nvidia\n');
  expect(answer).toMatch(/\| - \[x\] .*550\.54\.15/);
  expect(diagnosis).toMatch(/\| .*515\.48\.07.*11\.7/);
  expect(original).toContain('Labels: failure: link\nComment: none');
  expect(duplicate).toMatch(/Labels: .*possible-duplicate/);
  expect(duplicate).toMatch(/\| .*#3\b/);
  expect(silence).toContain('Labels: none\nComment: none\nWrites to GitHub: 0');
});
