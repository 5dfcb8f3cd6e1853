import type { IncomingHttpHeaders } from 'node:http';
import type { z } from 'zod';
import type { Installation } from '../state/installation.js';
import type { World } from '../state/world.js';

export interface ApiRequest {
  world: World;
  /** The parts of the path that the route names in braces, decoded. */
  params: Record<string, string>;
  url: URL;
  headers: IncomingHttpHeaders;
  body: unknown;
  /** Whose token came with it, if an installation's did. */
  installation: Installation | undefined;
}

export interface Reply {
  status: number;
  /** A Buffer goes out as it is, anything else as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
}

/** Handlers by route, written as Octokit and the OpenAPI description write them. */
export type Routes = Record<string, (request: ApiRequest) => Reply>;

export function failure(status: number, message: string, extra: object = {}): Reply {
  return { status, body: { message, documentation_url: 'https://docs.github.com/rest', ...extra } };
}

/** Thrown to end a request early. */
export class Refusal extends Error {
  constructor(readonly reply: Reply) {
    super(`HTTP ${reply.status}`);
  }
}

export function refuse(status: number, message: string): never {
  throw new Refusal(failure(status, message));
}

export function invalid(field: string, code: string): never {
  throw new Refusal(failure(422, 'Validation Failed', { errors: [{ field, code }] }));
}

export function readBody<T>(request: ApiRequest, schema: z.ZodType<T>): T {
  const result = schema.safeParse(request.body);
  return result.success ? result.data : invalid(result.error.issues[0]?.path.join('.') ?? '', 'invalid');
}
