import { readKnowledge } from '../../knowledge/knowledge.js';
import type { Knowledge } from '../../knowledge/schemas.js';
import { compareVersions, majorOf, releaseOf, versionFields } from './versions.js';

export type CudaRelease = Knowledge['cuda']['releases'][number];

const { releases, floor_branches, targets } = readKnowledge('cuda');
export const CUDA_RELEASES = releases;

export function cudaRelease(version: string | null): CudaRelease | null {
  return CUDA_RELEASES.find((release) => version !== null && release.cuda === releaseOf(version)) ?? null;
}

/** The oldest driver branch that runs this release's major version. */
export function floorBranch(release: CudaRelease): number {
  return floor_branches[majorOf(release.cuda)] ?? release.branch;
}

/** A driver's branch, such as 536. Windows shows 536.23 as 31.0.15.3623. */
function branchOf(driver: string): number {
  const [first = 0, , third = 0, fourth] = versionFields(driver);
  return fourth === undefined ? first : Math.floor(((third % 10) * 10000 + fourth) / 100);
}

/** The newest release that a driver runs in full; null for a driver older or newer than the table. */
export function newestCudaFor(driver: string): CudaRelease | null {
  const branch = branchOf(driver);
  const newest = CUDA_RELEASES.at(-1);
  if (!newest || branch >= newest.branch + 5) return null;
  return CUDA_RELEASES.findLast((release) => release.branch <= branch) ?? null;
}

export function isOlderThanBranch(driver: string, branch: number): boolean {
  return branchOf(driver) < branch;
}

/** The first and last CUDA releases that can compile for a target such as `86`, `90a` or `120f`. */
export function toolkitsFor(target: string): { first: string; last: string | null } | null {
  const { first, last = null } = targets[target] ?? targets[target.replace(/[af]$/, '')] ?? {};
  if (!first) return null;
  return { first: target.endsWith('f') && compareVersions(first, '12.9') < 0 ? '12.9' : first, last };
}
