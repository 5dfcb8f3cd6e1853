import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type * as Yaml from 'yaml';
import { packageUrl } from '../package/files.js';
import { readPrebuilt } from '../package/prebuilt.js';
import type { Knowledge } from './schemas.js';

export const KNOWLEDGE_FOLDER = packageUrl('knowledge/');

const prebuilt = readPrebuilt('knowledge') as Knowledge | null;

export function parseKnowledgeFile(name: string, folder: URL = KNOWLEDGE_FOLDER): unknown {
  const { parse } = createRequire(import.meta.url)('yaml') as typeof Yaml;
  return parse(readFileSync(new URL(`${name}.yml`, folder), 'utf8'));
}

/** The content of `knowledge/NAME.yml`. Tests and tools, which run from source, read the file itself. */
export function readKnowledge<Name extends keyof Knowledge>(name: Name): Knowledge[Name] {
  return prebuilt ? prebuilt[name] : (parseKnowledgeFile(name) as Knowledge[Name]);
}
