import { RE2JS } from 're2js';
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type Document } from 'yaml';
import type { z } from 'zod';
import { didYouMean } from './closest.js';
import { DEFAULT_SETTINGS } from './defaults.js';
import { withoutPlaceholders } from './placeholders.js';
import { compileRule } from './rule-schema.js';
import { keysAt, settingsSchema } from './schema.js';
import type { OwnField, Settings } from './settings.js';

const LARGEST_FILE = 256 * 1024;
const WHOLE_FILE = '(file)';

export interface SettingsProblem {
  key: string;
  line: number;
  message: string;
}

interface Refusal {
  ok: false;
  problems: SettingsProblem[];
}

export type ParsedSettings = { ok: true; settings: Settings } | Refusal;

/** The file with its defaults filled in, before any pattern is compiled. */
export type WrittenSettings = z.output<typeof settingsSchema>;

/** A problem or warning about one key, before its line is known. */
export interface Remark {
  path: PropertyKey[];
  message: string;
}

/** `locate` finds the line of each remark, and sorts them by it. */
type ReadSettings =
  { ok: true; written: WrittenSettings; locate(remarks: Remark[]): SettingsProblem[] } | Refusal;

export function wholeFileProblem(message: string): SettingsProblem {
  return { key: WHOLE_FILE, line: 1, message };
}

export function readWrittenSettings(text: string): ReadSettings {
  const refuse = (message: string): Refusal => ({ ok: false, problems: [wholeFileProblem(message)] });
  if (text.length > LARGEST_FILE) return refuse(`the file is larger than ${LARGEST_FILE / 1024} KiB`);

  const lineCounter = new LineCounter();
  const document = parseDocument(withoutPasteArtifacts(text), { lineCounter, prettyErrors: false });
  const [syntaxError] = document.errors;
  if (syntaxError) {
    const { line } = lineCounter.linePos(syntaxError.pos[0]);
    return { ok: false, problems: [{ key: keyNear(text, line), line, message: syntaxError.message }] };
  }

  let data: unknown;
  try {
    data = document.toJS({ reviver: dropEmptyKeys });
  } catch (error) {
    return refuse(error instanceof Error ? error.message : 'the file cannot be read');
  }

  const locate = (remarks: Remark[]): SettingsProblem[] =>
    remarks
      .map(({ path, message }) => ({
        key: path.map(String).join('.') || WHOLE_FILE,
        line: lineCounter.linePos(offsetOf(document, path)).line,
        message,
      }))
      .sort((a, b) => a.line - b.line);
  const parsed = settingsSchema.safeParse(data ?? {});
  if (!parsed.success) return { ok: false, problems: locate(parsed.error.issues.flatMap(remarksOf)) };
  return { ok: true, written: parsed.data, locate };
}

export function parseSettings(text: string): ParsedSettings {
  const read = readWrittenSettings(text);
  if (!read.ok) return read;
  const { ask, labels } = read.written;
  const compiled = {
    fields: ask.fields.map(withFinder),
    wording: Object.fromEntries(Object.entries(ask.wording).map(([fact, own]) => [fact, withFinder(own)])),
    on_patterns: ask.on_patterns.map(compile),
    skip_patterns: ask.skip_patterns.map(compile),
  };
  const usable = withoutPlaceholders({ ...labels, rules: labels.rules.map(compileRule) });
  return { ok: true, settings: { ...read.written, labels: usable, ask: { ...ask, ...compiled } } };
}

/** Parses stored settings. They were valid when they were stored, so the defaults are only a safeguard. */
export function settingsOrDefaults(text: string): Settings {
  const parsed = parseSettings(text);
  return parsed.ok ? parsed.settings : DEFAULT_SETTINGS;
}

/** Removes the no-break spaces and code fences that come with copying from a web page. Line numbers do not change. */
function withoutPasteArtifacts(text: string): string {
  return text.replaceAll('\u00a0', ' ').replace(/^```(?:ya?ml)?$/gm, '');
}

/** A key whose entries are all commented out means the default. */
function dropEmptyKeys(_key: unknown, value: unknown): unknown {
  return value ?? undefined;
}

function remarksOf(issue: z.core.$ZodIssue): Remark[] {
  if (issue.code !== 'unrecognized_keys') return [issue];
  const known = keysAt(issue.path);
  return issue.keys.map((key) => ({
    path: [...issue.path, key],
    message: `unknown key${didYouMean(key, known)}`,
  }));
}

/** The position in the file of the key at `path`, or of its nearest ancestor that exists. */
function offsetOf(document: Document, path: PropertyKey[]): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of path) {
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step)
      : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const start = pair?.key ?? node;
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? offset;
  }
  return offset;
}

/** Broken YAML has no syntax tree, so this takes the last key at or above the line. */
function keyNear(text: string, line: number): string {
  const keys = text.split('\n', line).flatMap((row) => /^[ \t-]{0,80}([\w./-]{1,80}):/.exec(row)?.[1] ?? []);
  return keys.at(-1) ?? WHOLE_FILE;
}

function compile(pattern: string): RE2JS {
  return RE2JS.compile(pattern, RE2JS.CASE_INSENSITIVE);
}

function withFinder<Written extends { pattern?: string | undefined }>({
  pattern,
  ...field
}: Written): Omit<Written, 'pattern'> & Pick<OwnField, 'find'> {
  if (pattern === undefined) return { ...field, find: () => null };
  const regex = compile(pattern);
  const find = (line: string): string | null => {
    // `test` is far quicker than a search that keeps groups.
    if (!regex.test(line)) return null;
    const matcher = regex.matcher(line);
    matcher.find();
    return (regex.groupCount() > 0 ? matcher.group(1) : null) ?? matcher.group(0);
  };
  return { ...field, find };
}
