import type { Thread } from '../src/analysis/thread.js';
import { ExportReader, type Export } from '../src/github/export/read-export.js';

/** Reads an export that is in memory already, as the tools and tests have theirs. */
export function parseExport(
  text: string,
  name: string,
  warn?: (warning: string) => void,
): Omit<Export, 'threads'> & { threads: Thread[] } {
  const reader = new ExportReader(name);
  reader.read(text);
  const exported = reader.finish(warn);
  return { ...exported, threads: [...exported.threads] };
}
