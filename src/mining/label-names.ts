import { KINDS, VENDORS } from '../analysis/logs/vocabulary.js';
import { readKnowledge } from '../knowledge/knowledge.js';
import { DEFAULT_SETTINGS } from '../settings/defaults.js';
import { kindLabel, vendorLabel } from '../triage/labels/labels.js';

const { subject_categories, workflow, ours, subjects } = readKnowledge('labels');

/** A label's category prefix, such as `area: `, `kind/`, `A-` or `OS-`. */
const CATEGORY =
  /^(?:[^:/]{1,20}(?::+|\/)\s*|[A-Z]{1,2}-|(?:area|arch|os|kind|type|component|topic|platform)[-_])/;

const asWords = (pattern: string): RegExp => new RegExp(`(?:^| )(?:${pattern})(?: |$)`);
const WORKFLOW = Object.values(workflow).flat().map(asWords);
const SUBJECTS = subjects.map((subject) => ({ subject, name: new RegExp(`^(?:${subject.name})$`) }));
const DEFAULT_NAMES = new Set([
  ...KINDS.map((kind) => kindLabel(kind, DEFAULT_SETTINGS.labels)),
  ...VENDORS.map((vendor) => vendorLabel(vendor, DEFAULT_SETTINGS.labels)),
]);

export type OwnLabel = keyof typeof ours;
export type Subject = (typeof subjects)[number];

/** `WaitingForInfo` and `waiting-for-info` both give `waiting for info`. */
export function spelledOut(name: string): string {
  return name
    .replace(/([a-z])([A-Z][a-z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^\p{L}\d+#]+/gu, ' ')
    .trim();
}

/** What a label is about, without its category: `risc v` for `backend:RISC-V`. */
export function topicOf(label: string): string {
  return spelledOut(label.replace(CATEGORY, '')) || spelledOut(label);
}

/** A label's category and topic: `flang` and `openmp` for `flang:openmp`. */
export function namesIn(label: string): string[] {
  return [categoryOf(label), topicOf(label)].filter(Boolean);
}

/** A label's category, or an empty string if it has none. */
export function categoryOf(label: string): string {
  return spelledOut(CATEGORY.exec(label)?.[0] ?? '');
}

/** Whether `label` is a special case of `broad`, as `crash-on-invalid` is of `crash`. */
export function isNarrower(label: string, broad: string): boolean {
  return spelledOut(label).startsWith(`${spelledOut(broad)} `);
}

/** How closely the name means one of our labels: 0 is the closest, and -1 not at all. */
export function closenessTo(own: OwnLabel, label: string): number {
  if (subject_categories.includes(categoryOf(label))) return -1;
  const readings = [spelledOut(label), topicOf(label)];
  return ours[own].findIndex((pattern) => readings.some((words) => asWords(pattern).test(words)));
}

/** Whether the label marks a confirmed duplicate, unlike `possible-duplicate`. */
export function marksDuplicate(label: string): boolean {
  return closenessTo('duplicate', label) > 0;
}

/** Whether the label says what an issue is about. Others record a decision or a stage, or are Faultline's own. */
export function isSubjectLabel(label: string): boolean {
  if (subject_categories.includes(categoryOf(label))) return true;
  const readings = [spelledOut(label), ...namesIn(label)];
  return (
    !DEFAULT_NAMES.has(label) &&
    closenessTo('regression', label) < 0 &&
    !WORKFLOW.some((pattern) => readings.some((words) => pattern.test(words)))
  );
}

/** What we know of the label's subject from other trackers. */
export function subjectsOf(label: string): Subject[] {
  const topic = topicOf(label);
  return SUBJECTS.filter(({ name }) => name.test(topic)).map(({ subject }) => subject);
}
