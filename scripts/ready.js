// Installs and builds whatever is missing or out of date, so that `npm start` and its like work on a fresh clone.
// With --serving, a finished build needs no development dependencies.
import { existsSync, readFileSync } from 'node:fs';
import { isBuilt, runNode } from './checkout.js';

const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined);

function isInstalled(withDevelopment) {
  return Object.entries(readJson('package-lock.json').packages).every(([path, locked]) => {
    const needed =
      path !== '' && !locked.optional && (withDevelopment || !(locked.dev || locked.devOptional));
    return !needed || readJson(`${path}/package.json`)?.version === locked.version;
  });
}

const isServing = process.argv.includes('--serving');
const built = isBuilt();
if (!isInstalled(!built || !isServing)) {
  console.error('Installing dependencies…');
  runNode(
    process.env.npm_execpath,
    'install',
    '--include=dev',
    '--no-save',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  );
}
if (!built) {
  console.error('Building…');
  runNode('scripts/build.js');
}
if (!isServing) runNode('--import=tsx', 'scripts/fetch-descriptions.ts');
