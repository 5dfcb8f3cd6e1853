import { redact } from './redact.js';

/** Text is masked in blocks of about this length, since masking each line alone is slow and misses a private key. */
const BLOCK_LENGTH = 256 * 1024;
/** The longest secret that is sure to be masked across two blocks. A large private key has half of this. */
export const LONGEST_SECRET = 16 * 1024;
const MOST_TRIES = 8;
/** A longer line is given in parts, which overlap so that no error is cut in two. */
const LONGEST_LINE = 16 * 1024;
const OVERLAP = 500;

/** Turns text that arrives in parts into lines with their secrets masked. Empty lines are left out. */
export class MaskedLines {
  private unmasked = '';
  private openLine = '';

  /** `prepare` changes the text before it is masked. */
  constructor(
    private readonly onLine: (line: string) => void,
    private readonly prepare: (text: string) => string = (text) => text,
  ) {}

  write(text: string): void {
    let rest = this.unmasked + text;
    while (rest.length > BLOCK_LENGTH + LONGEST_SECRET) {
      const end = this.endOfBlock(rest);
      this.give(this.mask(rest.slice(0, end)));
      rest = rest.slice(end);
    }
    this.unmasked = rest;
  }

  end(): void {
    this.give(`${this.mask(this.unmasked)}\n`);
    this.unmasked = '';
  }

  private mask(text: string): string {
    return redact(this.prepare(text));
  }

  /**
   * Finds a place to end the block that splits no secret: masking both sides apart must equal masking them together.
   */
  private endOfBlock(text: string): number {
    let end = BLOCK_LENGTH;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const near = BLOCK_LENGTH - (tries * LONGEST_SECRET) / 2;
      const lineStart = text.lastIndexOf('\n', near) + 1;
      end = near - lineStart < LONGEST_SECRET ? lineStart : near;
      const [before, after] = [text.slice(end - LONGEST_SECRET, end), text.slice(end, end + LONGEST_SECRET)];
      if (this.mask(before) + this.mask(after) === this.mask(before + after)) break;
    }
    return end;
  }

  private give(masked: string): void {
    const text = this.openLine + masked;
    const lines = text.split(text.includes('\r') ? /[\r\n]/ : '\n');
    const open = lines.pop() ?? '';
    for (const line of lines) if (line) this.onLine(this.afterFullParts(line));
    this.openLine = this.afterFullParts(open);
  }

  /** Emits every part of a long line except the last, which it returns. */
  private afterFullParts(line: string): string {
    let rest = line;
    for (; rest.length > LONGEST_LINE; rest = rest.slice(LONGEST_LINE - OVERLAP))
      this.onLine(rest.slice(0, LONGEST_LINE));
    return rest;
  }
}
