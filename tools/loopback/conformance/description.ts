import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE_FOLDER, descriptionFile, RELEASES, type Source } from './published.js';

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

const documents = new Map<Source, unknown>();

/** The descriptions take a while to parse, so each excerpt is cut once and kept on disk. */
export function readExcerpt(source: Source, pointer: string[]): Excerpt {
  const release = RELEASES[source];
  const key = createHash('sha256').update(release.integrity).update(pointer.join(' ')).digest('hex');
  const file = join(CACHE_FOLDER, `${key}.json`);
  if (!existsSync(file)) {
    if (!documents.has(source))
      documents.set(source, JSON.parse(readFileSync(descriptionFile(release), 'utf8')));
    // Written aside and renamed, since test files run side by side.
    const draft = join(CACHE_FOLDER, randomUUID());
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
