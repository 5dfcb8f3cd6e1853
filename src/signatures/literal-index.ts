/** A gram is a run of characters, five bits of each, in one small integer. Literals too short for a long gram use a short one. */
const LONG_GRAM = 6;
const SHORT_GRAM = 4;
const LONG_MASK = 2 ** (5 * LONG_GRAM) - 1;
const SHORT_MASK = 2 ** (5 * SHORT_GRAM) - 1;
const TABLE_BITS = 18;
/** Letters of logs, the commonest first. A literal is filed under its rarest gram. */
const COMMON_LETTERS = 'eroitnaslcdpumfh';

interface Entry<T> {
  literal: string;
  /** How far the literal starts before the last character of its gram. */
  back: number;
  value: T;
}

/**
 * Finds which of many lower-case literals a text holds, in one pass whose cost hardly depends on their number.
 * Unlike an Aho-Corasick automaton it takes no time to build, which a short command needs.
 */
export class LiteralIndex<T> {
  /** One bit for each slot that has a bucket: small enough to stay in the processor's cache. */
  private readonly occupied = new Int32Array(1 << (TABLE_BITS - 5));
  private readonly buckets = new Map<number, Entry<T>[]>();
  private readonly tiny: Entry<T>[] = [];

  add(literal: string, value: T): void {
    if (literal.length < SHORT_GRAM) {
      this.tiny.push({ literal, back: 0, value });
      return;
    }
    const [size, mask] = literal.length < LONG_GRAM ? [SHORT_GRAM, SHORT_MASK] : [LONG_GRAM, LONG_MASK];
    let best = { back: 0, slot: 0, cost: Infinity };
    for (let end = 0, gram = 0, cost = 0; end < literal.length; end++) {
      gram = nextGram(gram, literal.charCodeAt(end));
      cost += commonness(literal[end]) - commonness(literal[end - size]);
      if (end >= size - 1 && cost < best.cost) best = { back: end, slot: slotOf(gram & mask), cost };
    }
    const { slot, back } = best;
    this.occupied[slot >>> 5] = (this.occupied[slot >>> 5] ?? 0) | (1 << slot);
    const bucket = this.buckets.get(slot) ?? [];
    bucket.push({ literal, back, value });
    this.buckets.set(slot, bucket);
  }

  holdsAny(text: string): boolean {
    return this.find(text, 1).length > 0;
  }

  /** The values of the literals that the lower-case `text` holds, each once. Stops when it has `enough`. */
  find(text: string, enough = Infinity): T[] {
    const { occupied } = this;
    const found: T[] = [];
    for (const { literal, value } of this.tiny) {
      if (text.includes(literal) && !found.includes(value)) found.push(value);
    }
    for (let end = 0, gram = 0; end < text.length && found.length < enough; end++) {
      gram = nextGram(gram, text.charCodeAt(end));
      const long = slotOf(gram);
      const short = slotOf(gram & SHORT_MASK);
      if ((occupied[long >>> 5] ?? 0) & (1 << long)) this.collect(long, text, end, found);
      if ((occupied[short >>> 5] ?? 0) & (1 << short)) this.collect(short, text, end, found);
    }
    return found;
  }

  private collect(slot: number, text: string, end: number, found: T[]): void {
    for (const { literal, back, value } of this.buckets.get(slot) ?? []) {
      if (end >= back && holdsAt(text, literal, end - back) && !found.includes(value)) found.push(value);
    }
  }
}

/** Most candidates differ at one end, which is far cheaper to test than the whole. */
function holdsAt(text: string, literal: string, start: number): boolean {
  const last = literal.length - 1;
  return (
    start + last < text.length &&
    text.charCodeAt(start) === literal.charCodeAt(0) &&
    text.charCodeAt(start + last) === literal.charCodeAt(last) &&
    text.startsWith(literal, start)
  );
}

function nextGram(gram: number, character: number): number {
  return ((gram << 5) | (character & 31)) & LONG_MASK;
}

function slotOf(gram: number): number {
  return Math.imul(gram, 0x9e3779b1) >>> (32 - TABLE_BITS);
}

function commonness(character: string | undefined): number {
  const rank = character === undefined ? -1 : COMMON_LETTERS.indexOf(character);
  return rank < 0 ? 0 : COMMON_LETTERS.length - rank;
}
