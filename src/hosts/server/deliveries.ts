import { z } from 'zod';
import { SETTINGS_PATH } from '../../github/read-repository.js';
import { repositoryRef, time, user } from '../../github/shapes.js';
import type { News, Notice } from '../../store/intake.js';
import { isReply } from '../../triage/comment/marker.js';

/** The issue actions that can change a decision. An assignment or a milestone, for example, cannot. */
const ISSUE_ACTIONS = [
  'opened',
  'edited',
  'reopened',
  'closed',
  'labeled',
  'unlabeled',
  'deleted',
  'transferred',
  'unlocked',
];
const PULL_ACTIONS = ['opened', 'edited', 'reopened'];

const paths = z.array(z.string()).default([]);
const repositories = z.array(repositoryRef).nullish();

const payloadShape = z.object({
  action: z.string().default(''),
  installation: z.object({ id: z.number(), created_at: z.unknown().optional() }).nullish(),
  sender: user,
  repository: repositoryRef.extend({ default_branch: z.string().optional() }).nullish(),
  issue: z.object({ number: z.number().int().positive(), pull_request: z.unknown().optional() }).optional(),
  pull_request: z.object({ number: z.number().int().positive() }).optional(),
  comment: z.object({ body: z.string().nullish(), user, created_at: time }).optional(),
  changes: z.object({ old_issue: z.unknown().optional() }).nullish(),
  ref: z.string().optional(),
  forced: z.boolean().optional(),
  commits: z.array(z.object({ added: paths, modified: paths, removed: paths })).default([]),
  repositories,
  repositories_added: repositories,
  repositories_removed: z.array(z.object({ id: z.number() })).nullish(),
});
type Payload = z.output<typeof payloadShape>;

export const EVENTS = [
  'issues',
  'issue_comment',
  'pull_request',
  'label',
  'push',
  'repository',
  'installation',
  'installation_repositories',
] as const;

class MalformedDelivery extends Error {
  readonly status = 400;
}

/** Reduces a webhook delivery to what we store of it. Returns null if there is nothing to do. */
export function readDelivery(
  event: { id: string; name: string; payload: unknown },
  botLogin: string | null,
  now: number,
): Notice | null {
  const parsed = payloadShape.safeParse(event.payload);
  if (!parsed.success) throw new MalformedDelivery(z.prettifyError(parsed.error));
  const payload = parsed.data;
  if (!payload.installation || (botLogin !== null && payload.sender?.login === botLogin)) return null;
  const news = newsOf(event.name, payload, botLogin, now);
  return news && { ...news, installation: payload.installation.id, delivery: event.id };
}

function newsOf(name: string, payload: Payload, botLogin: string | null, now: number): News | null {
  if (name === 'installation' || name === 'installation_repositories' || name === 'repository') {
    return installationNews(name, payload, now);
  }
  if (!payload.repository) return null;
  const repository = repositoryRef.parse(payload.repository);
  if (name === 'label') return { about: 'labels', repository };
  if (name === 'push') return mayChangeSettings(payload) ? { about: 'settings', repository } : null;

  const { action, comment, issue, changes } = payload;
  const number =
    name === 'pull_request' ? payload.pull_request?.number : issue?.pull_request ? undefined : issue?.number;
  const actions = name === 'issues' ? ISSUE_ACTIONS : PULL_ACTIONS;
  if (number === undefined || (!comment && !actions.includes(action))) return null;

  const body = comment?.body ?? '';
  const isOurComment = botLogin !== null && comment?.user?.login === botLogin && !isReply(body);
  return {
    about: 'issue',
    repository,
    number,
    // A transfer arrives as "opened" too, however old the issue is.
    is_live: Number(action === 'reopened' || (action === 'opened' && !changes?.old_issue)),
    is_gone: Number(name === 'issues' && (action === 'deleted' || action === 'transferred')),
    comment_deleted: Number(action === 'deleted' && isOurComment),
    commands_from: comment && /\/faultline/i.test(body) ? Date.parse(comment.created_at) : null,
  };
}

function installationNews(name: string, payload: Payload, now: number): News {
  const { action, repository, installation } = payload;
  const nothing: News = { about: 'installation', added: [], addedAt: null, removed: [] };
  if (name === 'repository')
    return action === 'deleted' && repository ? { ...nothing, removed: [repository.id] } : nothing;
  if (name === 'installation_repositories') {
    const removed = (payload.repositories_removed ?? []).map(({ id }) => id);
    return { ...nothing, added: payload.repositories_added ?? [], addedAt: now, removed };
  }
  if (action === 'deleted') return { ...nothing, removed: 'all' };
  const createdAt = time.safeParse(installation?.created_at).data;
  return action === 'created'
    ? { ...nothing, added: payload.repositories ?? [], addedAt: createdAt ? Date.parse(createdAt) : null }
    : nothing;
}

/** A forced push always counts, because it does not list the files that it reverted. */
function mayChangeSettings({ ref, repository, forced, commits }: Payload): boolean {
  if (ref !== `refs/heads/${repository?.default_branch}`) return false;
  const touched = commits.flatMap(({ added, modified, removed }) => [...added, ...modified, ...removed]);
  return forced === true || commits.length === 0 || touched.includes(SETTINGS_PATH);
}
