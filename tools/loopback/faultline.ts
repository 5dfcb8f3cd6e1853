import { spawn, type ChildProcess } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startGitHub, type GitHub } from './github.js';
import { freePort, until } from './waiting.js';

export interface FaultlineOptions {
  /** A new temporary directory by default, which `stop` removes. */
  dataDir?: string;
  databaseUrl?: string;
  /** Further variables. Nothing but PATH is inherited. */
  env?: Record<string, string | undefined>;
  /** The `faultline` executable; by default this checkout's build. */
  main?: string;
}

const BUILT_MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const LOG_TAIL = 4000;

/** Runs the real `faultline serve` as the App of a loopback GitHub, and waits until it is healthy. */
export async function startFaultline(github: GitHub, options: FaultlineOptions = {}): Promise<Faultline> {
  const server = new Faultline(github, options);
  try {
    await server.start();
  } catch (error) {
    await server.stop();
    throw error;
  }
  return server;
}

/** Gives `use` a loopback GitHub and a server, stops both afterwards, and throws if there were violations. */
export async function withFaultline(
  use: (github: GitHub, server: Faultline) => Promise<void>,
  options?: FaultlineOptions,
): Promise<void> {
  const github = await startGitHub();
  let server: Faultline | undefined;
  try {
    server = await startFaultline(github, options);
    await use(github, server);
  } finally {
    await server?.stop();
    await github.stop();
  }
  if (github.violations.length > 0) {
    throw new Error(`GitHub's description was violated:\n${github.violations.join('\n')}`);
  }
}

export class Faultline {
  readonly dataDir: string;
  /** Changes with each start. */
  url = '';
  /** Standard output and error, across restarts. */
  log = '';
  private child: ChildProcess | undefined;
  private exit: Promise<number | null> = Promise.resolve(null);

  constructor(
    private readonly github: GitHub,
    private readonly options: FaultlineOptions,
  ) {
    this.dataDir = options.dataDir ?? mkdtempSync(join(tmpdir(), 'faultline-'));
  }

  /** Undefined while it is not running. */
  get pid(): number | undefined {
    return this.child?.pid;
  }

  get webhookUrl(): string {
    return `${this.url}/api/github/webhooks`;
  }

  /** The variables that it runs with, for other commands on the same store. */
  get env(): NodeJS.ProcessEnv {
    return {
      PATH: process.env.PATH,
      ...this.github.env,
      HOST: '127.0.0.1',
      FAULTLINE_DATA_DIR: this.dataDir,
      DATABASE_URL: this.options.databaseUrl,
      ...this.options.env,
    };
  }

  /** Starts it, or starts it again on the same store after `kill`. */
  async start(): Promise<void> {
    if (this.child) throw new Error('Faultline is running already');
    const port = await freePort();
    this.url = `http://127.0.0.1:${port}`;
    // Away from the checkout, so that a developer's .env is not loaded.
    const child = spawn(process.execPath, [this.options.main ?? BUILT_MAIN, 'serve'], {
      cwd: this.dataDir,
      env: { ...this.env, PORT: String(port) },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    this.child = child;
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (chunk: string) => (this.log += chunk));
    }
    const { targets } = this.github.webhooks;
    const { webhookUrl } = this;
    this.exit = new Promise((resolve) => {
      child.on('error', (error) => (this.log += `${error.message}\n`));
      child.on('close', (code) => {
        if (targets.includes(webhookUrl)) targets.splice(targets.indexOf(webhookUrl), 1);
        this.child = undefined;
        resolve(code);
      });
    });
    await this.waitFor('/healthz', () =>
      this.get('/healthz').then(
        () => true,
        () => false,
      ),
    );
    targets.push(webhookUrl);
  }

  /** Signals it and gives its exit code, which is null if the signal ended it. */
  kill(signal: 'SIGTERM' | 'SIGKILL'): Promise<number | null> {
    this.child?.kill(signal);
    return this.exit;
  }

  /** Ends it for good, and removes the data directory unless the caller brought it. */
  async stop(): Promise<void> {
    await this.kill('SIGKILL');
    if (!this.options.dataDir) rmSync(this.dataDir, { recursive: true, force: true });
  }

  /** The sum of a metric's series on /metrics. */
  async metric(name: string): Promise<number> {
    const series = [
      ...(await this.get('/metrics')).matchAll(new RegExp(`^${name}(?:\\{.*\\})? (\\S+)`, 'gm')),
    ];
    if (series.length === 0) throw new Error(`/metrics has no ${name}`);
    return series.reduce((sum, [, value]) => sum + Number(value), 0);
  }

  /** Waits until every delivery is sent and the queue is empty, the echoes of the App's own writes included. */
  async settled(timeoutMs?: number): Promise<void> {
    const { webhooks, calls } = this.github;
    const activity = (): number => webhooks.all.length + calls.length;
    const isQuiet = async (): Promise<boolean> => {
      const before = activity();
      await webhooks.sent();
      return (await this.metric('faultline_queue_depth')) === 0 && activity() === before;
    };
    await this.waitFor('an empty queue', isQuiet, timeoutMs);
  }

  private async get(path: string): Promise<string> {
    const response = await fetch(this.url + path);
    const body = await response.text();
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${body}`);
    return body;
  }

  private async waitFor(what: string, holds: () => Promise<boolean>, timeoutMs?: number): Promise<void> {
    const holdsWhileRunning = async (): Promise<boolean> => {
      if (!this.child) throw new Error(`Faultline exited with ${await this.exit}`);
      return holds();
    };
    await until(what, holdsWhileRunning, timeoutMs).catch((cause: unknown) => {
      throw new Error(`${String(cause)}. Its log ends:\n${this.log.slice(-LOG_TAIL)}`, { cause });
    });
  }
}
