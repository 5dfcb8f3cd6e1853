import { tally, type Example } from './examples.js';
import { LabelHistory } from './history.js';
import { isSubjectLabel } from './label-names.js';
import { mineRules, type MinedRules } from './mine-rules.js';
import { adaptOwnLabels, type OwnLabels } from './own-labels.js';
import { proposeVersionField, type VersionField } from './version-field.js';

/** All that `init` draws from a tracker's history. */
export interface Draft extends MinedRules {
  issues: number;
  /** How many issues have a subject label, which is one that says what the issue is about. */
  labelled: number;
  own: OwnLabels;
  versionField: VersionField | null;
  /** The project's labels that got no rule or mapping, grouped by the reason, commonest first. */
  leftOut: Record<'workflow' | 'outOfUse' | 'noRule', string[]>;
}

/** `examples` come oldest first. `allLabels` are the repository's, in use or not, where they are known. */
export function draftSettings(
  examples: Example[],
  repositoryUrl: string | null,
  allLabels: string[] = [],
): Draft {
  const history = new LabelHistory(examples);
  const own = adaptOwnLabels(history, allLabels);
  const given = (label: string): number[] =>
    [...own.kinds, ...own.vendors].flatMap((each) =>
      each.fate === 'mapped' && each.label === label ? each.issues : [],
    );
  const { rules, nearMisses } = mineRules(history, given);

  const shown = new Set([...rules, ...nearMisses, ...Object.values(own.named)].map((each) => each?.label));
  const leftOut: Draft['leftOut'] = { workflow: [], outOfUse: [], noRule: [] };
  for (const [label] of tally(examples.flatMap(({ labels }) => labels))) {
    if (shown.has(label) || given(label).length > 0) continue;
    leftOut[!isSubjectLabel(label) ? 'workflow' : history.isOutOfUse(label) ? 'outOfUse' : 'noRule'].push(
      label,
    );
  }
  return {
    issues: examples.length,
    labelled: history.judged.length,
    own,
    rules,
    nearMisses,
    versionField: proposeVersionField(examples, repositoryUrl),
    leftOut,
  };
}
