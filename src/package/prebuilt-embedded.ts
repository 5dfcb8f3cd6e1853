import type { PrebuiltName } from './prebuilt.js';

/** The build defines this, as the text of each file. */
declare const PREBUILT_JSON: Record<PrebuiltName, string>;

/** Stands in for `prebuilt.ts` in the Action's bundle, which has no files beside it. */
export function readPrebuilt(name: PrebuiltName): unknown {
  return JSON.parse(PREBUILT_JSON[name]);
}
