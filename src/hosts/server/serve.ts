import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { Worker } from '../../queue/worker.js';
import { Intake } from '../../store/intake.js';
import { claimInterval } from '../../store/shared-values.js';
import { newJob } from '../../store/queue/job.js';
import { readConfig, type Config } from './config.js';
import { EVENTS, readDelivery } from './deliveries.js';
import { Inbox } from './inbox.js';
import { createLog } from './log.js';
import { createRoutes } from './routes.js';
import { openServices, type AppServices } from './services.js';
import { obtainCredentials } from './setup.js';
import { loadEnvFile } from './setup/env-file.js';
import type { Registration } from './setup/registration.js';

/** A batch this large means that deliveries are arriving faster than we store them, so the worker is throttled. */
const BURST_SIZE = 8;

/** Runs the App until SIGTERM or SIGINT, then finishes the work in hand. */
export async function serve(env: NodeJS.ProcessEnv): Promise<void> {
  loadEnvFile(env);
  const config = readConfig(env);
  const log = createLog(config.logLevel);
  const { credentials, answerReload } = await obtainCredentials(env, log);
  const services = await openServices(credentials, config, log, true);
  try {
    const worker = new Worker(services, config.jobTries);
    const stopSweeping = await sweepRegularly(services, config.catchUpMs);
    // Use `on`, not `once`: under npm, one Ctrl-C can arrive twice, and the second would kill the process.
    const signal = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
    const inbox = new Inbox(new Intake(services.store), services.clock, (count) =>
      count >= BURST_SIZE ? worker.throttle() : worker.wake(),
    );
    const server = await listen(services, config, inbox, answerReload);
    worker.start();
    log.info({ port: config.port, store: config.store.kind }, 'Faultline is ready for deliveries');

    await signal;
    log.info('finishing the work in hand');
    stopSweeping();
    await Promise.all([close(server), worker.stop()]);
  } finally {
    await services.store.close();
  }
}

async function listen(
  { probot, app, store, observer, clock, log }: AppServices,
  config: Config,
  inbox: Inbox,
  answerReload: Registration['answerReload'],
): Promise<Server> {
  probot.on([...EVENTS], async (event) => {
    const notice = readDelivery(event, app.knownBotLogin, clock());
    if (!notice) return;
    await inbox.accept(notice).catch((error: unknown) => {
      log.error({ err: error, delivery: event.id }, 'cannot store a delivery');
      // Probot sends an error's message back as the answer.
      throw new Error('the delivery could not be stored');
    });
  });
  const receive = await probot.getNodeMiddleware();
  const server = createServer(createRoutes({ receive, store, metrics: observer, log, answerReload }));
  await once(server.listen(config.port, config.host), 'listening');
  return server;
}

async function close(server: Server): Promise<void> {
  // A connection that was busy when we closed would otherwise be kept alive afterwards.
  const closing = setInterval(() => server.closeIdleConnections(), 50);
  await once(server.close(), 'close');
  clearInterval(closing);
}

/** Queues a catch-up now, and then once in each interval across all replicas. Returns a function that stops it. */
async function sweepRegularly({ store, clock, log }: AppServices, intervalMs: number): Promise<() => void> {
  const sweep = (): Promise<void> => store.queue.add([newJob(0, { type: 'sweep' }, clock())]);
  await sweep();
  const timer = setInterval(() => {
    claimInterval(store.db, 'swept at', intervalMs * 0.9, clock())
      .then((isOurTurn) => (isOurTurn ? sweep() : undefined))
      .catch((error: unknown) => log.error({ err: error }, 'cannot start catching up'));
  }, intervalMs).unref();
  return () => clearInterval(timer);
}
