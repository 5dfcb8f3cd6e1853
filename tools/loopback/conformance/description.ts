import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** GitHub's published descriptions, by the packages that hold them. */
export type Source = 'openapi' | 'openapi-webhooks';

export type Schema = { [keyword: string]: unknown };

export interface Message {
  required?: boolean;
  content?: Record<string, { schema: Schema }>;
}

export interface Operation {
  parameters?: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: Message;
  responses: Record<string, Message>;
}

/** One operation with the named schemas that it refers to. */
export interface Excerpt {
  operation: Operation | undefined;
  schemas: Record<string, Schema>;
}

export const SCHEMA_PREFIX = '#/components/schemas/';

const require = createRequire(import.meta.url);
const cacheDirectory = fileURLToPath(
  new URL('../../../node_modules/.cache/faultline-loopback', import.meta.url),
);
const documents = new Map<Source, unknown>();

/** The descriptions take a while to parse, so each excerpt is cut once and kept on disk. */
export function readExcerpt(source: Source, pointer: string[]): Excerpt {
  const manifest = require.resolve(`@octokit/${source}/package.json`);
  const key = createHash('sha256').update(readFileSync(manifest)).update(pointer.join(' ')).digest('hex');
  const file = join(cacheDirectory, `${key}.json`);
  if (!existsSync(file)) {
    if (!documents.has(source)) {
      documents.set(
        source,
        JSON.parse(readFileSync(join(dirname(manifest), 'generated/api.github.com.json'), 'utf8')),
      );
    }
    // Written aside and renamed, since test files run side by side.
    const draft = join(cacheDirectory, randomUUID());
    mkdirSync(cacheDirectory, { recursive: true });
    writeFileSync(draft, JSON.stringify(cut(documents.get(source), pointer)));
    renameSync(draft, file);
  }
  return JSON.parse(readFileSync(file, 'utf8')) as Excerpt;
}

export function isObject(value: unknown): value is Schema {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function cut(document: unknown, pointer: string[]): { operation: unknown; schemas: Schema } {
  const schemas: Schema = {};
  const at = (steps: string[]): unknown =>
    steps.reduce((node, step) => (isObject(node) ? node[step] : undefined), document);

  const copy = (node: unknown): unknown => {
    if (Array.isArray(node)) return node.map(copy);
    if (!isObject(node)) return node;
    const { $ref } = node;
    if (typeof $ref !== 'string') {
      const entries = Object.entries(node).filter(([key]) => key !== 'examples');
      return Object.fromEntries(entries.map(([key, value]) => [key, copy(value)]));
    }
    const target = at($ref.split('/').slice(1));
    if (!$ref.startsWith(SCHEMA_PREFIX)) return copy(target);
    const name = $ref.slice(SCHEMA_PREFIX.length);
    if (!(name in schemas)) {
      schemas[name] = {}; // Holds the place while a schema refers to itself.
      schemas[name] = copy(target);
    }
    return node;
  };

  return { operation: copy(at(pointer)), schemas };
}
