import { LRUCache } from 'lru-cache';
import { analyseThread, pastedLogIn } from '../../analysis/analyse.js';
import { speaksOfFixVersion } from '../../analysis/environment/fix-claims.js';
import { isByReporter, type Author, type Thread, type ThreadComment } from '../../analysis/thread.js';
import { namedOriginal } from '../../duplicates/issue-facts.js';
import { canTriage } from '../../github/read-repository.js';
import type { Configuration } from '../configuration.js';
import type { Host } from '../host.js';

const MOST_LOOKUPS = 3;

const roles = new LRUCache<string, boolean>({ max: 10_000, ttl: 10 * 60_000 });

/**
 * GitHub shows an organisation's private members as outsiders, so this looks up the authors whose role would matter.
 */
export async function withVerifiedRoles(
  host: Host,
  { settings, catalogue }: Configuration,
  shown: Thread,
): Promise<Thread> {
  const thread = settings.skip.team_members
    ? { ...shown, byMaintainer: await isMaintainer(host, shown.author) }
    : shown;
  const wouldCount = (comment: ThreadComment): boolean =>
    (thread.state !== 'open' && namedOriginal(comment) !== null) ||
    (thread.state === 'completed' && speaksOfFixVersion(comment.body)) ||
    (!isByReporter(comment, thread) &&
      analyseThread(thread, catalogue).failures.length === 0 &&
      pastedLogIn(comment, catalogue) !== null);

  const members = new Set<ThreadComment>();
  const doubtful = thread.comments.filter((comment) => !comment.byMaintainer && wouldCount(comment));
  for (const comment of doubtful.slice(0, MOST_LOOKUPS)) {
    if (await isMaintainer(host, comment.author)) members.add(comment);
  }
  if (members.size === 0) return thread;
  const comments = thread.comments.map((one) => (members.has(one) ? { ...one, byMaintainer: true } : one));
  return { ...thread, comments };
}

async function isMaintainer({ github, repository }: Host, { login, isBot }: Author): Promise<boolean> {
  if (login === null || isBot) return false;
  const key = `${repository.id}:${login}`;
  const known = roles.get(key);
  if (known !== undefined) return known;
  const role = await canTriage(github, login);
  roles.set(key, role);
  return role;
}
