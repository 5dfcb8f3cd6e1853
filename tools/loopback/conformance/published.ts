// GitHub's descriptions come in two packages of Octokit's, which hold every edition of GitHub and unpack to 450 MB.
// We need one file of each, so they are no dependencies: npm fetches them, and only that file is kept.
import { execFileSync, execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface Release {
  name: string;
  version: string;
  /** As a lockfile has it, and as `npm view NAME@VERSION dist.integrity` prints it. */
  integrity: string;
}

export const RELEASES = {
  openapi: {
    name: '@octokit/openapi',
    version: '24.0.0',
    integrity:
      'sha512-KIpEIm6oND1tyTT3m/xyJZVJuduifs9BKLevaIjm+MBheg4ossTzLrx2leNgJoXccoIx5SjGGH/Esu/yecjirg==',
  },
  'openapi-webhooks': {
    name: '@octokit/openapi-webhooks',
    version: '12.1.0',
    integrity:
      'sha512-Z5eDsLCUNbx1zHpZb1LNQirADqdMTvWJQ/deahi0ws+tWWnwHXB+Pr4jfmM9OrETS9Y5iW8ZRu1fdbudObhLrg==',
  },
} satisfies Record<string, Release>;

export type Source = keyof typeof RELEASES;

export const CACHE_FOLDER = fileURLToPath(
  new URL('../../../node_modules/.cache/faultline-loopback', import.meta.url),
);
const FILE_IN_PACKAGE = 'package/generated/api.github.com.json';

/** The path of a release's description of github.com, which is fetched if it is not there yet. */
export function descriptionFile({ name, version, integrity }: Release, folder = CACHE_FOLDER): string {
  const file = join(folder, `${name.replace('/', '-')}-${version}.json`);
  if (existsSync(file)) return file;

  // Unpacked aside and renamed, since test files run side by side.
  mkdirSync(folder, { recursive: true });
  const cwd = mkdtempSync(join(folder, 'fetching-'));
  try {
    // Through a shell, since npm is a script on Windows.
    execSync(`npm pack ${name}@${version} --prefer-offline --loglevel=error`, { cwd, stdio: 'pipe' });
    const [tarball = ''] = readdirSync(cwd);
    const hash = createHash('sha512').update(readFileSync(join(cwd, tarball)));
    if (`sha512-${hash.digest('base64')}` !== integrity)
      throw new Error(`${name}@${version} does not have the checksum that is pinned for it`);
    execFileSync('tar', ['-xzf', tarball, FILE_IN_PACKAGE], { cwd });
    renameSync(join(cwd, FILE_IN_PACKAGE), file);
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
  return file;
}

export function fetchDescriptions(): void {
  for (const release of Object.values(RELEASES)) descriptionFile(release);
}
