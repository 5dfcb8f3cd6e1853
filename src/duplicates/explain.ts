import type { Environment } from '../environment/environment.js';
import { agreementOf, partOf } from './agreement.js';
import type { Difference, Sameness } from './match.js';
import type { IssueProfile } from './profile.js';

/** The parts of a fingerprint that have a word of ours. A signature's author names the others. */
const PART_ASPECTS = ['symbol', 'assertion', 'kernel', 'pass', 'operation', 'library', 'function', 'file'];

const ENVIRONMENT_ASPECTS: [keyof Environment, string][] = [
  ['gpu', 'GPU'],
  ['driver', 'driver'],
  ['runtime', 'runtime'],
  ['compiler', 'compiler'],
  ['framework', 'framework'],
];

export function samenessOf(here: IssueProfile, there: IssueProfile): Sameness[] {
  const agreement = agreementOf(here, there);
  const [root, otherRoot] = [here.failures[0], there.failures[0]];
  if (!root || !otherRoot || (agreement !== 'same' && agreement !== 'shared')) {
    return [{ aspect: 'wording', value: null }];
  }
  const details = PART_ASPECTS.flatMap((aspect) => {
    const value = partOf(root, aspect);
    return value !== undefined && value === partOf(otherRoot, aspect) ? [{ aspect, value }] : [];
  });
  return [{ aspect: 'error', value: null }, ...details];
}

export function differencesOf(here: IssueProfile, there: IssueProfile): Difference[] {
  const differences: Difference[] = [];
  const compare = (aspect: string, ours?: string | null, theirs?: string | null): void => {
    if (ours && theirs && ours !== theirs) differences.push({ aspect, here: ours, there: theirs });
  };
  const [root, otherRoot] = [here.failures[0], there.failures[0]];
  if (root && otherRoot) {
    for (const aspect of PART_ASPECTS) compare(aspect, partOf(root, aspect), partOf(otherRoot, aspect));
  }
  for (const [field, aspect] of ENVIRONMENT_ASPECTS)
    compare(aspect, here.environment[field], there.environment[field]);
  return differences;
}
