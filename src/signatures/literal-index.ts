const GRAM = 4;
const TABLE_BITS = 16;
/** Characters of logs, the commonest first. A literal is filed under its rarest four. */
const COMMON_CHARACTERS = ' etoirnaslcdpum/h0.:_f-1g2b';

interface Entry<T> {
  literal: string;
  /** Where in the literal its gram starts. */
  offset: number;
  value: T;
}

/**
 * Finds which of many lower-case literals a text holds, in one pass whose cost hardly depends on their number.
 * Unlike an Aho-Corasick automaton it takes no time to build, which a short command needs.
 */
export class LiteralIndex<T> {
  private readonly occupied = new Uint8Array(1 << TABLE_BITS);
  private readonly buckets = new Map<number, Entry<T>[]>();
  private readonly short: Entry<T>[] = [];

  add(literal: string, value: T): void {
    if (literal.length < GRAM) {
      this.short.push({ literal, offset: 0, value });
      return;
    }
    let best = { offset: 0, slot: 0, cost: Infinity };
    for (let end = 0, gram = 0, cost = 0; end < literal.length; end++) {
      gram = (gram << 8) | (literal.charCodeAt(end) & 0xff);
      cost += commonness(literal[end]) - commonness(literal[end - GRAM]);
      if (end >= GRAM - 1 && cost < best.cost) best = { offset: end - GRAM + 1, slot: slotOf(gram), cost };
    }
    this.occupied[best.slot] = 1;
    const bucket = this.buckets.get(best.slot) ?? [];
    bucket.push({ literal, offset: best.offset, value });
    this.buckets.set(best.slot, bucket);
  }

  holdsAny(text: string): boolean {
    return this.find(text).length > 0;
  }

  /** The values of the literals that the lower-case `text` holds, each once. */
  find(text: string): T[] {
    const found: T[] = [];
    for (const { literal, value } of this.short) {
      if (text.includes(literal) && !found.includes(value)) found.push(value);
    }
    for (let end = 0, gram = 0; end < text.length; end++) {
      gram = (gram << 8) | (text.charCodeAt(end) & 0xff);
      const slot = slotOf(gram);
      if (this.occupied[slot] === 0) continue;
      for (const { literal, offset, value } of this.buckets.get(slot) ?? []) {
        if (text.startsWith(literal, end - GRAM + 1 - offset) && !found.includes(value)) found.push(value);
      }
    }
    return found;
  }
}

function slotOf(gram: number): number {
  return Math.imul(gram, 0x9e3779b1) >>> (32 - TABLE_BITS);
}

function commonness(character: string | undefined): number {
  const rank = character === undefined ? -1 : COMMON_CHARACTERS.indexOf(character);
  return rank < 0 ? 0 : COMMON_CHARACTERS.length - rank;
}
