import { describe, expect, test } from '@jest/globals';
import { parseBuildVersion } from '../../src/analysis/environment/build-version.js';
import { FixCheck } from '../../src/duplicates/fix-check.js';
import { fixStandingOf } from '../../src/duplicates/fix-standing.js';
import type { Fix } from '../../src/duplicates/fix.js';
import { parseExport } from '../../tools/parse-export.js';
import { settingsOrDefaults } from '../../src/settings/parse.js';
import { fenced } from '../support/reports.js';

const CLOSED_AT = Date.parse('2025-12-05T12:00:00Z');

/** From "1.3", "1.2.5 1.3.1" or "ROCm 6.1". */
function claimed(words: string, more: Partial<Fix> = {}): Fix {
  const parts = words.split(' ').filter(Boolean);
  const product = /^\D+$/.test(parts[0] ?? '') ? parts.shift()! : null;
  return { product, versions: parts, isFirst: true, commit: null, lackedBy: null, ...more };
}

describe('a build against a fix', () => {
  const standing = (build: string, fix: Fix) => fixStandingOf(parseBuildVersion(build)!, fix, CLOSED_AT);

  test.each([
    ['7.11.0a20251201', '7.11.0a20251205', 'lacks'],
    ['7.11.0a20251205', '7.11.0a20251205', 'has'],
    ['7.12', '7.11.0a20251205', 'has'],
    ['7.11.0', '7.11.0a20251205', 'has'],
    ['7.9.0rc20251001', '7.11.0a20251205', 'lacks'],
    ['7.11', '7.11.0a20251205', 'unknown'],
    ['7.11.0 nightly', '7.11.0a20251205', 'unknown'],
    ['7.10.0a20251210', '7.11.0a20251205', 'unknown'],
    ['7.11.0a20251201', '7.11.0', 'lacks'],
    ['7.11.0a20251220', '7.11.0', 'unknown'],
    ['1.9.0', '1.10.0', 'lacks'],
    ['1.3', 'v1.3.0', 'has'],
    ['1.3.2', '1.3', 'has'],
    ['1.3', '1.3.2', 'unknown'],
    ['1.3.0rc1', '1.3.0', 'lacks'],
    ['1.3.0-rc2', '1.3.0rc1', 'has'],
    ['1.3.0b2', '1.3.0rc1', 'lacks'],
    ['0.4.4', '0.4.4.post1', 'lacks'],
    ['0.4.4.post3', '0.4.4.post1', 'has'],
    ['1.3.0.dev0', '1.3.0', 'unknown'],
    ['1.2.0-dev', '1.3.0', 'lacks'],
    ['22.0.0git', 'llvmorg-22.1.0', 'unknown'],
    ['22.0.0git', '21.1.5', 'unknown'],
    ['22.0.0git', '20.1.5', 'has'],
    ['20.0.0git', '21', 'lacks'],
    ['21', '21.1.3', 'unknown'],
    ['b4566', 'b4567', 'lacks'],
    ['4600', 'b4567', 'has'],
    ['b999', 'b4567', 'lacks'],
    ['1.2.0', 'b4567', 'unknown'],
    ['2024.1', '1.3', 'unknown'],
    ['12.4', '0.4.5', 'unknown'],
    ['1.2.6', '1.2.5 1.3.1', 'has'],
    ['1.3.0', '1.2.5 1.3.1', 'lacks'],
    ['1.4.0', '1.2.5 1.3.1', 'has'],
  ])('%s, fixed in %s: %s', (build, fix, expected) => {
    expect(standing(build, claimed(fix))).toBe(expected);
  });

  test.each<[string, string, Partial<Fix>, string]>([
    ['1.2.0', '', { lackedBy: 'v1.2.0' }, 'lacks'],
    ['1.2.1', '', { lackedBy: 'v1.2.0' }, 'unknown'],
    ['1.2.0', '', {}, 'unknown'],
    ['1.2.0', 'v1.9.0', { isFirst: false }, 'unknown'],
    ['1.9.0', 'v1.9.0', { isFirst: false }, 'has'],
    ['1.3.0', 'v1.2.5', { lackedBy: 'v1.3.0' }, 'unknown'],
    ['1.3.0a20251204', '', {}, 'lacks'],
    ['1.3.0a20251205', 'v1.3.0', {}, 'unknown'],
    ['1.3.0a20251210', 'v1.3.0', {}, 'has'],
  ])('%s, with the commit in "%s" and %j: %s', (build, heldBy, more, expected) => {
    expect(standing(build, claimed(heldBy, { commit: 'abc1234', ...more }))).toBe(expected);
  });
});

describe("a report's own version", () => {
  interface Context {
    repository?: string | null;
    original?: string;
    reply?: string;
    settings?: string;
    sister?: string;
  }

  async function read(body: string, fix: string, context: Context = {}) {
    const { repository = 'acme/tilekit', original = '', reply, settings = '', sister = null } = context;
    const comments = reply ? [{ user: 'ann', body: reply }] : [];
    const issues = [original, body].map((text, at) => ({
      number: at + 1,
      title: 'Crash',
      body: text,
      user: 'ann',
      comments: at ? comments : [],
    }));
    const { threads } = parseExport(JSON.stringify(issues), 'issues');
    const project = { repository, fields: settingsOrDefaults(settings).ask.fields };
    const check = new FixCheck(threads[1]!, project, async (number) => threads[number - 1]);
    const news = await check.newsFor({
      original: { number: 1, closedAt: CLOSED_AT, fix: claimed(fix) },
      repository: sister,
    });
    return news!.build && `${news!.build} ${news!.standing}`;
  }

  test.each([
    '### Version\n\n1.2.0',
    '### Tilekit version\n\nv1.2.0 (from pip)',
    '### Which version of TileKit are you using?\n\n`1.2.0`',
    '### Environment\n\nVersion: 1.2.0',
    '- **Version:** 1.2.0\n- Python version: 3.11.2\n- CUDA version: 12.4',
    '| tilekit | 1.2.0 |',
    fenced('numpy 1.26.4\ntilekit-extras 1.9.0\ntilekit 1.2.0'),
    fenced('Name: tilekit\nVersion: 1.2.0'),
    'docker run acme/tilekit:v1.2.0-cu124',
    'It crashes on v1.2.0.',
    'Tilekit 1.1.0 worked, but tilekit 1.2.0 crashes.',
    'Last good version: 1.1.0\nVersion: 1.2.0',
    'Tilekit version: 1.2\n\nInstalled tilekit-1.2.0.tar.gz\nTilekit version: 1.2.0',
  ])('%j', async (body) => {
    expect(await read(body, '1.3.0')).toBe('1.2.0 lacks');
  });

  test.each([
    '### Version\n\n_No response_',
    '### Version\n\nlatest',
    'Python version: 1.2.0',
    'Version: OpenCL 1.2',
    'Version: 22.04',
    'version: 1.2 Mesa 24.0',
    fenced('Name: scipy\nVersion: 1.2.0'),
    fenced('version = "1.2.0"'),
    'The manual requires tilekit 1.2.0 or later.',
    'It crashes since tilekit 1.2.0.',
    'It crashes with tilekit 1.2.0, and on trunk.',
    'It crashes with the 1.2.0 driver.',
    'Tilekit version: 1.2.0, 1.4.0',
  ])('not in %j', async (body) => {
    expect(await read(body, '1.3.0')).toBeNull();
  });

  test.each([
    ['ROCm/TheRock', '### ROCm Version\n\n7.11.0a20251201', '7.11.0a20251205', '7.11.0a20251201 lacks'],
    ['ROCm/TheRock', '### ROCm Version\n\nROCm 7.12', '7.11.0a20251205', '7.12 has'],
    [
      'ROCm/TheRock',
      'ROCm version: 7.11\ntorch 2.9.1+rocm7.11.0a20251201',
      '7.11.0a20251205',
      '7.11.0a20251201 lacks',
    ],
    ['ROCm/TheRock', 'ROCm version: 2.9.1+rocm7.12.0a20260110', '7.11.0a20251205', '7.12.0a20260110 has'],
    ['ROCm/TheRock', 'ROCm version: 6.4.0\ntorch 2.9.1+rocm7.12.0a20260110', '7.11.0a20251205', null],
    ['ROCm/ROCm', 'See /opt/rocm-6.0.2/lib and tensorflow-rocm 2.13', '6.1', '6.0.2 lacks'],
    ['llvm/llvm-project', 'Ubuntu clang version 18.1.3 (1ubuntu1)', 'LLVM 19', '18.1.3 lacks'],
    ['llvm/llvm-project', 'Program arguments: /usr/bin/clang-20 -cc1', '19.1.0', '20 has'],
    ['llvm/llvm-project', 'Apple clang version 16.0.0', '19.1.0', null],
    ['llvm/llvm-project', 'It goes back to clang-16.', '19.1.0', null],
    [
      'ggml-org/llama.cpp',
      '### Name and Version\n\n$ llama-cli --version\nversion: 4524 (0a1b2c3d)',
      'b4567',
      '4524 lacks',
    ],
    ['ggml-org/llama.cpp', 'main: build = 4600 (0a1b2c3d)', 'b4567', '4600 has'],
    ['ggml-org/llama.cpp', 'I unpacked llama-b4500-bin-win-x64.zip', 'b4567', 'b4500 lacks'],
    ['ggml-org/llama.cpp', 'version: 1 (0a1b2c3d)', 'b4567', null],
    ['ggml-org/llama.cpp', 'Version: 22631', 'b4567', null],
    ['golang/go', 'go version go1.21.3 linux/amd64', 'Go 1.22', '1.21.3 lacks'],
    ['acme/tilekit', 'ROCm version: 6.0.2\nVersion: 6.3', 'ROCm 6.1', '6.0.2 lacks'],
    ['acme/tilekit', 'Version: 2.5.0', 'PyTorch 2.4', null],
    ['acme/tilekit', 'ROCm version: 7.11.0a20251201', '7.11.0a20251205', '7.11.0a20251201 lacks'],
    [null, 'Version: 1.2.0', 'Tilekit 1.3', '1.2.0 lacks'],
  ])('%s: %j, fixed in %s', async (repository, body, fix, expected) => {
    expect(await read(body, fix, { repository })).toBe(expected);
  });

  test.each([
    [null, 'Tilekit version', '1.2.0 lacks'],
    ['acme/kernels', 'Tilekit version', '1.2.0 lacks'],
    [null, 'ROCm version', '1.2.0 lacks'],
    ['ROCm/hipify', 'ROCm version', '1.2.0 lacks'],
    ['acme/kernels', 'ROCm version', null],
    [null, 'Driver version', null],
  ])(
    'in %s, the original\'s "%s" just before the fix may name the project',
    async (repository, label, expected) => {
      expect(await read(`${label}: 1.2.0`, '1.3.0', { repository, original: `${label}: 1.1.0` })).toBe(
        expected,
      );
    },
  );

  test("two products that fit the fix are no guide to the project's name", async () => {
    const body = 'Tilekit version: 1.2.0\nGridkit version: 1.1.0';
    expect(await read(body, '1.3.0', { repository: null, original: body })).toBeNull();
  });

  test.each([
    ['I upgraded, and it still crashes on 1.4.0.', '1.4.0 has'],
    ['Same error with tilekit 1.3.0', '1.3.0 has'],
    ['Upgraded to tilekit 1.4.0 and it works now.', '1.2.0 lacks'],
    ["I'll try tilekit 1.4.0 tomorrow.", '1.2.0 lacks'],
  ])('after the reply "%s"', async (reply, expected) => {
    expect(await read('Version: 1.2.0', '1.3.0', { reply })).toBe(expected);
  });

  test("the project's own field counts, unless it is for another's product", async () => {
    const field = (id: string, name: string) => `{ id: ${id}, name: ${name}, pattern: '${id} rev (\\S+)' }`;
    const settings = `ask: { fields: [${field('py', 'Python version')}, ${field('tk', 'Toolbox version')}] }`;
    expect(await read('py rev 1.0.1\ntk rev 1.4.0\nVersion: 1.2.0', '1.3.0', { settings })).toBe('1.4.0 has');
    expect(await read('py rev 1.0.1', '1.3.0', { settings })).toBeNull();
  });

  test("a sister's fix is compared only with a version that names the sister", async () => {
    const sister = 'acme/gridkit';
    expect(await read('Version: 1.2.0\nTilekit 1.2.0', '1.3.0', { sister })).toBeNull();
    expect(await read('Version: 1.2.0\nGridkit 1.4.0', '1.3.0', { sister })).toBe('1.4.0 has');
  });
});
