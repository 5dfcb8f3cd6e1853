import { readKnowledge } from '../../knowledge/knowledge.js';

const { projects, forks, surroundings, fillers } = readKnowledge('fixes');

const FILLERS = new Set(fillers);
const MAIN_NAMES = new Map(
  Object.entries(projects).flatMap(([main, others]) => [main, ...others].map((name) => [name, main])),
);
/** A name keeps its dots and dashes, so that `tensorflow-rocm` is not taken for ROCm. */
const WORD = /[a-z\d](?:[\w.-]*[a-z\d])?/g;
const JOINED_FILLER = /[_-](?:version|v|nightly)\b/g;

/** One spelling for all the names of a product: `Clang` and `llvm-project` both give `llvm`. */
export function productKey(name: string): string {
  const key = name.toLowerCase().replace(/[^a-z\d]/g, '');
  return MAIN_NAMES.get(key) ?? key;
}

/** The words of a lower-case text that may be part of a name, with their places. */
export function nameWordsIn(lower: string): { word: string; start: number; end: number }[] {
  return [...lower.replace(JOINED_FILLER, (filler) => ' '.repeat(filler.length)).matchAll(WORD)]
    .filter(([word]) => !FILLERS.has(word))
    .map(({ 0: word, index }) => ({ word, start: index, end: index + word.length }));
}

/** What a label such as "Which version of ONNX Runtime?" names; empty where it names nothing. */
export function productInLabel(label: string): string {
  const keys = nameWordsIn(label.toLowerCase()).map(({ word }) => productKey(word));
  return productKey([...new Set(keys)].join(''));
}

export function isFork(word: string): boolean {
  return forks.includes(word);
}

/** Whether it is a compiler, stack or framework that many other projects' reports also name. */
export function isWellKnown(key: string): boolean {
  return Object.hasOwn(projects, key);
}

/** Whether it names the system, a driver, a language or a common library, alone or at either end of a longer name. */
export function isSurroundings(key: string): boolean {
  const isPart = (name: string): boolean => name.length > 3 && (key.startsWith(name) || key.endsWith(name));
  return surroundings.some((name) => name === key || isPart(name));
}
