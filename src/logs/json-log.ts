import { MAX_JSON_DEPTH, splitLines } from './limits.js';

/** Fields whose value is a log in its own right. */
const TEXT_FIELD =
  /^(?:\w{0,20}(?:message|msg)|error|err|exception|log|output|stderr|stdout|text|details?|reason|traceback|stack(?:trace)?)$/i;
const OBJECT = /^\s*\{\s?"/;
const FIELD = /^\s*"\w{1,40}": ?".*",?\s*$/;

/** The lines in a JSON log record, or in one field of a record that is spread over lines. Null for anything else. */
export function readJsonLog(line: string): string[] | null {
  const isObject = OBJECT.test(line) && line.trimEnd().endsWith('}');
  if (!isObject && !FIELD.test(line)) return null;
  try {
    return linesOf(JSON.parse(isObject ? line : `{${line.trimEnd().replace(/,$/, '')}}`), '', 0);
  } catch {
    return null;
  }
}

function linesOf(value: unknown, key: string, depth: number): string[] {
  if (typeof value !== 'object' || value === null) {
    const text = String(value).toWellFormed();
    return splitLines(TEXT_FIELD.test(key) || text.includes('\n') ? text : `${key}: ${text}`);
  }
  if (depth === MAX_JSON_DEPTH) return [];
  return Object.entries(value).flatMap(([name, inner]) =>
    linesOf(inner, Array.isArray(value) ? key : name, depth + 1),
  );
}
