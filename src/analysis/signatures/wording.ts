import type { ErrorCandidate } from './candidate.js';
import { hasWord } from './word-classes.js';

/** How the reporter's own words present an error. */
export interface Wording {
  /** It may happen, or should. */
  supposed: boolean;
  /** It did not happen, or no longer does. */
  denied: boolean;
  /** It happened to the writer. */
  witnessed: boolean;
  /** The sentence above its block, or its own, speaks of a failure. */
  introduced: boolean;
  /** It stands in a list of what was fixed, or under what was expected. */
  listed: boolean;
}

const LEAD_WORDS = 7;
const NEAR_WORDS = 4;
/** What stands before these belongs to another thought. */
const TURN = /\b(?:but|however|yet|and still)\b|[,.] /i;
const TOOL_LABEL = /(?:Error|Exception|error): |Error\(|\bWARN |^==\d/;
const TABLE_ROW = / \| [^|]{1,80} \| [^|]{1,80} \|/;
const EXPECTATION = /^\W{0,3}expected\b/i;

const lastWords = (text: string, count: number): string => text.trim().split(' ').slice(-count).join(' ');

/** Whether the reporter only mentions the error, without saying that it happened. */
export function isTalkedAbout({ supposed, denied, listed, witnessed }: Wording): boolean {
  return denied || listed || (supposed && !witnessed);
}

export function wordingOf({
  by,
  sentence,
  message,
  lines,
  index,
  start,
  end,
  heading,
  lead,
}: ErrorCandidate): Wording {
  const line = sentence === null ? '' : (lines[index] ?? '');
  const at = line.indexOf(message);
  // Where the message could not be cut out of its sentence, the pattern's match shows where the error is.
  const isCutOut = at >= 0 && message.length < line.length;
  // After an error's label, the words are the tool's.
  const label = isCutOut ? -1 : line.slice(0, start).search(TOOL_LABEL);
  const isToolsLine = label >= 0 || (!isCutOut && (by === 'firm' || by === 'loose'));
  const before = line.slice(0, isCutOut && at > 0 ? at : label >= 0 ? label : start);
  const clause = lastWords(before.split(TURN).at(-1) ?? '', LEAD_WORDS);
  // A pattern may stop in the middle of the tool's sentence, while a status's name is all there is of it.
  const rest =
    isToolsLine || (isCutOut ? message.endsWith('.') : by !== 'status')
      ? ''
      : line.slice(isCutOut && by !== 'status' ? at + message.length : end).trim();
  const after = rest.split(TURN, 1).join('').split(' ', NEAR_WORDS).join(' ');
  const denied = hasWord('denying', lastWords(clause, NEAR_WORDS)) || hasWord('denying', after);
  return {
    supposed: hasWord('supposing', clause) || hasWord('supposing', after),
    denied,
    witnessed: !denied && (hasWord('witnessing', clause) || hasWord('witnessing', after)),
    introduced: hasWord('failing', sentence === null ? lead : before),
    listed:
      (heading !== null &&
        (hasWord('announcing', heading) || (sentence !== null && EXPECTATION.test(heading)))) ||
      hasWord('announcing', clause) ||
      before.startsWith('- [') ||
      (heading !== null && by !== 'worded' && TABLE_ROW.test(lines[index] ?? '')),
  };
}
