import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { fileError } from '../../files/file-error.js';
import { InputError } from '../../files/input-error.js';
import { repositoryRef, time, user } from '../../github/shapes.js';
import type { IssueNews } from '../../store/issues.js';
import type { RepositoryRef } from '../../store/repositories.js';
import { hasMarker, isReply } from '../../triage/comment/marker.js';
import { readDelivery } from '../server/deliveries.js';
import { inputErrorOf, withoutBlanks, type ActionConfig } from './config.js';

/** The events whose runs may save the cache. */
const UPKEEP_EVENTS = ['schedule', 'push', 'workflow_dispatch', 'repository_dispatch'];
const ISSUE_EVENTS = ['issues', 'issue_comment', 'pull_request', 'pull_request_target'];

export interface IssueWork {
  kind: 'issue';
  cause: 'opened' | 'changed' | 'manual';
  news: Omit<IssueNews, 'repository_id'>;
  /** When the issue was opened and when the event happened, by GitHub's clock, where the event says. */
  times: { openedAt: number; eventAt: number } | null;
}

export type Work = IssueWork | { kind: 'upkeep' } | { kind: 'backlog' };

/** What a run is asked to do. */
export interface Request {
  /** Null for an event that cannot change a decision. */
  work: Work | null;
  isDryRun: boolean;
  /** Undefined if the event's payload does not name the repository. */
  repository: RepositoryRef | undefined;
}

const flag = z
  .stringbool({ truthy: ['true'], falsy: ['false'], error: 'expected true or false' })
  .default(false);
const inputsShape = z.object({
  INPUT_ISSUE: z
    .string()
    .regex(/^#?[1-9]\d{0,8}$/, "expected an issue's number")
    .transform((text) => Number(text.replace('#', '')))
    .optional(),
  INPUT_BACKLOG: flag,
  'INPUT_DRY-RUN': flag,
});

const payloadShape = z.looseObject({
  inputs: z.record(z.string(), z.unknown()).nullish(),
  repository: repositoryRef.optional().catch(undefined),
});
const detailsShape = z.object({
  action: z.string().optional(),
  issue: z.object({ created_at: time, updated_at: time }).optional().catch(undefined),
  comment: z.object({ body: z.string().nullish(), user }).optional(),
});
type Payload = z.output<typeof payloadShape>;

export function readRequest(config: ActionConfig, env: NodeJS.ProcessEnv): Request {
  const payload = readPayload(config.eventPath);
  // The form of a manual run supplies any input that the workflow step does not pass on.
  const form = Object.entries(payload.inputs ?? {}).map(
    ([name, value]) => [`INPUT_${name.toUpperCase()}`, value] as const,
  );
  const { data: inputs, error } = inputsShape.safeParse({
    ...withoutBlanks(Object.fromEntries(form)),
    ...withoutBlanks(env),
  });
  if (error) throw inputErrorOf(error);
  const { INPUT_ISSUE: number, INPUT_BACKLOG: wantsBacklog } = inputs;
  if (number !== undefined && wantsBacklog)
    throw new InputError('Give the input "issue" or "backlog", not both.');

  let work: Work | null = null;
  if (number !== undefined) {
    const news = { number, is_live: 1, is_gone: 0, comment_deleted: 0, commands_from: null };
    work = { kind: 'issue', cause: 'manual', news, times: null };
  } else if (wantsBacklog) work = { kind: 'backlog' };
  else if (UPKEEP_EVENTS.includes(config.eventName)) work = { kind: 'upkeep' };
  else if (ISSUE_EVENTS.includes(config.eventName)) work = issueWork(config, payload);
  return { work, isDryRun: inputs['INPUT_DRY-RUN'], repository: payload.repository };
}

function readPayload(path: string): Payload {
  let text: string;
  try {
    text = readFileSync(path, 'utf8');
  } catch (error) {
    throw fileError(path, error);
  }
  try {
    return payloadShape.parse(JSON.parse(text));
  } catch {
    // The parser's own message would quote the text.
    throw notAnEvent(path);
  }
}

function notAnEvent(path: string): InputError {
  return new InputError(`${path}, which GITHUB_EVENT_PATH names, does not hold an event of GitHub's.`);
}

/** Reuses the App's reader for deliveries, so that both hosts react to the same events. */
function issueWork(
  { eventName, eventPath, botLogin, repository }: ActionConfig,
  payload: Payload,
): IssueWork | null {
  const delivered = { ...payload, installation: { id: 0 }, repository: { id: 0, full_name: repository } };
  let notice, details;
  try {
    notice = readDelivery({ id: '', name: eventName.replace(/_target$/, ''), payload: delivered }, null, 0);
    details = detailsShape.parse(payload);
  } catch {
    throw notAnEvent(eventPath);
  }
  if (notice?.about !== 'issue') return null;

  const { action, issue, comment } = details;
  const body = comment?.body ?? '';
  const isOurComment = comment?.user?.login === botLogin && hasMarker(body) && !isReply(body);
  const news = {
    number: notice.number,
    is_live: notice.is_live,
    is_gone: notice.is_gone,
    comment_deleted: Number(action === 'deleted' && isOurComment),
    // Only a new comment can give a command. With no stored copy, we could not tell what an edit added.
    commands_from: action === 'created' ? notice.commands_from : null,
  };
  const times = issue
    ? { openedAt: Date.parse(issue.created_at), eventAt: Date.parse(issue.updated_at) }
    : null;
  return { kind: 'issue', cause: action === 'opened' ? 'opened' : 'changed', news, times };
}
