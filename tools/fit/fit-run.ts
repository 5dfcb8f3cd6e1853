import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { parseDocument } from 'yaml';
import type { Thread } from '../../src/analysis/thread.js';
import { readTextFile } from '../../src/files/read-text.js';
import { parseExport } from '../parse-export.js';
import { KNOWLEDGE_FOLDER } from '../../src/knowledge/knowledge.js';

/** What each fitting script is told on its command line. */
export interface FitRun {
  /** Holds NAME.jsonl or NAME.jsonl.gz for each tracker that the labels name. */
  folder: string;
  /** A tracker that must play no part in the fit, so that it can be measured. */
  leftOut: string | undefined;
  /** Replace the weights in `knowledge/`. Without it, only figures are printed. */
  writes: boolean;
}

export function readFitRun(): FitRun {
  const { values, positionals } = parseArgs({
    options: { 'leave-out': { type: 'string' }, write: { type: 'boolean', default: false } },
    allowPositionals: true,
  });
  const [folder] = positionals;
  if (!folder || !existsSync(folder)) {
    console.error('Give the folder of trackers, and if wanted --leave-out TRACKER and --write.');
    process.exit(2);
  }
  return { folder, leftOut: values['leave-out'], writes: values.write };
}

export function trackerPath(folder: string, tracker: string): string {
  const plain = join(folder, `${tracker}.jsonl`);
  return existsSync(plain) ? plain : `${plain}.gz`;
}

/** Oldest first, as they were filed: comments, labels and states came later and would give the answer away. */
export function threadsAsOpened(folder: string, tracker: string): Thread[] {
  const path = trackerPath(folder, tracker);
  return parseExport(readTextFile(path), path).threads.map((thread) => ({
    ...thread,
    state: 'open',
    closedAt: null,
    labels: [],
    comments: [],
  }));
}

/** Replaces top-level keys of `knowledge/NAME.yml`, and keeps the rest with its comments. */
export function writeKnowledge(name: string, values: Record<string, unknown>): void {
  const file = new URL(`${name}.yml`, KNOWLEDGE_FOLDER);
  const document = parseDocument(readFileSync(file, 'utf8'));
  for (const [key, value] of Object.entries(values)) document.set(key, value);
  writeFileSync(file, document.toString({ lineWidth: 0 }));
}
