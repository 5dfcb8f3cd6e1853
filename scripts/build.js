// Builds dist from nothing. With --if-stale, only when its inputs have changed.
import { existsSync, rmSync } from 'node:fs';
import { hashInputs, isBuilt, markBuilt, runNode } from './checkout.js';

const COMPILER = 'node_modules/typescript/bin/tsc';

if (!process.argv.includes('--if-stale') || !isBuilt()) {
  if (!existsSync(COMPILER)) {
    console.error('Building needs the development dependencies: run `npm ci --include=dev`.');
    process.exit(1);
  }
  const inputs = hashInputs();
  rmSync('dist', { recursive: true, force: true });
  runNode(COMPILER, '-p', 'tsconfig.build.json'); // Only the library's types.
  runNode('--import=tsx', 'scripts/prebuild.ts');
  runNode('scripts/bundle.js');
  markBuilt(inputs);
}
