import { KINDS, VENDORS, type Kind, type Vendor } from '../analysis/logs/vocabulary.js';
import { readKnowledge } from '../knowledge/knowledge.js';
import { isLabelName } from '../settings/placeholders.js';
import type { Belief } from './clue.js';
import { tally } from './examples.js';
import { isReliable, type Evidence, type LabelHistory } from './history.js';
import {
  closenessTo,
  isNarrower,
  isSubjectLabel,
  subjectsOf,
  topicOf,
  type OwnLabel,
} from './label-names.js';

const { ours: limits, rules } = readKnowledge('mining');

/** What becomes of our label for one kind or one vendor. */
export type Mapping<Value> = { value: Value; issues: number[] } & (
  | { fate: 'kept' | 'says-nothing' }
  /**
   * `shadowed`: the project has a label for this but uses it differently, so ours is turned off to avoid having two.
   */
  | { fate: 'mapped' | 'shadowed'; label: string; evidence: Evidence; narrower: number }
);

export interface OwnLabels {
  failures: number;
  /** The kinds that occur in the tracker, commonest first. */
  kinds: Mapping<Kind>[];
  vendors: Mapping<Vendor>[];
  /** Why `gpu: {vendor}` would say nothing here, if so. */
  gpuOff: 'one-vendor' | 'few-gpus' | 'has-own' | null;
  named: Record<OwnLabel, { label: string; uses: number } | null>;
}

/** A mapping labels every issue of a kind, while a rule can pick the sure ones, so it needs a higher precision. */
function isReliableMapping(evidence: Evidence, belief: Belief): boolean {
  return isReliable(evidence, belief) && evidence.precision >= limits.least_precision_to_map;
}

/** The issues that have a narrower label in place of this one, such as `crash-on-invalid` for `crash`. */
function narrowerThan(label: string, issues: number[], { examples }: LabelHistory): number[] {
  return issues.filter((issue) => {
    const labels = examples[issue]?.labels ?? [];
    return (
      !labels.includes(label) && labels.some((other) => isSubjectLabel(other) && isNarrower(other, label))
    );
  });
}

function mapped<Value extends Kind | Vendor>(
  key: 'kind' | 'vendor',
  value: Value,
  issues: number[],
  history: LabelHistory,
): Mapping<Value> {
  const isNamed = (label: string): boolean =>
    topicOf(label) === topicOf(value) ||
    subjectsOf(label).some((subject) => subject[key]?.some((known) => known === value));
  const options = [...history.issuesByLabel.keys()]
    .filter((label) => !history.isOutOfUse(label))
    .map((label) => ({ label, evidence: history.evidence(label, issues) }))
    .sort((one, other) => other.evidence.right - one.evidence.right);
  const named = options.filter(({ label }) => isNamed(label));

  for (const { label, evidence } of named) {
    const refined = new Set(narrowerThan(label, issues, history));
    // Where the special cases are the usual choice, the broad label is not the project's word for this.
    const narrower = refined.size <= evidence.right ? refined.size : 0;
    const counted =
      narrower > 0
        ? history.evidence(
            label,
            issues.filter((issue) => !refined.has(issue)),
          )
        : evidence;
    if (isReliableMapping(counted, rules.named.fact) && history.isDistinctive(label, evidence))
      return { value, issues, fate: 'mapped', label, evidence, narrower };
  }
  // A label with an unrelated name is accepted only if it is seldom used for anything else.
  const fitting = options.find(
    ({ label, evidence }) =>
      evidence.right >= history.usesOf(label) * limits.least_recall_to_map &&
      isReliableMapping(evidence, history.beliefInFound(label, 'fact', KINDS.length)) &&
      history.isDistinctive(label, evidence, KINDS.length),
  );
  const best = fitting ?? named[0];
  return best
    ? { value, issues, fate: fitting ? 'mapped' : 'shadowed', ...best, narrower: 0 }
    : { value, issues, fate: 'kept' };
}

function mappings<Value extends Kind | Vendor>(
  key: 'kind' | 'vendor',
  values: readonly Value[],
  history: LabelHistory,
): Mapping<Value>[] {
  return values
    .map((value) => {
      // Both labels go only on an issue that shows a failure.
      const issues = history.where(({ subject }) => subject.kind.length > 0 && subject[key].includes(value));
      return mapped(key, value, issues, history);
    })
    .filter(({ issues }) => issues.length > 0)
    .sort((one, other) => other.issues.length - one.issues.length);
}

/** The project's own word for a label of ours: the closest in meaning, then the most used. */
function namedLike(own: OwnLabel, history: LabelHistory, allLabels: string[]): OwnLabels['named'][OwnLabel] {
  const used = new Map(tally(history.examples.flatMap(({ labels }) => labels)));
  // Unused labels count too, since one like `needs-info` is removed again. `duplicate` does not: GitHub creates it by
  // default.
  const unused = allLabels.filter((label) => !used.has(label) && label !== 'duplicate' && isLabelName(label));
  const [best] = [...used, ...unused.map((label) => [label, 0] as const)]
    .map(([label, uses]) => ({ label, uses, closeness: closenessTo(own, label) }))
    .filter(({ label, closeness }) => closeness >= 0 && !history.isOutOfUse(label))
    .sort((one, other) => Math.sign(other.uses) - Math.sign(one.uses) || one.closeness - other.closeness);
  return best ? { label: best.label, uses: best.uses } : null;
}

export function issueCount(mappings: Mapping<unknown>[]): number {
  return mappings.reduce((sum, { issues }) => sum + issues.length, 0);
}

function whyGpuIsOff(vendors: Mapping<Vendor>[], failures: number): OwnLabels['gpuOff'] {
  const withVendor = issueCount(vendors);
  if (failures < limits.least_failures) return null;
  if (withVendor < failures * limits.least_with_vendor) return 'few-gpus';
  const nearlyAll = withVendor * limits.nearly_all;
  if ((vendors[0]?.issues.length ?? 0) >= nearlyAll) return 'one-vendor';
  return issueCount(vendors.filter(({ fate }) => fate !== 'kept')) >= nearlyAll ? 'has-own' : null;
}

/** Turns off labels that tell nothing: one that most issues would get, and `failure: other`. */
function withoutUninformative<Value>(all: Mapping<Value>[], most: number, empty?: Value): Mapping<Value>[] {
  const total = issueCount(all);
  return all.map((mapping) => {
    const isOnMost = total >= limits.least_failures && mapping.issues.length > total * most;
    return mapping.fate === 'kept' && (isOnMost || mapping.value === empty)
      ? { ...mapping, fate: 'says-nothing' }
      : mapping;
  });
}

export function adaptOwnLabels(history: LabelHistory, allLabels: string[]): OwnLabels {
  const kinds = mappings('kind', KINDS, history);
  const vendors = mappings('vendor', VENDORS, history);
  const failures = issueCount(kinds);
  return {
    failures,
    kinds: withoutUninformative(kinds, limits.most_of_one_kind, 'other'),
    vendors: withoutUninformative(vendors, limits.most_of_one_vendor),
    gpuOff: whyGpuIsOff(vendors, failures),
    named: {
      needs_info: namedLike('needs_info', history, allLabels),
      duplicate: namedLike('duplicate', history, allLabels),
      regression: namedLike('regression', history, allLabels),
    },
  };
}
