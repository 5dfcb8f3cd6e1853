import { setupStatedIn } from './environment/setup-line.js';
import { testsFailingIn } from './fingerprint/failing-tests.js';
import type { Line } from './logs/document.js';
import { stripTerminalCodes } from './logs/escapes.js';
import { isCode, isWarning } from './logs/line-shape.js';
import { splitPieces } from './logs/pieces.js';
import { stripPrefixes } from './logs/prefixes.js';
import { readDocument } from './logs/read-document.js';
import { withoutNumbers, type Rating } from './logs/sieve.js';
import type { Catalogue } from './signatures/catalogue.js';
import { readStatus } from './signatures/read-status.js';
import { mayHoldError } from './signatures/scan.js';
import { readRaised, readUnknownError } from './signatures/unknown-errors.js';

const LONGEST_KEY = 300;
const PYTHON_FRAME = 'File "';
/** How many lines below its last frame a Python exception can stand. */
const RAISED_REACH = 3;

/**
 * Says of each line of one long log whether to keep it. It reads a line alone, and is more generous than the
 * analysis, which later sees the kept lines together.
 */
export class LineRater {
  private readonly seen = new Set<unknown>();
  private linesSinceFrame = Infinity;

  constructor(private readonly catalogue: Catalogue) {}

  readonly rate = (printed: string): Rating | null => {
    const line = printed.includes('\x1b') ? stripTerminalCodes(printed) : printed;
    this.linesSinceFrame = line.includes(PYTHON_FRAME) ? 0 : this.linesSinceFrame + 1;
    const lower = line.toLowerCase();
    const isSuspect =
      this.linesSinceFrame <= RAISED_REACH ||
      mayHoldError(lower, this.catalogue) ||
      (this.catalogue.own.length > 0 && this.ownErrorIn(stripPrefixes(line).text) !== undefined);
    const rating = isSuspect ? this.rateAsError(line) : null;
    if (rating) return rating;
    const setup = setupStatedIn(lower);
    return setup ? { rank: 'detail', key: setup } : null;
  };

  private rateAsError(line: string): Rating | null {
    let hint: Rating | null = null;
    for (const piece of splitPieces(readDocument(line, 'attachment').lines, () => true)) {
      const rating = this.ratePiece(piece);
      if (rating && rating.rank !== 'hint') return rating;
      hint ??= rating;
    }
    return hint;
  }

  private ratePiece({ text, level }: Pick<Line, 'text' | 'level'>): Rating | null {
    const rated = (rank: Rating['rank']): Rating => ({
      rank,
      key: withoutNumbers(text.slice(0, LONGEST_KEY)),
    });
    const known = this.knownErrorIn(text);
    const unknown =
      readUnknownError(text) ??
      (this.linesSinceFrame <= RAISED_REACH ? readRaised([PYTHON_FRAME, text], 1) : null);
    if (!known && testsFailingIn(text).length > 0) return rated('error');
    if (!known && !unknown && level !== 'error') return null;

    const isDoubtful = level === 'warning' || isWarning(text) || isCode(text);
    if (!known) return isDoubtful ? null : rated(unknown?.by === 'firm' ? 'error' : 'hint');
    if (isDoubtful) return rated('hint');
    if (this.seen.has(known)) return rated('error');
    this.seen.add(known);
    // It gets no key, because keys ignore numbers, and a number may be all that sets it apart from a line already kept.
    return { rank: 'known', key: null };
  }

  /** The signature or the vendor's status that the text shows. */
  private knownErrorIn(text: string): object | undefined {
    const { patterns, statuses } = this.catalogue;
    return (
      this.ownErrorIn(text) ??
      patterns
        .find(text.toLowerCase())
        .find(({ compiled, pattern }) => compiled.match(pattern, text) && !compiled.excludes(text))
        ?.compiled ??
      readStatus(text, statuses, () => true)?.status
    );
  }

  private ownErrorIn(text: string): object | undefined {
    return this.catalogue.own.find((compiled) =>
      compiled.signature.patterns.some((pattern) => compiled.match(pattern, text)),
    );
  }
}
