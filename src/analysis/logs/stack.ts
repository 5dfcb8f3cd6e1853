import { readKnowledge } from '../../knowledge/knowledge.js';
import type { Frame } from './document.js';
import { fileName } from './varying-parts.js';
import { readSymbol } from './symbols.js';

const LONGEST_NAME = 500;
/** Only this many inner frames are searched for a crash handler. One further out merely called the failing code. */
const DEEPEST_HANDLER = 16;

function matcherOf(entries: string[]): (name: string) => boolean {
  const listed = entries.flatMap((entry) => entry.split(' '));
  const names = new Set(listed);
  const prefixes = listed.filter((name) => name.endsWith('*')).map((name) => name.slice(0, -1));
  return (name) => names.has(name) || prefixes.some((prefix) => name.startsWith(prefix));
}

const { handlers, lookThrough, files } = readKnowledge('frames');
const isHandler = matcherOf(handlers);
const isSharedFunction = matcherOf([...handlers, ...lookThrough]);
const isSharedFile = matcherOf(files);

export function isProjectFunction(name: string): boolean {
  return !isSharedFunction(name);
}

export function isProjectFile(name: string): boolean {
  return !isSharedFile(name);
}

function nameOf(frame: Frame): string | null {
  return frame.function && readSymbol(frame.function.slice(0, LONGEST_NAME)).name;
}

/** The frames of a trace that belong to the failing code, innermost first, each with its function's plain name. */
export function* walkStack(frames: Frame[]): Generator<{ frame: Frame; name: string }> {
  // Callers stop after a few frames, so the outer names are read only when they are reached.
  const innerNames = frames.slice(0, DEEPEST_HANDLER).map(nameOf);
  const lastHandler = innerNames.findLastIndex((name) => name && isHandler(name));
  for (const [at, frame] of frames.entries()) {
    const name = innerNames[at] ?? nameOf(frame);
    if (at <= lastHandler || !name || !isProjectFunction(name)) continue;
    if (!frame.file || isProjectFile(fileName(frame.file.slice(-LONGEST_NAME)))) yield { frame, name };
  }
}

/** The innermost functions of a trace that belong to the failing code. */
export function projectFrames(frames: Frame[], limit: number): string[] {
  const kept = new Set<string>();
  for (const { name } of walkStack(frames)) {
    if (kept.add(name).size === limit) break;
  }
  return [...kept];
}
