import { redact } from '../../analysis/logs/redact.js';

// Issue text enters a comment only as code, where GitHub makes no mention, link, image or HTML of it.

const INVISIBLE = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]+/gu;

/**
 * Bots, including ours, act on `/close`, `@bors`, `bors r+`, `!build` or a marker at a line's start, even in a code
 * block.
 */
const STARTS_LIKE_A_COMMAND =
  /^(?:[@!<#]|[/.][\w-]+(?![\w/.-])|r[?+=]|\w+:? (?:r[+=-]|try|merge|retry)(?!\w))/i;

function oneLine(text: string, limit: number): string {
  // Mask again, because joining and decoding a log's lines can reassemble a secret.
  const line = redact(text.replace(INVISIBLE, ' ').trim());
  return (line.length > limit ? `${line.slice(0, limit - 1)}…` : line).toWellFormed();
}

/** A run of backticks that nothing in the text can close. */
function ticksAround(text: string, shortest: number): string {
  const runs = text.match(/`+/g) ?? [];
  return '`'.repeat(Math.max(shortest, ...runs.map((run) => run.length + 1)));
}

export function codeSpan(text: string, limit = 120): string {
  const line = oneLine(text, limit) || ' ';
  const ticks = ticksAround(line, 1);
  const padding = ticks.length > 1 ? ' ' : '';
  return `${ticks}${padding}${line}${padding}${ticks}`;
}

export function codeBlock(text: string): string {
  const line = oneLine(text, 500);
  const fence = ticksAround(line, 3);
  return `${fence}text\n${STARTS_LIKE_A_COMMAND.test(line) ? '> ' : ''}${line}\n${fence}`;
}

const HARMLESS = /^[a-z0-9]+(?:[ .+-][a-z0-9]+){0,7}$/i;
const AUTOLINKED = /www\.|\bgh-\d|\b[0-9a-f]{7,40}\b/i;

/** A version or product name: as it is where Markdown cannot read anything into it, else as code. */
export function shortValue(text: string): string {
  return text.length <= 60 && HARMLESS.test(text) && !AUTOLINKED.test(text) ? text : codeSpan(text, 60);
}

/** `a`, `a and b`, `a, b and c`. */
export function inWords(items: string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1) ?? ''}`;
}
