import type { LogDocument, Source } from '../logs/document.js';
import { isFrame } from '../logs/frames.js';
import { isCode, isProse, isWarning } from '../logs/line-shape.js';
import { cutMessage, MAX_MESSAGE_LENGTH, type CutMessage } from '../logs/message.js';
import { MAX_PIECE_LENGTH, splitPieces, type Piece } from '../logs/pieces.js';
import type { Kind } from '../logs/vocabulary.js';
import type { Catalogue } from './catalogue.js';
import { LineReader, type Reading } from './read-line.js';
import { mayHoldStatus } from './read-status.js';
import type { Signature } from './schema.js';
import { mayHoldUnknownError } from './unknown-errors.js';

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
}

/** A status behind a warning is a retry or a fallback, unless it is as grave as these. */
const GRAVE_KINDS: Kind[] = ['driver', 'kernel-image', 'memory-fault', 'hang', 'communication'];

/** After this many errors or overlong lines in one text, only signatures not yet seen are looked for, until the text's last lines. */
const MAX_READINGS = 60;
const TAIL_LINES = 20;
/** No terminal or editor wraps a line shorter than this. */
const MIN_WRAPPED_LENGTH = 40;

/** Every line of the document that reads as an error, in order. */
export function scanDocument(document: LogDocument, catalogue: Catalogue): Sighting[] {
  const isSuspect = (text: string): boolean => catalogue.own.length > 0 || mayHoldError(text.toLowerCase(), catalogue);
  const pieces = splitPieces(document.lines, isSuspect);
  const lines = pieces.map(({ text }) => text);
  const reader = new LineReader(catalogue, lines);

  const sightings: Sighting[] = [];
  const seen = new Set<string>();
  const named = new Set<Signature | null>();
  let readings = 0;
  for (const [index, piece] of pieces.entries()) {
    const next = pieces[index + 1];
    if (!(piece.suspect || isWrapped(piece, next)) || seen.has(piece.text)) continue;
    seen.add(piece.text);
    if (readings >= MAX_READINGS && index < pieces.length - TAIL_LINES && !reader.mayHoldNews(piece.text, named)) continue;
    const found = readPiece(reader, piece, next);
    if (found) named.add(found.reading.signature);
    if (found || piece.text.length === MAX_PIECE_LENGTH) readings++;
    const sighting = found && sight(reader, found.reading, { ...piece, text: found.text }, document.source);
    if (!sighting) continue;
    const message = found.text === piece.text ? completed(sighting.message, piece, next) : sighting.message;
    sightings.push({ ...sighting, message, lines, index });
  }
  return sightings;
}

function mayHoldError(lower: string, { patterns, statuses }: Catalogue): boolean {
  return mayHoldUnknownError(lower) || patterns.holdsAny(lower) || mayHoldStatus(lower, statuses);
}

/** Whether the line breaks off in the middle of a sentence. */
function isWrapped({ text }: Piece, next: Piece | undefined): boolean {
  return text.length >= MIN_WRAPPED_LENGTH && /[a-z]/.test(text.slice(-1)) && /^[a-z]+ /.test(next?.text ?? '');
}

/** An error may run on into the next piece: a terminal wrapped it, or we split a line that was one. */
function readPiece(reader: LineReader, piece: Piece, next: Piece | undefined): { reading: Reading; text: string } | null {
  const { text } = piece;
  const reading = piece.suspect ? reader.read(text) : null;
  if (next && text.length + next.text.length < MAX_PIECE_LENGTH && (next.line === piece.line || (!reading?.signature && text.length >= MIN_WRAPPED_LENGTH))) {
    const joined = `${text} ${next.text}`;
    const across = reader.readPatterns(joined);
    const straddles = across && across.start < text.length && across.end > text.length + 1;
    if (straddles && across.signature !== reading?.signature && across.signature !== reader.readPatterns(next.text)?.signature) {
      return { reading: { ...across, status: reading?.status ?? null }, text: joined };
    }
  }
  return reading && { reading, text };
}

function sight(reader: LineReader, reading: Reading, piece: Piece, source: Source): Omit<Sighting, 'lines' | 'index'> | null {
  const { text, line, level } = piece;
  const { by, signature, kind } = reading;
  if (by === 'own') return { ...reading, ...cutOut(reader, reading, piece), source, sentence: null, warning: false };

  if (isCode(text) || (by !== 'pattern' && isFrame(text))) return null;
  const warning = level === 'warning' ? !/\berror:/i.test(text) : isWarning(text.slice(0, reading.end + 1));
  if (warning && (!signature || (by === 'status' && !GRAVE_KINDS.includes(kind)))) return null;

  const cut = cutOut(reader, reading, piece);
  const written = source === 'title' || (!line.fenced && (cut.sentence !== null || isProse(text)));
  if (written && !signature && by !== 'firm' && isProse(cut.message)) return null;
  return { ...reading, ...cut, source, sentence: written ? (cut.sentence ?? text) : null, warning };
}

/** A pattern that takes the rest of the line takes the reporter's next words too, so try a tighter cut first. */
function cutOut(reader: LineReader, reading: Reading, { text, flattened }: Piece): CutMessage & Pick<Reading, 'captures'> {
  const wide = cutMessage(text, reading, flattened);
  const tight = cutMessage(text, { start: reading.start, end: reading.start + 1 }, flattened);
  const again = tight.message === wide.message || !reading.signature ? null : reader.read(tight.message);
  return again?.signature === reading.signature && again ? { ...tight, captures: again.captures } : { ...wide, captures: reading.captures };
}

/** A message that ends in a colon, as a Rust panic's does, goes on in the next line. */
function completed(message: string, { line }: Piece, next: Piece | undefined): string {
  const isSameBlock = next?.line.fenced === line.fenced && next.line.section === line.section;
  if (!message.endsWith(':') || !isSameBlock || isFrame(next.text) || (!line.fenced && isProse(next.text))) return message;
  return `${message} ${next.text}`.slice(0, MAX_MESSAGE_LENGTH).toWellFormed();
}
