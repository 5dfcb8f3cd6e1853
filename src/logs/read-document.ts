import { splitBlocks, type RawLine } from './blocks.js';
import type { Line, LogDocument, Source } from './document.js';
import { decodeEntities, stripTerminalCodes, unescapeLog } from './escapes.js';
import { collectAddresses, headingOf, stripMarkup, type Addresses } from './markup.js';
import { stripPrefixes } from './prefixes.js';

/** Of a longer text we read the start and the end, where the setup and the error are. GitHub allows 256 KiB. */
export const MAX_TEXT_LENGTH = 4 * 1024 * 1024;

/** A heading that holds a value or an error is kept as a line too. */
const HEADING_WITH_CONTENT = /: *\S|\d\.\d|[A-Z]_[A-Z]|^.{60}/;

export function readDocument(text: string, source: Source): LogDocument {
  const addresses: Addresses = { links: new Set(), imageCount: 0 };
  const lines: Line[] = [];
  let section: string | null = null;

  for (const raw of rawLines(stripTerminalCodes(withinLimit(text)), source)) {
    collectAddresses(raw.text, addresses);
    const heading = raw.fenced || source === 'title' ? null : headingOf(raw.text.trim());
    section = heading ?? section;
    if (heading !== null && !HEADING_WITH_CONTENT.test(heading)) continue;

    const content = heading ?? raw.text;
    for (const part of unescapeLog(content) ?? [content]) {
      for (const plain of raw.markup ? stripMarkup(part) : [part]) {
        const { text: clean, level } = stripPrefixes(decodeEntities(plain));
        if (clean) lines.push({ text: clean, fenced: raw.fenced, section, ...(level && { level }) });
      }
    }
  }
  return { source, lines, links: [...addresses.links], imageCount: addresses.imageCount };
}

function withinLimit(text: string): string {
  if (text.length <= MAX_TEXT_LENGTH) return text;
  return `${text.slice(0, MAX_TEXT_LENGTH / 2)}\n${text.slice(-MAX_TEXT_LENGTH / 2)}`;
}

function rawLines(text: string, source: Source): RawLine[] {
  if (source !== 'attachment') return splitBlocks(text);
  return text.split(/[\r\n]+/).map((line) => ({ text: line, fenced: true, markup: false }));
}
