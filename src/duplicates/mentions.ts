import type { LogDocument } from '../logs/document.js';

const MOST_MENTIONS = 4;
/** Not `owner/name#12`, a character reference or a stack frame's `#12 0x...`. */
const MENTION = /(?<![\w&/])#(\d{1,9})\b(?! {2}| 0x)/g;
const ISSUE_ADDRESS = /\/issues\/(\d{1,9})\b/;

/** The first issues that a report names. An address may lead to another repository, so these are only hints. */
export function mentionsIn(documents: LogDocument[]): number[] {
  const numbers = new Set<number>();
  const add = (digits: string | undefined): void => {
    if (digits && numbers.size < MOST_MENTIONS) numbers.add(Number(digits));
  };
  for (const { lines, links } of documents) {
    for (const { text, fenced } of lines) {
      if (fenced || !text.includes('#') || numbers.size === MOST_MENTIONS) continue;
      for (const mention of text.matchAll(MENTION)) add(mention[1]);
    }
    for (const link of links) add(ISSUE_ADDRESS.exec(link)?.[1]);
  }
  return [...numbers];
}
