import type { Settings } from '../../settings/settings.js';
import { givenLabels, labelFamilies } from './labels.js';
import type { IssueEvent, Snapshot } from '../snapshot.js';
import { includesName } from '../../analysis/thread.js';

/** Who put each label on an issue, and which ones people took off. */
export interface LabelHistory {
  ours: string[];
  theirs: string[];
  /** Labels never to add again: those in `removed`, and those that we added and are now gone. */
  rejected: string[];
  /**
   * Labels that an event shows a person removed. Absence alone may mean a renamed or deleted label, or a stale read.
   */
  removed: string[];
}

/**
 * GitHub's events are the authority, since they hold through lost replies and missed deliveries.
 * They can lag behind a write, so what we remember answers where they are silent.
 */
export function readLabelHistory(
  { thread: { labels: present }, events, remembered, settings }: Snapshot,
  { retriagedAt, askedAt }: { retriagedAt: number; askedAt: number },
): LabelHistory {
  const lastEvents = new Map<string, IssueEvent>();
  for (const event of events) if (event.label !== null) lastEvents.set(event.label.toLowerCase(), event);

  const isOurs = (label: string): boolean => {
    const event = lastEvents.get(label.toLowerCase());
    const isRemembered = includesName(remembered.addedLabels, label);
    // One that a maintainer has renamed is theirs from then on.
    return event?.type === 'labeled'
      ? event.isOurs && (isRemembered || includesName(givenLabels(settings), label))
      : isRemembered;
  };
  const liftedAt = (label: string): number =>
    Math.max(retriagedAt, includesName([settings.labels.needs_info || ''], label) ? askedAt : 0);
  const removedByPeople = [...lastEvents]
    .filter(([label, event]) => event.type === 'unlabeled' && !event.isOurs && event.at > liftedAt(label))
    .map(([label]) => label);

  return {
    ours: present.filter(isOurs),
    theirs: present.filter((label) => !isOurs(label)),
    removed: removedByPeople.filter((label) => !includesName(present, label)),
    rejected: [...removedByPeople, ...remembered.addedLabels].filter(
      (label) => !includesName(present, label),
    ),
  };
}

/** The labels to add and remove. It never undoes a person's choice. */
export function planLabels(
  wanted: string[],
  { ours, theirs, rejected }: LabelHistory,
  settings: Settings,
): { add: string[]; remove: string[] } {
  const families = wanted.length > 0 && theirs.length > 0 ? labelFamilies(settings.labels) : [];
  const settledFamilies = families.filter((family) => family.some((label) => includesName(theirs, label)));
  const settled = [...ours, ...theirs, ...rejected, ...settledFamilies.flat()];
  return {
    add: wanted.filter((label) => !includesName(settled, label)),
    remove: ours.filter((label) => !includesName(wanted, label)),
  };
}
