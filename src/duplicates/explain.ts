import type { Environment } from '../analysis/environment/environment.js';
import { isSameVersion, runtimeName } from '../analysis/environment/versions.js';
import { BUILD_KINDS } from '../analysis/logs/vocabulary.js';
import { partOf } from './agreement.js';
import { haveOtherCallers, type Comparison } from './comparison.js';
import { traceOf } from './marks.js';
import type { Difference, Sameness } from './match.js';
import type { IssueProfile } from './profile.js';

/** The fingerprint parts that a comment may name. Other parts have names that a signature's author chose. */
const PART_ASPECTS = ['symbol', 'assertion', 'kernel', 'pass', 'operation', 'library', 'function', 'file'];

/** A kernel module's 6.8.5, Mesa's 24.1 and OpenCL's 3275.0 are versions of different things. */
function isSameScheme(a: string, b: string): boolean {
  return a.split('.', 1)[0]?.length === b.split('.', 1)[0]?.length;
}

function productOf(nameAndVersion: string | null): string | undefined {
  return nameAndVersion?.split(' ', 1)[0];
}

function runtimeOf({ vendor, runtime }: Environment): string | null {
  return runtime && runtimeName(vendor, runtime);
}

function sharedError(here: IssueProfile, { there, agreement }: Comparison): Sameness[] {
  const [root, otherRoot] = [here.failures[0], there.failures[0]];
  if (!root || !otherRoot || (agreement !== 'same' && agreement !== 'shared')) return [];
  const details = PART_ASPECTS.flatMap((aspect) => {
    const value = partOf(root, aspect);
    return value !== undefined && value === partOf(otherRoot, aspect) ? [{ aspect, value }] : [];
  });
  if (agreement === 'same') return [{ aspect: 'error', value: null }, ...details];
  return partOf(root, 'signature') === partOf(otherRoot, 'signature')
    ? [{ aspect: 'kind of error', value: null }, ...details]
    : [{ aspect: 'accompanying error', value: null }];
}

/** The evidence shown for a match. Similar wording is mentioned only if there is nothing stronger. */
export function samenessOf(here: IssueProfile, comparison: Comparison): Sameness[] {
  const { tests, frame, names, isSameText } = comparison;
  const same = sharedError(here, comparison);
  const add = (aspect: string, value: string | null | undefined): void => {
    if (value && !same.some((known) => known.value?.includes(value))) same.push({ aspect, value });
  };
  add('test', tests[0]);
  add('frame', frame);
  if (isSameText && same.length === 0) same.push({ aspect: 'text', value: null });
  else if (same.every(({ value }) => value === null)) add('name', names[0]);
  return same.length > 0 ? same : [{ aspect: 'wording', value: null }];
}

export function differencesOf(here: IssueProfile, there: IssueProfile): Difference[] {
  const differences: Difference[] = [];
  const compare = (aspect: string, ours?: string | null, theirs?: string | null): void => {
    if (ours && theirs && !isSameVersion(ours, theirs))
      differences.push({ aspect, here: ours, there: theirs });
  };
  const [root, otherRoot] = [here.failures[0], there.failures[0]];
  if (root && otherRoot && partOf(root, 'signature') === partOf(otherRoot, 'signature')) {
    for (const aspect of PART_ASPECTS) compare(aspect, partOf(root, aspect), partOf(otherRoot, aspect));
  }
  const [trace, otherTrace] = [traceOf(here.failures), traceOf(there.failures)];
  if (differences.length === 0 && haveOtherCallers(trace, otherTrace)) {
    const firstOwn = (frames: string[], others: string[]): string | undefined =>
      frames.find((frame) => !others.includes(frame));
    compare('frame', firstOwn(trace, otherTrace), firstOwn(otherTrace, trace));
  }

  // A log names many versions in passing, so only those that can bear on this error are worth the risk of a misreading.
  const [ours, theirs] = [here.environment, there.environment];
  if (root && BUILD_KINDS.includes(root.kind)) {
    if (productOf(ours.compiler) === productOf(theirs.compiler))
      compare('compiler', ours.compiler, theirs.compiler);
  } else if (root && (root.kind !== 'other' || partOf(root, 'status') !== undefined)) {
    // One chip has several names.
    if (ours.architecture === null || ours.architecture !== theirs.architecture)
      compare('GPU', ours.gpu, theirs.gpu);
    if (ours.vendor === theirs.vendor && isSameScheme(ours.driver ?? '', theirs.driver ?? ''))
      compare('driver', ours.driver, theirs.driver);
    const runtime = runtimeOf(ours);
    if (runtime && runtime === runtimeOf(theirs)) compare(runtime, ours.runtime, theirs.runtime);
  }
  return differences;
}
