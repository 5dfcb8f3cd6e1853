import { hash } from 'node:crypto';
import { includesName, type Author, type Thread } from '../analysis/thread.js';
import type { Overrides } from './overrides.js';
import type { LastDecision } from './remembered.js';
import type { Snapshot } from './snapshot.js';

/**
 * All that may change a decision, other issues aside. Nothing here depends on the release, so an upgrade alone
 * rewrites nothing. A new field changes every hash: leave it undefined wherever it does not apply.
 */
interface Inputs {
  /** The thread, with only the labels that `ask.on_labels` and `ask.skip_labels` name. */
  thread: Thread;
  settingsText: string;
  askedAt: number;
  retriagedAt: number;
  linksWithdrawn: boolean;
  mayComment: boolean;
}

/** Copies each field by name, so that a field added to `Thread` later does not change the hash. */
function inputsOf(thread: Thread, { settings, settingsText }: Snapshot, overrides: Overrides): Inputs {
  const authorOf = ({ login, isBot }: Author): Author => ({ login, isBot });
  return {
    thread: {
      number: thread.number,
      title: thread.title,
      body: thread.body,
      author: authorOf(thread.author),
      byMaintainer: thread.byMaintainer,
      createdAt: thread.createdAt,
      state: thread.state,
      closedAt: thread.closedAt,
      labels: [...settings.ask.on_labels, ...settings.ask.skip_labels].filter((label) =>
        includesName(thread.labels, label),
      ),
      isPullRequest: thread.isPullRequest,
      comments: thread.comments.map(({ id, author, byMaintainer, body, createdAt }) => {
        return { id, author: authorOf(author), byMaintainer, body, createdAt };
      }),
      attachments: thread.attachments.map(({ url, text }) => ({ url, text })),
    },
    settingsText,
    askedAt: overrides.askedAt,
    retriagedAt: overrides.retriagedAt,
    linksWithdrawn: overrides.linksWithdrawn,
    mayComment: overrides.mayComment,
  };
}

/** A hash of a decision's inputs. If it equals the last decision's, that decision is reused. */
export type InputsHash = Pick<LastDecision, 'hash' | 'format1Revision'>;

export function hashInputs(thread: Thread, snapshot: Snapshot, overrides: Overrides): InputsHash {
  const { thread: content, settingsText, ...overruled } = inputsOf(thread, snapshot, overrides);
  const format1Revision = snapshot.remembered.last?.format1Revision;
  const values = [content, settingsText, format1Revision ?? 0, ...Object.values(overruled)];
  return {
    hash: hash('sha256', JSON.stringify(values)).slice(0, 24),
    format1Revision,
  };
}
