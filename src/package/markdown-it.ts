import { createRequire } from 'node:module';
import type MarkdownIt from 'markdown-it';

/** Few texts need the parser, and it takes longer to load than Node takes to start. */
export function loadMarkdownIt(): typeof MarkdownIt {
  return createRequire(import.meta.url)('markdown-it') as typeof MarkdownIt;
}
