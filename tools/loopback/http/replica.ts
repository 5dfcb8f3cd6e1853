import type { Reply } from './exchange.js';

const LAGGING_ROUTE = /^GET .*\/issues\/\{issue_number\}(?:\/comments|\/events)?$/;

/** A copy of GitHub's database that is a moment behind. It knows an issue as the last read of it showed it. */
export class Replica {
  lagMs = 2000;
  private readonly replies = new Map<string, { at: number; reply: Reply }>();

  note(route: string, path: string, reply: Reply): void {
    if (LAGGING_ROUTE.test(route) && reply.status === 200) this.replies.set(path, { at: Date.now(), reply });
  }

  /** Undefined where it has caught up, and for a write, which never goes to a replica. */
  staleReply(route: string, path: string): Reply | undefined {
    const last = LAGGING_ROUTE.test(route) ? this.replies.get(path) : undefined;
    return last && Date.now() - last.at < this.lagMs ? last.reply : undefined;
  }
}
