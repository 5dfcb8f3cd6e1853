import { describe, expect, test } from '@jest/globals';
import { fingerprintOf } from '../../src/analysis/fingerprint/fingerprint.js';
import { readDocument } from '../../src/analysis/logs/read-document.js';
import { loadCatalogue } from '../../src/analysis/signatures/catalogue.js';
import { findFailures } from '../../src/analysis/signatures/find-failures.js';
import { failure, segfault, signature } from './failures.js';

const catalogue = await loadCatalogue();

function fingerprintOfLog(log: string) {
  const [root] = findFailures([readDocument(`\`\`\`\n${log}\n\`\`\``, 'body')], catalogue);
  return fingerprintOf(root!);
}

const invalidPtx = (start: string, call = 'hal.executable.create') =>
  `${start} 'CUDA_ERROR_INVALID_PTX' (218): a PTX JIT compilation failed; while invoking native function ${call}; while calling import;`;
const missingKernel = (kernel: string, thread: number, line: number) =>
  `CHIP error [TID ${thread}] [17000${thread}.25] : hipErrorLaunchFailure (Failed to find kernel via kernel name: ${kernel}) in /src/chip/Backend.cc:${line}:getKernelByName`;
const illegalAccess = (name: string, line: number) =>
  `CUDA error: an illegal memory access was encountered\n  current device: 0, in function ${name} at /src/ops.cu:${line}`;

describe('through the catalogue', () => {
  test.each([
    [
      'a binding rewords a status',
      invalidPtx('RuntimeError: Error registering modules: rt/cuda/loader.c:99: INTERNAL; CUDA driver error'),
      invalidPtx('app/rt/cuda/loader.c:176: FAILED_PRECONDITION; CUDA error'),
    ],
    [
      'lines and thread ids move',
      missingKernel('ScaleRows', 17835, 265),
      missingKernel('ScaleRows', 51520, 269),
    ],
    ['the place is on the next line', illegalAccess('scale_rows', 10), illegalAccess('scale_rows', 99)],
    [
      'one linker demangles',
      'ImportError: /a/ext.so: undefined symbol: _ZN4demo4Pool4growEi',
      'ImportError: /b/c/ext.so: undefined symbol: demo::Pool::grow(int)',
    ],
    [
      'a caller wraps an unknown error',
      'ValueError: planner cannot split tile 12 across 4 lanes. Try a smaller tile.',
      'RuntimeError: worker 3 died: ValueError: planner cannot split tile 640 across 8 lanes',
    ],
  ])('one bug where %s', (_, a, b) => {
    expect(fingerprintOfLog(a)).toMatchObject({ id: fingerprintOfLog(b).id, specific: true });
  });

  test.each([
    ['kernel', missingKernel('ScaleRows', 17835, 265), missingKernel('ScaleColumns', 17835, 265)],
    ['call', invalidPtx('CUDA error'), invalidPtx('CUDA error', 'hal.module.link')],
    ['function', illegalAccess('scale_rows', 10), illegalAccess('sum_rows', 10)],
    ['code', 'RuntimeError: planner stopped with error 700', 'RuntimeError: planner stopped with error 701'],
    ['overload', 'a.so: undefined symbol: _ZN4demo4growEi', 'a.so: undefined symbol: _ZN4demo4growEab'],
    [
      'bound',
      "app: p.c:4: grow: Assertion `rank == 2' failed.",
      "app: p.c:4: grow: Assertion `rank == 3' failed.",
    ],
  ])('two bugs where the %s differs', (_, a, b) => {
    expect(fingerprintOfLog(a).id).not.toBe(fingerprintOfLog(b).id);
  });

  test.each([
    'Segmentation fault (core dumped)',
    'RuntimeError: CUDA error: an illegal memory access was encountered',
    'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB',
    'IndexError: list index out of range',
    "AttributeError: 'NoneType' object has no attribute 'shape'",
    "thread 'main' panicked at 'called `Option::unwrap()` on a `None` value', /rustc/library/core/src/option.rs:9:1",
    'make: *** [all] Error 2',
  ])('%s identifies nothing alone', (log) => {
    expect(fingerprintOfLog(log).specific).toBe(false);
  });
});

test('a fingerprint carries its version and its readable parts, less the frames that report a crash', () => {
  expect(
    fingerprintOf(segfault('raise', '__GI_abort', '_ZN4demo4growEv', 'demo::plan()', 'demo::run()')),
  ).toEqual({
    id: expect.stringMatching(/^v1:[0-9a-f]{16}$/),
    specific: true,
    parts: [
      { name: 'signature', value: 'host/segfault' },
      { name: 'function', value: 'demo::grow' },
      { name: 'caller', value: 'demo::plan' },
    ],
    basis: 'function',
  });
});

test('a wrapper is never specific', () => {
  const wrapper = signature('build/failed', { role: 'wrapper' });
  expect(
    fingerprintOf(failure('recipe for target pool_grow in pool.c failed', { signature: wrapper })).specific,
  ).toBe(false);
});

test('a neighbouring log line does not lend its file', () => {
  const context = ['level=INFO source=server.go:61 msg="started"'];
  expect(fingerprintOf({ ...segfault(), context }).specific).toBe(false);
});

test.each([
  ['(rank > limit), function grow, file pool.c, line 9', 'rank > limit'],
  ['(rank > 0) && (limit > 0)', '(rank > 0) && (limit > 0)'],
  ['`rank > limit`', 'rank > limit'],
])('the assertion %s reads as %s', (assertion, value) => {
  const { parts } = fingerprintOf(
    failure('', { signature: signature('host/assertion'), captures: { assertion } }),
  );
  expect(parts.at(-1)).toEqual({ name: 'assertion', value });
});
