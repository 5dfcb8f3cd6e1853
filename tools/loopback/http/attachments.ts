import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import type { World } from '../state/world.js';

export interface Attachment {
  body?: string | Buffer;
  /** 200 by default; GitHub gives 404 for a private repository's files. */
  status?: number;
  /** Answer 302 with this location. */
  redirect?: string;
  /** Send the first byte at once and the rest after this long. */
  stallMs?: number;
}

export const ATTACHMENT_PREFIX = '/user-attachments/files/';

/** Files that people drop into an issue. */
export class Attachments {
  readonly requests: { path: string; headers: IncomingHttpHeaders }[] = [];
  private readonly files = new Map<string, Attachment>();

  constructor(private readonly world: World) {}

  /** Gives the URL to put in an issue. */
  add(name: string, file: string | Buffer | Attachment): string {
    const path = `${ATTACHMENT_PREFIX}${this.world.nextId()}/${encodeURIComponent(name)}`;
    this.files.set(path, typeof file === 'string' || Buffer.isBuffer(file) ? { body: file } : file);
    return this.world.web + path;
  }

  serve({ url: path = '', headers }: IncomingMessage, response: ServerResponse): void {
    this.requests.push({ path, headers });
    const { body = '', status = 200, redirect, stallMs } = this.files.get(path) ?? { status: 404 };
    if (redirect) return void response.writeHead(302, { location: redirect }).end();
    const bytes = Buffer.from(body);
    response.writeHead(status, {
      'content-type': 'application/octet-stream',
      'content-length': bytes.length,
    });
    if (!stallMs) return void response.end(bytes);
    response.write(bytes.subarray(0, 1));
    const timer = setTimeout(() => response.end(bytes.subarray(1)), stallMs);
    response.on('close', () => clearTimeout(timer));
  }
}
