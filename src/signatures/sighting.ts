import type { Source } from '../logs/document.js';
import { isFrame } from '../logs/frames.js';
import { isCode, isProse, isWarning } from '../logs/line-shape.js';
import { cutMessage, type CutMessage } from '../logs/message.js';
import type { Piece } from '../logs/pieces.js';
import type { Kind } from '../logs/vocabulary.js';
import type { LineReader, Reading } from './read-line.js';
import { isProbe, isStartUpNoise } from './routine-lines.js';

/** An error at one place in a text. */
export interface Sighting extends Reading {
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
}

/** An error behind a warning is a retry or a fallback, unless it is as grave as these. */
export const GRAVE_KINDS: Kind[] = ['driver', 'kernel-image', 'memory-fault', 'hang', 'communication'];

/** Null where the line is code, a mere warning or plain prose after all. */
export function sight(reader: LineReader, reading: Reading, piece: Piece, source: Source): Omit<Sighting, 'lines' | 'index'> | null {
  const { text, line, level } = piece;
  const { by, signature, kind } = reading;
  if (by === 'own') {
    return { ...reading, ...cutOut(reader, reading, piece), source, sentence: null, warning: false, noise: false, heading: null };
  }

  if (isCode(text) || isProbe(text) || (by !== 'pattern' && isFrame(text))) return null;
  const warning = level === 'warning' ? !/\berror:/i.test(text) : isWarning(text.slice(0, reading.end + 1));
  if (warning && (!signature || (by === 'status' && !GRAVE_KINDS.includes(kind)))) return null;

  const cut = cutOut(reader, reading, piece);
  const written = source === 'title' || (!line.fenced && (cut.sentence !== null || isProse(text)));
  if (written && !signature && by !== 'firm' && isProse(cut.message)) return null;
  return { ...reading, ...cut, source, sentence: written ? (cut.sentence ?? text) : null, warning, noise: isStartUpNoise(text), heading: line.fenced ? null : (line.section ?? '') };
}

/** A pattern that takes the rest of the line takes the reporter's next words too, so try a tighter cut first. */
function cutOut(reader: LineReader, reading: Reading, { text, flattened }: Piece): CutMessage & Pick<Reading, 'captures'> {
  const wide = cutMessage(text, reading, flattened);
  const tight = cutMessage(text, { start: reading.start, end: reading.start + 1 }, flattened);
  const again = tight.message === wide.message || !reading.signature ? null : reader.read(tight.message);
  return again?.signature === reading.signature && again ? { ...tight, captures: again.captures } : { ...wide, captures: reading.captures };
}
