import type { Agreement } from './agreement.js';
import type { IssueProfile } from './profile.js';

/** The least score at which an issue is worth a look, by how the failures compare. */
export const RELATED_SCORE: Record<Agreement, number> = {
  same: 0,
  shared: 0.3,
  none: 0.8,
  conflict: Infinity,
};

/** Depends on the two issues alone, and so not on what else is indexed. */
export function isSameBug(a: IssueProfile, b: IssueProfile, agreement: Agreement): boolean {
  return agreement === 'same' && a.failures[0]?.kind === b.failures[0]?.kind;
}
