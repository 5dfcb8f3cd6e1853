// Installs Faultline outside the checkout, from its tarball and from its git URL, and uses it as a user would.
// The git URL gives the last commit, not the working tree.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Result } from '../src/index.js';
import { withFaultline, type Faultline, type GitHub } from '../tools/loopback/index.js';

const CHECKOUT = fileURLToPath(new URL('..', import.meta.url));
const LOG = "CUDA driver error 'CUDA_ERROR_INVALID_PTX' (218): a PTX JIT compilation failed";
const SIGNATURE = 'cuda/invalid-ptx';
const LABEL = 'failure: kernel-image';
const LIBRARY_USER = `
  import { analyze, loadCatalogue } from 'faultline';
  console.log(JSON.stringify(await analyze(process.argv[1], await loadCatalogue())));`;

// Without what `npm run` adds, which would point the inner npm back at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(config_local_prefix|package_|lifecycle_)/.test(name),
  ),
);

function run(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

function checkCommands(project: string, faultline: string): void {
  const signatureIn = (json: string): unknown => (JSON.parse(json) as Result).failures[0]?.signature;
  writeFileSync(join(project, 'crash.log'), LOG);
  writeFileSync(join(project, 'issues.json'), JSON.stringify([{ number: 1, title: 'Crash', body: LOG }]));

  assert.equal(signatureIn(run(project, faultline, 'analyze', 'crash.log', '--json')), SIGNATURE);
  assert.equal(signatureIn(run(project, faultline, 'replay', 'issues.json', '--json')), SIGNATURE);
  assert.equal(
    signatureIn(run(project, process.execPath, '--input-type=module', '-e', LIBRARY_USER, LOG)),
    SIGNATURE,
  );
  run(project, faultline, 'replay', 'issues.json', '--html', 'report.html');
  assert.match(readFileSync(join(project, 'report.html'), 'utf8'), /CUDA_ERROR_INVALID_PTX/);
}

async function checkServing(github: GitHub, server: Faultline): Promise<void> {
  const repository = github.createRepository('acme/kernels');
  github.install(repository);
  const issue = repository.openIssue({ title: 'Crash', body: LOG });
  await server.settled();
  assert.ok(issue.labels.includes(LABEL), `The issue did not get "${LABEL}". The log:\n${server.log}`);
}

const scratch = mkdtempSync(join(tmpdir(), 'faultline-package-'));
try {
  run(CHECKOUT, 'npm', 'pack', '--loglevel=error', '--pack-destination', scratch);
  const commit = run(CHECKOUT, 'git', 'rev-parse', 'HEAD').trim();
  const sources = {
    tarball: join(scratch, ...readdirSync(scratch)),
    git: `git+${pathToFileURL(CHECKOUT).href.replace(/\/$/, '')}#${commit}`,
  };
  for (const [name, source] of Object.entries(sources)) {
    const project = join(scratch, name);
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "private": true }');
    run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error', source);
    const faultline = join(project, 'node_modules/.bin/faultline');
    checkCommands(project, faultline);
    await withFaultline(checkServing, { main: faultline });
    console.log(`Installed from ${name}: it analyses, replays, reports, serves and imports.`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
