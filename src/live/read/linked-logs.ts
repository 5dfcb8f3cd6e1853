import { linkedAddresses } from '../../analysis/linked-logs.js';
import type { Excerpt } from '../../analysis/long-log.js';
import { redactThread } from '../../analysis/redact-thread.js';
import type { Catalogue } from '../../analysis/signatures/catalogue.js';
import type { Attachment, LinkRecord, Thread } from '../../analysis/thread.js';
import { NoActionsAccess } from '../../github/actions.js';
import { Unreadable } from '../../github/download.js';
import { RetryLater } from '../../github/errors.js';
import { logLinkOf, type LogLink, type RunLink } from '../../github/log-links.js';
import { updateRepository } from '../../store/repositories.js';
import type { Host } from '../host.js';
import { readGist } from './gists.js';
import { readableRepository, readJobLogs, Unfinished } from './job-logs.js';

/** The most links to read of each kind, runs and gists. */
const MOST_LINKS = 3;
/** Four tries come in quick succession and then one with each catch-up, so ten outlast an hourly rate limit. */
const MOST_FAULTS = 10;
/** How long a token that was refused for want of `actions: read` is taken to lack it. */
const RECHECK_ACCESS_AFTER_MS = 3600_000;
const RETRIAGE = /\/faultline\s+retriage/i;

/** The thread as it was last stored. */
export interface Earlier {
  thread: Thread;
  /** False for a thread that only a backfill has seen. */
  wasTriaged: boolean;
}

function logLinksIn(thread: Thread, webUrl: string): LogLink[] {
  const all = linkedAddresses(thread).flatMap((address) => logLinkOf(address, webUrl) ?? []);
  const links = [...new Map(all.map((link) => [link.url, link])).values()];
  const runs = links.filter((link) => link.kind === 'run');
  // A link to a job says which part of its run is meant.
  const meant = runs.filter(
    ({ run, job }) => job !== null || !runs.some((other) => other.run === run && other.job !== null),
  );
  return [...meant.slice(0, MOST_LINKS), ...links.filter(({ kind }) => kind === 'gist').slice(0, MOST_LINKS)];
}

function textOf({ title, body, comments }: Thread): string {
  return JSON.stringify([title, body, comments.map((comment) => comment.body)]);
}

/** Reads the links of one thread, each once. */
class LinkReader {
  private readonly isRetriaged: boolean;
  private hasNoAccess: boolean;

  constructor(
    private readonly host: Host,
    private readonly catalogue: Catalogue,
    private readonly thread: Thread,
    private readonly earlier: Earlier | undefined,
  ) {
    const seen = new Set(earlier?.thread.comments.map(({ id }) => id));
    this.isRetriaged = thread.comments.some(({ id, body }) => !seen.has(id) && RETRIAGE.test(body));
    const sinceRefusal = host.clock() - host.repository.actions_refused_at;
    this.hasNoAccess = !this.isRetriaged && Math.abs(sinceRefusal) < RECHECK_ACCESS_AFTER_MS;
  }

  async read(link: LogLink): Promise<Attachment[]> {
    const stored = this.earlier?.thread.attachments.filter(({ url }) => url === link.url) ?? [];
    const record = stored[0]?.link;
    if (record?.state === 'read')
      return link.kind === 'run' && record.isForeign ? this.keepIfStillPublic(link, stored) : stored;
    if (record?.state === 'refused' && !this.isRetriaged) return stored;
    if ((link.kind === 'run' && this.hasNoAccess) || (!record && this.isUnchangedSinceTriage()))
      return stored;

    const { url, kind } = link;
    try {
      const { excerpts, isForeign } = await this.fetch(link);
      const read: LinkRecord = { kind, state: 'read', ...(isForeign && { isForeign }) };
      return (excerpts.length > 0 ? excerpts : [{ text: '' }]).map((excerpt) => ({
        url,
        ...excerpt,
        link: read,
      }));
    } catch (err) {
      if (err instanceof RetryLater) throw err;
      // Without the permission, the issue stays just as if it had no such link.
      if (link.kind === 'run' && this.hasNoAccess) return [];
      const faults = (record?.faults ?? 0) + Number(!(err instanceof Unfinished));
      const failed: LinkRecord =
        err instanceof Unreadable || faults >= MOST_FAULTS
          ? { kind, state: 'refused' }
          : { kind, state: 'try-again', faults };
      this.host.log.info({ err, url, state: failed.state }, 'cannot read a linked log');
      return [{ url, text: null, link: failed }];
    }
  }

  /**
   * Whether the text is the same as at its last triage. A link that was skipped then, for lack of a permission
   * or in an older release, waits until someone writes. Otherwise our comment would change for no visible reason.
   */
  private isUnchangedSinceTriage(): boolean {
    const { earlier, thread } = this;
    return earlier?.wasTriaged === true && textOf(earlier.thread) === textOf(redactThread(thread).thread);
  }

  private async fetch(link: LogLink): Promise<{ excerpts: Excerpt[]; isForeign: boolean }> {
    const { host, catalogue } = this;
    if (link.kind === 'gist') return { excerpts: await readGist(host, catalogue, link), isForeign: false };
    const { fullName, isForeign } = await readableRepository(host, link);
    try {
      const excerpts = await readJobLogs(host, catalogue, { ...link, repository: fullName });
      if (host.repository.actions_refused_at > 0 && !isForeign) await this.noteRefusal(0);
      return { excerpts, isForeign };
    } catch (error) {
      if (error instanceof NoActionsAccess && !isForeign) {
        host.log.warn('linked runs are not read: grant the permission "actions: read" for that');
        this.hasNoAccess = true;
        await this.noteRefusal(host.clock());
      }
      throw error;
    }
  }

  private noteRefusal(time: number): Promise<void> {
    const { store, repository } = this.host;
    return updateRepository(store.db, repository.id, { actions_refused_at: time });
  }

  /**
   * Drops another repository's logs if it has turned private. If GitHub does not answer, the triage fails and is
   * retried.
   */
  private async keepIfStillPublic(link: RunLink, stored: Attachment[]): Promise<Attachment[]> {
    try {
      await readableRepository(this.host, link);
      return stored;
    } catch (error) {
      if (error instanceof Unreadable)
        return [{ url: link.url, text: null, link: { kind: 'run', state: 'refused' } }];
      throw error;
    }
  }
}

/** The failed jobs' logs and the gists that the reporter links to. */
export async function readLinkedLogs(
  host: Host,
  catalogue: Catalogue,
  thread: Thread,
  earlier: Earlier | undefined,
): Promise<Attachment[]> {
  const reader = new LinkReader(host, catalogue, thread, earlier);
  const logs: Attachment[] = [];
  // One after another, so that a missing permission is met once.
  for (const link of logLinksIn(thread, host.webUrl)) logs.push(...(await reader.read(link)));
  return logs;
}
