import { createHmac } from 'node:crypto';
import { Agent, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Delivery } from '../../loopback/index.js';
import { answerParent } from '../child.js';

/** Far past GitHub's ten seconds, so that a slow answer is measured and only a lost one is an error. */
const ANSWER_TIMEOUT_MS = 60_000;

export interface Load {
  /** On 127.0.0.1. */
  port: number;
  secret: string;
  deliveries: Delivery[];
  /** As fast as so many connections are answered, or on a timetable that waits for no answer. */
  pace: { connections: number } | { perSecond: number };
}

/** Milliseconds since 1970. */
export interface Sample {
  sentAt: number;
  answeredAt: number;
}

const agent = new Agent({ keepAlive: true });
const now = (): number => performance.timeOrigin + performance.now();

/** Signs a delivery ahead of time, and gives what sends it. */
function prepare({ id, event, payload }: Delivery, { port, secret }: Load): () => Promise<Sample> {
  const body = Buffer.from(JSON.stringify(payload));
  const headers = {
    'content-type': 'application/json',
    'x-github-delivery': id,
    'x-github-event': event,
    'x-hub-signature-256': `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`,
  };
  const options = { host: '127.0.0.1', port, path: '/api/github/webhooks', method: 'POST', headers, agent };
  return () =>
    new Promise((resolve, reject) => {
      const sentAt = now();
      request(options, (response) => {
        if (response.statusCode !== 200)
          reject(new Error(`A delivery was answered with ${response.statusCode}`));
        response.resume().on('end', () => resolve({ sentAt, answeredAt: now() }));
      })
        .setTimeout(ANSWER_TIMEOUT_MS, () => reject(new Error('A delivery was not answered')))
        .on('error', reject)
        .end(body);
    });
}

await answerParent(async (load: Load): Promise<Sample[]> => {
  const { pace } = load;
  const sends = load.deliveries.map((delivery) => prepare(delivery, load));
  if ('perSecond' in pace) {
    return Promise.all(sends.map((send, at) => sleep((1000 * at) / pace.perSecond).then(send)));
  }
  const samples: Sample[] = [];
  const waiting = sends.values();
  const connection = async (): Promise<void> => {
    for (const send of waiting) samples.push(await send());
  };
  await Promise.all(Array.from({ length: pace.connections }, connection));
  return samples;
});
