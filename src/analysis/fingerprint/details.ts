import type { Failure } from '../signatures/failure.js';
import type { FingerprintPart } from './identity.js';
import { fileName, maskPlaces } from '../logs/varying-parts.js';
import { coreOf, isTelling, tellingWords } from './message.js';
import { wholeSymbol } from './declaration.js';
import { isStockMessage } from './stock-messages.js';
import { readSymbol } from '../logs/symbols.js';

const LONGEST_CAPTURE = 500;
const FEWEST_WORDS_OF_PROSE = 3;
const FEWEST_WORDS_OF_AN_ASSERTION = 2;

const SYMBOL_CAPTURES = new Set(['symbol', 'kernel', 'function']);
const FILE_CAPTURES = new Set(['file', 'library', 'header', 'path']);
const CODE_CAPTURES = new Set(['assertion', 'check', 'condition', 'expression']);
const PROSE_CAPTURES = new Set(['message', 'reason']);

const ASSERTION_LABEL = /^assertion failed: /i;
/** macOS prints `(x > 0), function f, file f.c` where Linux prints `x > 0`. */
const DARWIN_ASSERTION = /^\((.*)\), function .*$/;

/** What an error itself says, beyond its family. */
export interface Details {
  parts: FingerprintPart[];
  /** Whether the parts identify one bug without the place where it happened. */
  suffice: boolean;
}

function withoutOuterBrackets(code: string): string {
  let depth = 0;
  for (let at = 0; at < code.length - 1; at++) {
    depth += Number(code[at] === '(') - Number(code[at] === ')');
    if (depth === 0) return code;
  }
  return depth === 1 && code.endsWith(')') ? code.slice(1, -1) : code;
}

function partsOf(name: string, captured: string, message: string): FingerprintPart[] {
  const text = captured.slice(0, LONGEST_CAPTURE).trim();
  if (SYMBOL_CAPTURES.has(name)) {
    const symbol = readSymbol(name === 'symbol' ? wholeSymbol(text, message) : text);
    return [
      { name, value: symbol.name },
      { name: 'parameters', value: name === 'symbol' ? symbol.parameters : '' },
    ];
  }
  if (FILE_CAPTURES.has(name)) return [{ name, value: fileName(text) }];
  if (CODE_CAPTURES.has(name) || ASSERTION_LABEL.test(text)) {
    const code = withoutOuterBrackets(
      maskPlaces(text.replace(ASSERTION_LABEL, '')).replace(DARWIN_ASSERTION, '$1'),
    );
    return [{ name: 'assertion', value: isStockMessage(code) ? coreOf(code) : code }];
  }
  const isProse = PROSE_CAPTURES.has(name) || text.split(' ').length >= FEWEST_WORDS_OF_PROSE;
  return [{ name, value: isProse ? coreOf(text) : maskPlaces(text) }];
}

function namesOneBug({ name, value }: FingerprintPart): boolean {
  if (name === 'assertion')
    return tellingWords(value) >= FEWEST_WORDS_OF_AN_ASSERTION && !isStockMessage(value);
  return !PROSE_CAPTURES.has(name) || (isTelling(value) && !isStockMessage(value));
}

export function detailsOf({ signature, status, captures, message, kind }: Failure): Details {
  const parts = Object.keys(captures)
    .sort()
    .flatMap((name) => partsOf(name, captures[name] ?? '', message))
    .filter((part) => part.value);
  // Every binding words a status, a crash or an exhausted memory in its own way. A compiler has one wording.
  const isReworded = status !== null || (signature?.generic === true && kind !== 'compile');
  if (parts.length === 0 && !isReworded) parts.push({ name: 'message', value: coreOf(message) });
  return { parts, suffice: !signature?.generic && parts.some(namesOneBug) };
}
