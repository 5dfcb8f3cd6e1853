import type { Piece } from '../logs/pieces.js';
import type { Catalogue, SignaturePattern } from './catalogue.js';
import type { Reading } from './read-line.js';
import type { Signature } from './schema.js';
import { readUnknownError } from './unknown-errors.js';

/** After this many errors in a text, a line that differs from an earlier one only in its numbers is passed over. */
const MANY_ERRORS = 30;
/**
 * After this many errors, the text is a flood. Only unseen signatures and the first firm errors are then looked for.
 */
const FLOOD_OF_ERRORS = 150;
/** A long line costs as much as one error for each this many characters, whether it holds one or not. */
const CHARACTERS_PER_ERROR = 200;
/** In a flood, a pattern whose literal was on this many lines has nothing new to tell. */
const MAX_TRIES = 10;
/** In a flood, at most this many lines are read because they may show a new signature. */
const MAX_NEW_SIGNATURE_LINES = 200;
/** In a flood, at most this many lines that match `MAY_BE_FIRM` are examined. */
const MAX_FIRM_TRIES = 200;
const MAY_BE_FIRM =
  /: (?:fatal )?error\b|\w(?:Error|Exception): |[Aa]ssertion |Check failed: |panic|what\(\): /;

/** Decides which lines of one text are worth reading, so that a flood of errors costs little more than a log. */
export class ReadingBudget {
  private spent = 0;
  private errors = 0;
  private firmErrors = 0;
  private firmTries = 0;
  private newSignatureLines = 0;
  private readonly seen = new Set<string>();
  private readonly named = new Set<Signature | null>();
  private readonly tries = new Map<SignaturePattern, number>();

  constructor(private readonly catalogue: Catalogue) {}

  get hasSeenMany(): boolean {
    return this.spent >= MANY_ERRORS;
  }

  allows(text: string, atAnyCost: boolean): boolean {
    // A build's long command lines must not use up what its short error needs.
    const isFree = text.length < CHARACTERS_PER_ERROR && this.errors < MANY_ERRORS;
    if (this.spent >= FLOOD_OF_ERRORS && !atAnyCost && !isFree)
      return this.holdsNewSignature(text) || this.holdsEarlyFirmError(text);
    const key = this.spent < MANY_ERRORS || atAnyCost ? text : text.replace(/\d+/g, '0');
    if (this.seen.has(key)) return false;
    this.seen.add(key);
    return true;
  }

  record({ text, flattened }: Piece, reading: Reading | null): void {
    if (reading) this.named.add(reading.signature);
    if (reading) this.errors++;
    if (reading?.by === 'firm') this.firmErrors++;
    // An error that must be cut out of a flattened log takes twice the work.
    const cost = flattened ? 2 : 1;
    this.spent += Math.floor(text.length / CHARACTERS_PER_ERROR) + (reading ? cost : 0);
  }

  private holdsNewSignature(text: string): boolean {
    const isNew = ({ compiled, pattern }: SignaturePattern): boolean =>
      !this.named.has(compiled.signature) && compiled.match(pattern, text) !== null;
    const { own, patterns } = this.catalogue;
    if (own.some((compiled) => compiled.signature.patterns.some((pattern) => isNew({ compiled, pattern }))))
      return true;
    if (this.newSignatureLines >= MAX_NEW_SIGNATURE_LINES) return false;
    const holdsOne = patterns.find(text.toLowerCase()).some((entry) => this.mayTry(entry) && isNew(entry));
    if (holdsOne) this.newSignatureLines++;
    return holdsOne;
  }

  /** An assertion, an exception or a compiler's error counts for more than any number of logged complaints. */
  private holdsEarlyFirmError(text: string): boolean {
    if (this.firmErrors >= MANY_ERRORS || this.firmTries >= MAX_FIRM_TRIES || !MAY_BE_FIRM.test(text))
      return false;
    this.firmTries++;
    return readUnknownError(text)?.by === 'firm';
  }

  private mayTry(entry: SignaturePattern): boolean {
    const tries = (this.tries.get(entry) ?? 0) + 1;
    this.tries.set(entry, tries);
    return tries <= MAX_TRIES;
  }
}
