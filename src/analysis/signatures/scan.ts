import type { LogDocument } from '../logs/document.js';
import { isArgument, isProse } from '../logs/line-shape.js';
import { MAX_PIECE_LENGTH, splitPieces, type Piece } from '../logs/pieces.js';
import type { Catalogue } from './catalogue.js';
import { findBareTrace, withCrashSite } from './crash-site.js';
import { ReadingBudget } from './reading-budget.js';
import { LineReader, type Reading } from './read-line.js';
import { mayHoldStatus } from './read-status.js';
import { withReason } from './reason.js';
import { toCandidate, type ErrorCandidate } from './candidate.js';
import { mayHoldUnknownError, readRaised } from './unknown-errors.js';
import { findWordedErrors } from './worded-errors.js';

/** A log's last lines are read however many errors came before. */
const TAIL_LINES = 20;
/** No terminal or editor wraps a line shorter than this. */
const MIN_WRAPPED_LENGTH = 40;
/** A sentence introduces no more than the start of a long log. */
const INTRODUCED_LINES = 20;
/** The reporter left out what the error says. */
const CUT_OFF = /error: ?(?:\.{3}|…)$/i;

/** Every line of the document that may be an error, in order. */
export function scanDocument(document: LogDocument, catalogue: Catalogue): ErrorCandidate[] {
  const isSuspect = (text: string): boolean =>
    catalogue.own.length > 0 || mayHoldError(text.toLowerCase(), catalogue);
  const pieces = splitPieces(document.lines, isSuspect);
  const lines = pieces.map(({ text }) => text);
  const reader = new LineReader(catalogue, lines);
  const budget = new ReadingBudget(catalogue);

  const candidates: ErrorCandidate[] = [];
  for (const [index, piece] of pieces.entries()) {
    const next = pieces[index + 1];
    const raised = readRaised(lines, index);
    if (!piece.suspect && !raised && !isWrapped(piece, next)) continue;
    if (!budget.allows(piece.text, index >= pieces.length - TAIL_LINES)) continue;

    const alone =
      reader.read(piece.text) ?? (raised && { signature: null, captures: {}, status: null, ...raised });
    const isSettled = budget.hasSeenMany && alone?.signature;
    const across = next && !isSettled ? readAcross(reader, piece, next, alone) : null;
    const reading = across ?? alone;
    budget.record(piece, reading);
    if (!reading || (reading.by !== 'own' && isArgument(piece.text, lines[index - 1]))) continue;

    const read = across && next ? { ...piece, text: joined(piece, next) } : piece;
    const candidate = toCandidate(reader, reading, read, { source: document.source, lines, index });
    if (candidate) candidates.push(withCrashSite(across ? candidate : completed(candidate, pieces, reader)));
  }

  const taken = new Set(candidates.map(({ index }) => lines[index] ?? ''));
  const guesses = [
    ...findWordedErrors(pieces, lines, document.source, taken),
    ...(candidates.some(({ atCrashSite }) => atCrashSite)
      ? []
      : findBareTrace(pieces, lines, document.source)),
  ];
  const all = [...candidates, ...guesses]
    .filter(({ message }) => !CUT_OFF.test(message))
    .sort((a, b) => a.index - b.index);
  for (const candidate of all) candidate.lead = leadOf(pieces, candidate.index);
  return all;
}

/** The line above the code block that holds the piece, or else the last sentence above it. */
function leadOf(pieces: readonly Piece[], index: number): string {
  const fenced = pieces[index]?.line.fenced;
  const above = pieces.slice(Math.max(0, index - INTRODUCED_LINES), Math.max(0, index));
  return (
    above.findLast(({ line, text }) => !line.fenced && (fenced || text.endsWith(':') || isProse(text)))
      ?.text ?? ''
  );
}

/** Adds a reason that is printed on another line. If the reason is a known error itself, this candidate is demoted. */
function completed(candidate: ErrorCandidate, pieces: Piece[], reader: LineReader): ErrorCandidate {
  const { message, below } = withReason(candidate.message, pieces, candidate.index);
  if (below.length === 0 || candidate.by === 'own') return { ...candidate, message };
  const tellsMore = (reading: Reading | null): reading is Reading =>
    !!reading?.signature && reading.signature.role !== 'wrapper';

  if (below.some((line) => tellsMore(reader.read(line)))) return { ...candidate, message, by: 'closing' };
  const whole = candidate.signature?.role === 'wrapper' ? reader.readPatterns(message) : null;
  return { ...candidate, ...(tellsMore(whole) && whole), message };
}

/** A quick test that nearly every error passes, and most other lines do not. */
export function mayHoldError(lower: string, { patterns, statuses }: Catalogue): boolean {
  return mayHoldUnknownError(lower) || patterns.holdsAny(lower) || mayHoldStatus(lower, statuses);
}

/** Whether the line breaks off in the middle of a sentence. */
function isWrapped({ text }: Piece, next: Piece | undefined): boolean {
  return (
    text.length >= MIN_WRAPPED_LENGTH && /[a-z]/.test(text.slice(-1)) && /^[a-z]+ /.test(next?.text ?? '')
  );
}

function joined(piece: Piece, next: Piece): string {
  return `${piece.text} ${next.text}`;
}

/** An error may run on into the next piece: a terminal wrapped it, or we split a line that was one. */
function readAcross(reader: LineReader, piece: Piece, next: Piece, alone: Reading | null): Reading | null {
  const { length } = piece.text;
  const mayRunOn = next.line === piece.line || (!alone?.signature && length >= MIN_WRAPPED_LENGTH);
  if (!mayRunOn || length + next.text.length >= MAX_PIECE_LENGTH) return null;

  const across = reader.readPatterns(joined(piece, next));
  if (!across || across.start >= length || across.end <= length + 1) return null;
  const needsBoth =
    across.signature !== alone?.signature && across.signature !== reader.readPatterns(next.text)?.signature;
  return needsBoth ? { ...across, status: alone?.status ?? null } : null;
}
