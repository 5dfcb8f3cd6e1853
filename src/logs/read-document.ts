import type { Line, LogDocument, Source } from './document.js';

export function readDocument(text: string, source: Source): LogDocument {
  const lines: Line[] = [];
  let fenced = source === 'attachment';
  let section: string | null = null;
  for (const line of text.split(/\r?\n/)) {
    if (/^\s*```/.test(line)) fenced = !fenced;
    else if (!fenced && /^#{1,6} /.test(line)) section = line.replace(/^#+ /, '').trim();
    else if (line.trim()) lines.push({ text: line.trim(), fenced, section });
  }
  const imageCount = text.match(/!\[|<img /g)?.length ?? 0;
  return { source, lines, links: text.match(/https?:\/\/[^\s)>"]+/g) ?? [], imageCount };
}
