import { createHmac, randomUUID } from 'node:crypto';
import type { Json } from './state/world.js';

/** GitHub gives up on a delivery after this long. */
const ANSWER_TIMEOUT_MS = 10_000;

export interface Delivery {
  /** `X-GitHub-Delivery`, which stays the same when it is sent again. */
  id: string;
  event: string;
  /** The event with its action, such as `issues.opened`. */
  name: string;
  payload: Json;
  /** The answer to each attempt; 0 where none came. */
  statuses: number[];
}

/** One sending of a delivery, as the App can list it. */
export interface Attempt {
  id: number;
  delivery: Delivery;
  status: number;
  at: number;
  isRepeat: boolean;
}

/** Signs and sends deliveries. As on GitHub, one that fails is not sent again unless someone asks. */
export class Webhooks {
  /** Every delivery so far, held or sent. */
  readonly all: Delivery[] = [];
  readonly attempts: Attempt[] = [];
  /** The webhook URLs of the running servers, which take turns. */
  readonly targets: string[] = [];
  secret = '';
  private held: Delivery[] = [];
  private holding = false;
  private turn = 0;
  private line: Promise<unknown> = Promise.resolve();
  private readonly inFlight = new Set<Promise<unknown>>();

  constructor(private readonly inspect: (delivery: Delivery) => void) {}

  add(event: string, payload: Json): Delivery {
    const name = typeof payload.action === 'string' ? `${event}.${payload.action}` : event;
    const delivery = { id: randomUUID(), event, name, payload, statuses: [] };
    this.inspect(delivery);
    this.all.push(delivery);
    if (this.holding) this.held.push(delivery);
    else this.sendInOrder(delivery);
    return delivery;
  }

  /** Keeps new deliveries back until `take` or `release`. */
  hold(): void {
    this.holding = true;
  }

  /** Hands over the held deliveries, to drop, repeat or reorder through `send`. Holding goes on. */
  take(): Delivery[] {
    return this.held.splice(0);
  }

  /** Sends what is still held, and sends automatically again. */
  release(): void {
    this.holding = false;
    for (const delivery of this.take()) this.sendInOrder(delivery);
  }

  /** Sends a delivery now and gives the HTTP status, or 0 if no answer came. */
  send(delivery: Delivery, { url = this.nextTarget(), secret = this.secret } = {}): Promise<number> {
    return this.track(
      post(delivery, url, secret).then((status) => {
        const isRepeat = delivery.statuses.push(status) > 1;
        this.attempts.push({ id: this.attempts.length + 1, delivery, status, at: Date.now(), isRepeat });
        return status;
      }),
    );
  }

  /** Waits until nothing is on its way. Held deliveries stay held. */
  async sent(): Promise<void> {
    while (this.inFlight.size > 0) await Promise.all(this.inFlight);
  }

  private sendInOrder(delivery: Delivery): void {
    this.line = this.track(this.line.then(() => this.send(delivery)));
  }

  private nextTarget(): string | undefined {
    return this.targets[this.turn++ % this.targets.length];
  }

  private track<T>(work: Promise<T>): Promise<T> {
    const tracked = work.finally(() => this.inFlight.delete(tracked));
    this.inFlight.add(tracked);
    return tracked;
  }
}

async function post(
  { id, event, payload }: Delivery,
  url: string | undefined,
  secret: string,
): Promise<number> {
  if (!url) return 0;
  const body = JSON.stringify(payload);
  try {
    const response = await fetch(url, {
      method: 'POST',
      body,
      signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS),
      headers: {
        'content-type': 'application/json',
        'user-agent': 'GitHub-Hookshot/loopback',
        'x-github-delivery': id,
        'x-github-event': event,
        'x-hub-signature-256': `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`,
      },
    });
    await response.arrayBuffer();
    return response.status;
  } catch {
    return 0;
  }
}
