import { copyOf } from '../analysis/logs/copy-of.js';
import type { Catalogue } from '../analysis/signatures/catalogue.js';
import type { Thread } from '../analysis/thread.js';
import { handlingOf, Scorer, type Scorecard } from '../mining/scorecard.js';
import type { Decision } from '../triage/decision.js';
import type { Replayed, Triaged } from '../triage/triaged.js';
import { findTakeovers } from './draft-takeovers.js';
import { suspectOf } from './open-duplicates.js';
import { errorsIn, isFailureReport, type ReportedIssue } from './reported-issue.js';
import { StatedFacts } from './stated-facts.js';
import { unknownErrors, type UnknownError } from './unknown-errors.js';

/** A tracker, and two replays of it. They run one after the other, so that only one index is in memory. */
export interface Replays {
  threads: Iterable<Thread>;
  /** Those that an export names outside its threads. */
  originals?: ReadonlyMap<number, number> | undefined;
  /** The threads come from the App's own store. */
  isInstalled: boolean;
  /** With the repository's own signatures. */
  catalogue: Catalogue;
  /** Whole threads, with all that people have decided since: what there is to clean up today. */
  asTheyStand: () => AsyncIterable<Replayed>;
  /** Opening posts alone: what Faultline would have done. */
  asOpened: () => AsyncIterable<Triaged>;
}

/** All that the page shows. */
export interface Survey {
  isInstalled: boolean;
  /** Oldest first. */
  issues: ReportedIssue[];
  unknown: UnknownError[];
  facts: StatedFacts;
  scorecard: Scorecard;
}

export async function surveyTracker(replays: Replays): Promise<Survey> {
  const { threads, isInstalled, catalogue } = replays;
  // This replay makes the more garbage and keeps the less, so it goes first, while little else is in memory.
  const { decisions, facts, scorecard } = await judgeAsOpened(replays);
  const issues = await issuesAsTheyStand(replays, isInstalled ? new Map<number, Decision>() : decisions);

  const all = [...issues.values()];
  const unknown = unknownErrors(all.filter(isFailureReport));
  for await (const { error, number } of findTakeovers(unknown, threads, catalogue)) {
    const issue = issues.get(number);
    if (issue) error.takeovers.push(issue);
  }
  return { isInstalled, issues: all, unknown, facts, scorecard };
}

async function judgeAsOpened({
  asOpened,
  threads,
  originals,
}: Replays): Promise<Pick<Survey, 'facts' | 'scorecard'> & { decisions: Map<number, Decision> }> {
  const decisions = new Map<number, Decision>();
  const scorer = new Scorer(threads, originals);
  const facts = new StatedFacts();
  for await (const { thread, analysis, matches, decision } of asOpened()) {
    if (thread.isPullRequest) continue;
    decisions.set(thread.number, copyOf(decision));
    scorer.add(thread.number, decision.labels, matches);
    facts.add(analysis, decision);
  }
  return { decisions, facts, scorecard: scorer.scorecard() };
}

/** `decisions` take the place of the replay's own. */
async function issuesAsTheyStand(
  { asTheyStand, originals }: Replays,
  decisions: Map<number, Decision>,
): Promise<Map<number, ReportedIssue>> {
  const issues = new Map<number, ReportedIssue>();
  for await (const entry of asTheyStand()) {
    const { number, isPullRequest } = entry.thread;
    // The REST API lists pull requests among the issues, where they would skew every share.
    if (isPullRequest) continue;
    const decision = decisions.get(number) ?? entry.decision;
    issues.set(number, await reportedIssue({ ...entry, decision }, originals?.get(number)));
  }
  return issues;
}

async function reportedIssue(entry: Replayed, original: number | undefined): Promise<ReportedIssue> {
  const { thread, analysis, matches, decision } = entry;
  return copyOf({
    number: thread.number,
    title: thread.title,
    createdAt: thread.createdAt,
    state: thread.state,
    theirs: handlingOf(thread, original),
    ...errorsIn(analysis),
    environment: analysis.environment,
    links: matches.filter((match) => match.verdict !== 'similar'),
    suspect: await suspectOf(entry),
    decision,
  });
}
