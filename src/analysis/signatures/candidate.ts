import type { Level, Source } from '../logs/document.js';
import { isFrame } from '../logs/frames.js';
import { isCode, isProse, isWarning } from '../logs/line-shape.js';
import { cutMessage, type CutMessage } from '../logs/message.js';
import type { Piece } from '../logs/pieces.js';
import type { Kind } from '../logs/vocabulary.js';
import type { LineReader, Reading } from './read-line.js';
import { isProbe, isStartUpNoise } from './routine-lines.js';

/** An error at one place in a text. */
export interface ErrorCandidate extends Reading {
  source: Source;
  /** The printed lines of the text, and which of them this is. */
  lines: readonly string[];
  index: number;
  message: string;
  /** The sentence around it, where a person names the error rather than pastes it. */
  sentence: string | null;
  warning: boolean;
  /** Healthy systems print it too as they start. */
  noise: boolean;
  /** The heading that it stands under, empty where there is none. Null in a code block. */
  heading: string | null;
  /** The log level that a removed prefix gave. */
  level: Level | undefined;
  /** The reporter's last sentence above it, where that is near. */
  lead: string;
  /** The message names the function in which the program crashed. */
  atCrashSite: boolean;
}

type Place = Pick<ErrorCandidate, 'source' | 'lines' | 'index'>;

/** Whether nothing but a word or a trace suggests that this is an error. */
export function isGuess({ by }: ErrorCandidate): boolean {
  return by === 'worded' || by === 'trace';
}

export function guessedCandidate(
  by: 'worded' | 'trace',
  kind: Kind,
  message: string,
  { text, line, level }: Piece,
  place: Place,
): ErrorCandidate {
  return {
    warning: false,
    noise: isStartUpNoise(text),
    heading: line.fenced ? null : (line.section ?? ''),
    level,
    lead: '',
    atCrashSite: false,
    ...place,
    start: 0,
    end: message.length,
    captures: {},
    by,
    signature: null,
    kind,
    status: null,
    message,
    sentence: null,
  };
}

/** An error behind a warning is a retry or a fallback, unless it is as grave as these. */
export const GRAVE_KINDS: Kind[] = ['driver', 'kernel-image', 'memory-fault', 'hang', 'communication'];

/** Null where the line is code, a mere warning or plain prose after all. */
export function toCandidate(
  reader: LineReader,
  reading: Reading,
  piece: Piece,
  place: Place,
): ErrorCandidate | null {
  const { text, line, level } = piece;
  const { by, signature, kind } = reading;
  if (by === 'own') {
    return {
      warning: false,
      noise: false,
      heading: null,
      level,
      lead: '',
      atCrashSite: false,
      ...place,
      ...reading,
      ...cutOut(reader, reading, piece),
      sentence: null,
    };
  }

  // A frame may hold a status's name, but never its message.
  const isPhrase =
    by === 'pattern' || (by === 'status' && text.slice(reading.start, reading.end).includes(' '));
  if (isCode(text) || isProbe(text) || (!isPhrase && isFrame(text))) return null;
  const warning = level === 'warning' ? !/\berror:/i.test(text) : isWarning(text.slice(0, reading.end + 1));
  if (warning && (!signature || (by === 'status' && !GRAVE_KINDS.includes(kind)))) return null;

  const cut = cutOut(reader, reading, piece);
  const written = place.source === 'title' || (!line.fenced && (cut.sentence !== null || isProse(text)));
  if (written && !signature && by !== 'firm' && isProse(cut.message)) return null;
  // No spread comes first: Node 20 would give each such object a class of its own, which slows every reader.
  return {
    warning,
    noise: isStartUpNoise(text),
    heading: line.fenced ? null : (line.section ?? ''),
    level,
    lead: '',
    atCrashSite: false,
    ...place,
    ...reading,
    ...cut,
    sentence: written ? (cut.sentence ?? text) : null,
  };
}

/**
 * Cuts the error out of its line. A greedy pattern can take the reporter's next words too, so a shorter cut is used if
 * it still matches the signature.
 */
function cutOut(
  reader: LineReader,
  reading: Reading,
  { text, flattened }: Piece,
): CutMessage & Pick<Reading, 'captures'> {
  const wide = { captures: reading.captures, ...cutMessage(text, reading, flattened) };
  if (!reading.signature) return wide;
  const tight = cutMessage(text, { start: reading.start, end: reading.start + 1 }, flattened);
  const again = tight.message === wide.message ? null : reader.read(tight.message);
  return again?.signature === reading.signature ? { captures: again.captures, ...tight } : wide;
}
