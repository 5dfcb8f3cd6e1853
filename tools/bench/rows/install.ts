import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fetchDescriptions } from '../../loopback/conformance/published.js';
import type { Figure } from '../figure.js';

const NODE_MODULES = fileURLToPath(new URL('../../../node_modules', import.meta.url));
const BLOCK_BYTES = 512;

/** As `du` counts, where a small file takes a whole block. */
function bytesOnDisk(path: string): number {
  const stats = lstatSync(path);
  const inside = stats.isDirectory() ? readdirSync(path) : [];
  return inside.reduce((sum, name) => sum + bytesOnDisk(join(path, name)), stats.blocks * BLOCK_BYTES);
}

export async function* install(): AsyncGenerator<Figure> {
  fetchDescriptions();
  yield {
    measured: {
      name: "node_modules for development, with GitHub's descriptions",
      value: bytesOnDisk(NODE_MODULES) / 1e6,
      unit: 'MB',
    },
    target: { atMost: 350 },
  };
}
