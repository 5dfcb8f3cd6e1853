import { lazyList, type Thread, type ThreadList } from '../../analysis/thread.js';

/** The thread at one place in the list, at one moment. */
interface Visit {
  place: number;
  moment: number;
}

/** NaN where the export gives no time, which is then before no moment. */
const timeOf = (text: string | null): number => Date.parse(text ?? '');

/** The issue just before `moment`. An export does not say when a label came, so it has none. */
function asItStood(thread: Thread, moment: number): Thread {
  const isClosed = timeOf(thread.closedAt) < moment;
  return {
    ...thread,
    comments: thread.comments.filter(({ createdAt }) => timeOf(createdAt) < moment),
    state: isClosed ? thread.state : 'open',
    closedAt: isClosed ? thread.closedAt : null,
    labels: [],
  };
}

/**
 * A tracker's history as the App would have met it. Each issue comes first as it was filed, and again, with its
 * comments and state so far, whenever it has changed before the next issue is filed. `threads` are oldest first.
 */
export function asOpened(threads: ThreadList): ThreadList {
  return lazyList(visitsOf(threads), ({ place, moment }) => {
    const thread = threads.at(place);
    return thread && asItStood(thread, moment);
  });
}

function visitsOf(threads: ThreadList): Visit[] {
  const timelines = Array.from(threads, ({ createdAt, closedAt, comments, isPullRequest }) => ({
    filedAt: timeOf(createdAt),
    changedAt: isPullRequest ? [] : [closedAt, ...comments.map((comment) => comment.createdAt)].map(timeOf),
  }));
  const changes = timelines
    .flatMap(({ filedAt, changedAt }, place) =>
      changedAt.map((time): Visit => ({ place, moment: Math.max(time, filedAt) })),
    )
    .filter(({ moment }) => !Number.isNaN(moment))
    .sort((one, other) => other.moment - one.moment);

  return timelines.flatMap(({ filedAt }, place) => {
    const changed = new Set<number>();
    for (let next = changes.at(-1); next && next.moment < filedAt; next = changes.at(-1)) {
      changed.add(next.place);
      changes.pop();
    }
    return [
      ...[...changed].map((earlier) => ({ place: earlier, moment: filedAt })),
      { place, moment: -Infinity },
    ];
  });
}
