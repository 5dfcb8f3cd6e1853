import { DEFAULT_SETTINGS } from '../settings/defaults.js';
import type { Draft } from './draft.js';
import type { Evidence } from './history.js';
import type { OwnLabel } from './label-names.js';
import type { MinedRule } from './mine-rules.js';
import { issueCount, type Mapping, type OwnLabels } from './own-labels.js';
import { comment, commentedList, indented, paragraphs, scalar } from './yaml-lines.js';

const KINDS_NAMED = 4;
const DEFAULTS = DEFAULT_SETTINGS.labels;

const PURPOSES: Record<OwnLabel, string> = {
  needs_info: 'set while a request for details is unanswered',
  duplicate: 'set on a probable duplicate, which is left open',
  regression: 'set where the same bug was closed as completed',
};

const issuesCounted = (count: number): string => `${count} issue${count === 1 ? '' : 's'}`;
const percent = (part: number, whole: number): string => `${Math.round((100 * part) / whole)}%`;

function wordEvidence({ right, judged, recentRight, recentJudged }: Evidence): string {
  // Mention the recent figure only if it differs clearly from the overall one.
  const differs = recentJudged >= 5 && Math.abs(recentRight / recentJudged - right / judged) >= 0.1;
  return `right on ${right} of ${judged}${differs ? `, lately ${recentRight} of ${recentJudged}` : ''}`;
}

/** Why there are no rules, or null where there are some. */
export function whyNoRules({ issues, labelled, rules, leftOut }: Draft): string | null {
  if (rules.length > 0) return null;
  if (issues === 0) return 'The export holds no issues, so there are no label rules to draw.';
  if (labelled > 0) return 'No word or fact foretold a label often enough to make a rule.';
  return leftOut.workflow.length > 0
    ? 'The labels in the export record only decisions and stages, so there are no label rules to draw.'
    : 'No issue in the export has a label of its subject, so there are no label rules to draw.';
}

function wordOpening({ issues, labelled }: Draft): string[] {
  const source = `Settings for Faultline, drawn by \`faultline init\` from ${issuesCounted(issues)}.`;
  const legend =
    `"Right on 46 of 50" means that a line fits 50 of the ${labelled} issues whose subject someone labelled, and ` +
    'that 46 of those have its label. Issues from before a label came into use are not counted. ' +
    'The lines were chosen on the same issues, so expect a little less on new ones.';
  return [...comment(`${source} Edit them freely.`), ...(labelled > 0 ? comment(legend) : [])];
}

function wordMapping(mapping: Mapping<string>, total: number, of: string): string[] {
  const { value, issues } = mapping;
  switch (mapping.fate) {
    case 'kept':
      return [];
    case 'says-nothing':
      return [`${value}: false # would be on ${percent(issues.length, total)} of ${of}, and say nothing`];
    case 'mapped': {
      const { label, evidence, narrower } = mapping;
      const others = narrower > 0 ? `; ${narrower} of the others have a narrower ${label} label` : '';
      return [`${value}: ${scalar(label)} # ${wordEvidence(evidence)}${others}`];
    }
    case 'shadowed': {
      const record =
        mapping.evidence.judged > 0 ? `would be ${wordEvidence(mapping.evidence)}` : 'is untried on these';
      return [`${value}: false # you have ${scalar(mapping.label)}, which ${record}`];
    }
  }
}

function under(key: string, lines: string[]): string[] {
  return lines.length > 0 ? [`${key}:`, ...indented(lines)] : [];
}

function mostOften(mappings: Mapping<string>[]): string {
  const kept = mappings.filter(({ fate }) => fate === 'kept').slice(0, KINDS_NAMED);
  const counts = kept.map(({ value, issues }) => `${value} (${issues.length})`);
  return counts.length > 0 ? ` # new labels, most often ${counts.join(', ')}` : '';
}

function wordKinds({ kinds, failures }: OwnLabels): string[] {
  const lines = kinds.flatMap((kind) => wordMapping(kind, failures, 'failures'));
  if (!kinds.some(({ value }) => value === 'other')) lines.push('other: false # would say nothing');
  return [`failure: ${scalar(DEFAULTS.failure || '')}${mostOften(kinds)}`, ...under('kinds', lines)];
}

function wordVendors({ vendors, failures, gpuOff }: OwnLabels): string[] {
  const [commonest] = vendors;
  const withVendor = issueCount(vendors);
  const theirs = new Set(vendors.flatMap((vendor) => ('label' in vendor ? vendor.label : [])));
  const reasons = {
    'one-vendor': `it would say ${commonest?.value} on ${commonest?.issues.length} of the ${withVendor} failures that name a GPU`,
    'few-gpus': `only ${withVendor} of ${failures} failures name a GPU`,
    'has-own': `you have labels of your own: ${[...theirs].join(', ')}`,
  };
  const shown = vendors.filter(({ fate }) => !gpuOff || fate === 'mapped');
  return [
    gpuOff ? `gpu: false # ${reasons[gpuOff]}` : `gpu: ${scalar(DEFAULTS.gpu || '')}${mostOften(vendors)}`,
    ...under(
      'vendors',
      shown.flatMap((vendor) => wordMapping(vendor, withVendor, 'failures that name a GPU')),
    ),
  ];
}

function wordNamed({ named }: OwnLabels): string[] {
  return (Object.keys(PURPOSES) as OwnLabel[]).map((key) => {
    const theirs = named[key];
    const origin = theirs
      ? `yours, on ${theirs.uses > 0 ? issuesCounted(theirs.uses) : 'no issue now'}`
      : 'new';
    return `${key}: ${scalar(theirs?.label ?? (DEFAULTS[key] || ''))} # ${origin}; ${PURPOSES[key]}`;
  });
}

/** A line that fits far more issues than were checked is less sure than its record looks. */
function wordUnchecked({ judged, unlabelled }: Evidence): string {
  return unlabelled > 2 * judged ? `; also fits ${unlabelled} unlabelled` : '';
}

function wordRule({ label, key, field, pattern, evidence }: MinedRule): string {
  const value = field === undefined ? scalar(pattern) : `{ ${scalar(field)}: ${scalar(pattern)} }`;
  return `- { label: ${scalar(label)}, ${key}: ${value} } # ${wordEvidence(evidence)}${wordUnchecked(evidence)}`;
}

function byName(rules: MinedRule[]): MinedRule[] {
  return rules.toSorted((one, other) => one.label.localeCompare(other.label, 'en'));
}

function wordRules(draft: Draft): string[] {
  const why = whyNoRules(draft);
  const nearMisses = byName(draft.nearMisses).map(
    (rule) => `# ${wordRule(rule)}; would find ${percent(rule.evidence.right, rule.uses)} of yours`,
  );
  const advice = 'These fell short. Uncomment one if its label was only forgotten on the other issues.';
  return [
    ...comment(why ?? 'Each rule adds its label where its pattern matches, ignoring case.'),
    draft.rules.length + nearMisses.length > 0 ? 'rules:' : 'rules: []',
    ...indented(
      paragraphs(
        byName(draft.rules).map(wordRule),
        nearMisses.length > 0 ? [...comment(advice), ...nearMisses] : [],
      ),
    ),
  ];
}

function wordLeftOut({ leftOut }: Draft): string[] {
  const reasons: [string, string[]][] = [
    ['Left to you, since they record a decision or a stage', leftOut.workflow],
    ['No rule held up for', leftOut.noRule],
    ['Not used lately', leftOut.outOfUse],
  ];
  return reasons.flatMap(([reason, names]) => (names.length > 0 ? commentedList(reason, names) : []));
}

function wordVersionField({ versionField: field, issues }: Draft): string[] {
  const none =
    'No version field: few reports give a version of your own, beyond those that Faultline asks for anyway.';
  if (!field) return issues > 0 ? comment(none) : [];
  const lines = under(
    'ask',
    under('fields', [
      `- id: ${field.id}`,
      `  name: ${scalar(field.name)}`,
      `  pattern: ${scalar(field.pattern)} # found in ${field.foundIn} of the last ${field.reports} reports`,
      ...(field.command ? [`  command: ${scalar(field.command)}`] : []),
    ]),
  );
  return field.isCustomary
    ? [
        ...comment('Your own version, to be asked of a stranger whose report of a failure lacks it.'),
        ...lines,
      ]
    : [
        ...comment(
          'Your own version. Most reports lack it, so uncommenting this would have many reporters asked.',
        ),
        ...lines.map((line) => `# ${line}`),
      ];
}

/** The text of `.github/faultline.yml`. */
export function wordSettings(draft: Draft): string {
  const { own } = draft;
  const ours = [
    ...comment(
      "Faultline's own labels, each a name or false. One that you lack is created when it is first needed.",
    ),
    ...wordKinds(own),
    ...wordVendors(own),
    ...wordNamed(own),
  ];
  const labels = under('labels', paragraphs(ours, wordRules(draft), wordLeftOut(draft)));
  return paragraphs(wordOpening(draft), labels, wordVersionField(draft)).join('\n');
}
