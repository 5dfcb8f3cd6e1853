import MarkdownIt from 'markdown-it';

/** Stands in for `markdown-it.ts` in the Action's bundle, which has no node_modules to load from. */
export function loadMarkdownIt(): typeof MarkdownIt {
  return MarkdownIt;
}
