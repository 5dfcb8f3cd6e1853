import { existsSync, readFileSync } from 'node:fs';

export type PrebuiltName = 'catalogue' | 'knowledge';

/**
 * Data that the build has parsed and checked, so that a command starts without YAML and zod. It lies beside the
 * bundles, so the tests and tools, which run from source, get null.
 */
export function readPrebuilt(name: PrebuiltName): unknown {
  const file = new URL(`../prebuilt/${name}.json`, import.meta.url);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : null;
}
