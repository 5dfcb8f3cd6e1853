import { loadCatalogue, type Catalogue } from '../../analysis/signatures/catalogue.js';
import { systemClock, type Clock } from '../../clock.js';
import { InputError } from '../../files/input-error.js';
import { createClient, forRepository } from '../../github/client.js';
import { fetchRepository } from '../../github/read-repository.js';
import { withRetries } from '../../github/retry.js';
import type { RepositoryRef } from '../../store/repositories.js';
import { codeSpan } from '../../triage/comment/markdown.js';
import { counted } from '../cli/output.js';
import { createLog } from '../server/log.js';
import { Budget } from './budget.js';
import { Cache } from './cache.js';
import { readActionConfig } from './config.js';
import { readRequest, type Work } from './event.js';
import { explainFailure, isUnrelatedToCache } from './failure.js';
import type { RunContext } from './run.js';
import { Runner, type Streams } from './runner.js';
import { startRun } from './start.js';
import { doWork, type Findings } from './work.js';

export interface ActionOptions {
  streams?: Streams;
  clock?: Clock;
  /** The one that ships with the package by default. */
  catalogue?: Catalogue;
}

const PROCESS_STREAMS: Streams = {
  stdout: (text) => void process.stdout.write(text),
  stderr: (text) => void process.stderr.write(text),
};

/** Handles the event of one workflow run, and gives the exit code: 2 for bad input, 1 for any other failure. */
export async function runAction(env: NodeJS.ProcessEnv, options: ActionOptions = {}): Promise<number> {
  const runner = new Runner(env, options.streams ?? PROCESS_STREAMS);
  const findings: Findings = { summary: [], outputs: { 'save-cache': 'false' } };
  let exitCode = 0;
  const fail = (error: unknown): void => {
    const message = explainFailure(error);
    runner.annotate('error', message);
    findings.summary.unshift(
      '## This run failed',
      ...message.split('\n').map((line) => codeSpan(line, 1000)),
    );
    exitCode = error instanceof InputError ? 2 : 1;
  };

  await handleEvent(env, runner, findings, options).catch(fail);
  try {
    runner.setOutputs(findings.outputs);
    runner.summarise(findings.summary);
  } catch (error) {
    fail(error);
  }
  return exitCode;
}

async function handleEvent(
  env: NodeJS.ProcessEnv,
  runner: Runner,
  findings: Findings,
  options: ActionOptions,
): Promise<void> {
  const config = readActionConfig(env);
  const { work, isDryRun, repository } = readRequest(config, env);
  if (!work) {
    findings.summary.push('This event cannot change a decision, so there was nothing to do.');
    return;
  }

  const { clock = systemClock, catalogue = await loadCatalogue() } = options;
  const log = createLog(env.RUNNER_DEBUG === '1' ? 'debug' : 'info', runner.log);
  const budget = new Budget(clock, config.writeIntervalMs, isDryRun);
  const client = createClient({
    ...config,
    token: () => Promise.resolve(config.token),
    gate: budget,
    clock,
    log,
  });
  const notices = new Set<string>();
  const notify = (message: string): void => {
    if (!notices.has(message)) runner.annotate('notice', message);
    notices.add(message);
  };
  const context = { config, isDryRun, client, budget, catalogue, clock, log, notify };

  const ref = { ...(repository ?? (await findRepository(context))), full_name: config.repository };
  const cache = new Cache(config.dataDirectory, {
    ...context,
    repositoryId: ref.id,
    checksIntegrity: work.kind !== 'issue',
  });
  const wasRestored = cache.holdsStore;
  try {
    await workWithCache(context, cache, ref, work, findings);
  } catch (error) {
    if (!isUnrelatedToCache(error)) log.error({ err: error }, 'the run failed');
    if (!wasRestored || isUnrelatedToCache(error)) throw error;
    // A damaged cache is noticed only when a query hits the damage. Starting over is safe: no write is repeated.
    cache.setAside('it is damaged');
    findings.summary.length = 0;
    await workWithCache(context, cache, ref, work, findings);
  } finally {
    cache.release();
    findings.summary.push(
      ...[...notices].map((notice) => codeSpan(notice, 1000)),
      `This run made ${counted(budget.calls, 'call')} to GitHub, ${wasRestored ? 'with a' : 'without a'} cache.`,
    );
  }
}

async function findRepository({ config, client, clock }: RunContext): Promise<RepositoryRef> {
  const ref = await withRetries(
    () => fetchRepository(forRepository(client, config.repository)),
    clock,
    () => false,
  );
  if (ref) return ref;
  throw new InputError(`GitHub does not show ${config.repository} to this token. Give one that can read it.`);
}

async function workWithCache(
  context: RunContext,
  cache: Cache,
  ref: RepositoryRef,
  work: Work,
  findings: Findings,
): Promise<void> {
  const store = await cache.open();
  const keep = async (): Promise<void> => {
    await store.scrub();
    findings.outputs['save-cache'] = String(work.kind !== 'issue' && !cache.isScratch);
  };
  try {
    await doWork(await startRun(context, store, ref), work, findings);
    await keep();
  } catch (error) {
    // GitHub or the settings stopped the run, so the store is sound and what it has gained is worth saving.
    if (isUnrelatedToCache(error)) await keep();
    throw error;
  } finally {
    await store.close();
  }
}
