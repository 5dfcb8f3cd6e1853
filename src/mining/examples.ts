import { analyseThread } from '../analysis/analyse.js';
import { redactThread } from '../analysis/redact-thread.js';
import type { Catalogue } from '../analysis/signatures/catalogue.js';
import type { Thread } from '../analysis/thread.js';
import { isLabelName } from '../settings/placeholders.js';
import { ruleSubjectOf, type RuleSubject } from '../triage/labels/rule-subject.js';

/** An issue as it was filed, and the labels that it has now. */
export interface Example {
  subject: RuleSubject;
  labels: string[];
  /** The reporter's login. Null for a bot, and where the export does not say. */
  author: string | null;
}

/** Drops the comments, because Faultline first sees an issue before it has any. */
export function exampleOf(thread: Thread, catalogue: Catalogue): Example {
  const filed = redactThread({ ...thread, comments: [] }).thread;
  return {
    subject: ruleSubjectOf(filed, analyseThread(filed, catalogue)),
    labels: [...new Set(thread.labels)].filter(isLabelName),
    author: thread.author.isBot ? null : thread.author.login,
  };
}

/** How often each value occurs, the commonest first. */
export function tally<Value>(values: Iterable<Value>): [Value, number][] {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((one, other) => other[1] - one[1]);
}
