import { redactThread } from '../../analysis/redact-thread.js';
import type { Thread, ThreadList } from '../../analysis/thread.js';

/**
 * Finds a replay's threads by number, with their secrets masked. It holds only their places in the list, since a
 * thread that is held keeps its whole analysis alive.
 */
export class NumberedThreads {
  private readonly reached = new Map<number, number>();
  private all: Map<number, number> | undefined;

  constructor(private readonly list: ThreadList) {}

  /** Where the list has an issue several times, as it changes, this says which of them stands now. */
  moveTo(number: number, place: number): void {
    this.reached.set(number, place);
  }

  get(number: number): Thread | undefined {
    const place = this.reached.get(number) ?? this.allPlaces().get(number);
    const thread = place === undefined ? undefined : this.list.at(place);
    return thread && redactThread(thread).thread;
  }

  *values(): Generator<Thread> {
    for (const number of this.allPlaces().keys()) {
      const thread = this.get(number);
      if (thread) yield thread;
    }
  }

  /** Reads the whole list, which only commands need. */
  private allPlaces(): Map<number, number> {
    return (this.all ??= new Map(Array.from(this.list, ({ number }, place) => [number, place])));
  }
}
