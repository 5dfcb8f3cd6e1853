/** A gram is this many characters, five bits of each, in one small integer. */
const GRAM = 6;
const GRAM_MASK = 2 ** (5 * GRAM) - 1;
const TABLE_BITS = 17;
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
  /** For each slot of the hash table, the number of its bucket; 0 for none. */
  private readonly slots = new Uint32Array(1 << TABLE_BITS);
  private readonly buckets: Entry<T>[][] = [[]];
  private readonly short: Omit<Entry<T>, 'back'>[] = [];

  private anyShort: RegExp | undefined;

  add(literal: string, value: T): void {
    if (literal.length < GRAM) {
      this.short.push({ literal, value });
      this.anyShort = undefined;
      return;
    }
    let best = { back: 0, slot: 0, cost: Infinity };
    for (let end = 0, gram = 0, cost = 0; end < literal.length; end++) {
      gram = nextGram(gram, literal.charCodeAt(end));
      cost += commonness(literal[end]) - commonness(literal[end - GRAM]);
      if (end >= GRAM - 1 && cost < best.cost) best = { back: end, slot: slotOf(gram), cost };
    }
    const bucket = (this.slots[best.slot] ||= this.buckets.push([]) - 1);
    this.buckets[bucket]?.push({ literal, back: best.back, value });
  }

  holdsAny(text: string): boolean {
    return this.find(text, 1).length > 0;
  }

  /** The values of the literals that the lower-case `text` holds, each once. Stops when it has `enough`. */
  find(text: string, enough = Infinity): T[] {
    const { slots, buckets } = this;
    const found: T[] = [];
    if (this.short.length > 0 && (this.anyShort ??= anyOf(this.short)).test(text)) {
      found.push(...new Set(this.short.filter(({ literal }) => text.includes(literal)).map(({ value }) => value)));
    }
    for (let end = 0, gram = 0; end < text.length; end++) {
      gram = nextGram(gram, text.charCodeAt(end));
      const bucket = slots[slotOf(gram)];
      if (!bucket) continue;
      for (const { literal, back, value } of buckets[bucket] ?? []) {
        if (end >= back && holdsAt(text, literal, end - back) && !found.includes(value)) found.push(value);
      }
      if (found.length >= enough) break;
    }
    return found;
  }
}

function anyOf(entries: { literal: string }[]): RegExp {
  return new RegExp([...new Set(entries.map(({ literal }) => literal.replace(/[^\w]/g, '\\$&')))].join('|'));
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
  return ((gram << 5) | (character & 31)) & GRAM_MASK;
}

function slotOf(gram: number): number {
  return Math.imul(gram, 0x9e3779b1) >>> (32 - TABLE_BITS);
}

function commonness(character: string | undefined): number {
  const rank = character === undefined ? -1 : COMMON_LETTERS.indexOf(character);
  return rank < 0 ? 0 : COMMON_LETTERS.length - rank;
}
