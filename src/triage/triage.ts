import { analyseThread } from '../analysis/analyse.js';
import type { Catalogue } from '../analysis/signatures/catalogue.js';
import { closedWithGroup } from './closing.js';
import { hashInputs } from './inputs.js';
import { overridesOf, threadAfterCommands } from './overrides.js';
import { plan, type Findings, type Plan } from './plan.js';
import { withNewRulings } from './rulings.js';
import type { Snapshot } from './snapshot.js';
import { findClosest, matchIssue, type Subject, type Tracker } from './tracker.js';

/** Decides which labels and comment an issue should have, and lists the writes needed. Every host calls this. */
export async function triage(
  read: Snapshot,
  { catalogue, tracker }: { catalogue: Catalogue; tracker: Tracker },
): Promise<Plan> {
  const analysis = analyseThread(read.thread, catalogue);
  const snapshot = withNewRulings(read, { analysis, closest: await findClosest(read, analysis, tracker) });
  const overrides = overridesOf(snapshot);
  const subject = { snapshot, analysis, overrides, thread: threadAfterCommands(snapshot, overrides) };

  const findings = await lookUp(subject, tracker);
  const closed = closedWithGroup(subject, findings.matches);
  return closed ? plan(closed, await lookUp(closed, tracker)) : plan(subject, findings);
}

async function lookUp(subject: Subject, tracker: Tracker): Promise<Findings> {
  const { snapshot, overrides } = subject;
  const inputs = snapshot.keepsDecision ? hashInputs(subject.thread, snapshot, overrides) : { hash: '' };
  const { last } = snapshot.remembered;
  const unchanged = snapshot.keepsDecision && last?.hash === inputs.hash ? last : null;
  const matches = await matchIssue(subject, tracker, unchanged?.matches);
  const isRegular = unchanged?.isRegular ?? (await tracker.hasRegularAuthor(subject.thread));
  return { matches, isRegular, inputs, unchanged };
}
