/** A gram is a run of characters, five bits of each, in one small integer. Literals too short for a long gram use a short one. */
const LONG_GRAM = 6;
const SHORT_GRAM = 4;
const LONG_MASK = 2 ** (5 * LONG_GRAM) - 1;
const SHORT_MASK = 2 ** (5 * SHORT_GRAM) - 1;
const FILTER_BITS = 13;
/** Letters of logs, the commonest first. A literal is filed under the rarest gram of its start. */
const COMMON_LETTERS = ' eroitnaslcdpumfh';
const START_LENGTH = 24;
/** A gram from the ends of two words is far rarer than one from within a word, which many literals share. */
const BONUS_FOR_TWO_WORDS = 30;
const SPACE = 32;

/** By a letter's five bits. */
const COMMONNESS = new Uint8Array(32);
for (const [rank, letter] of [...COMMON_LETTERS].entries()) {
  COMMONNESS[letter.charCodeAt(0) & 31] = COMMON_LETTERS.length - rank;
}

const NONE = -1;

/** Where each literal is filed. It is plain JSON, so the build makes it, and a command starts without that work. */
export interface LiteralTable {
  /** A Bloom filter of the literals' grams: small enough to stay in the processor's cache. */
  filter: number[];
  /** For each word of the filter, the first literal that is filed under it. */
  first: number[];
  /** The literals that are too short for any gram. */
  tiny: number[];
  // The rest have one entry for each literal.
  literals: string[];
  owners: number[];
  grams: number[];
  /** How far the literal starts before the last character of its gram. */
  backs: number[];
  /** The next literal under the same word of the filter. */
  next: number[];
}

/** Files the lower-case literals of each owner. */
export function tabulateLiterals(byOwner: string[][]): LiteralTable {
  const literals = byOwner.flat();
  const zeros = (): number[] => literals.map(() => 0);
  const table: LiteralTable = {
    filter: new Array<number>(1 << FILTER_BITS).fill(0),
    first: new Array<number>(1 << FILTER_BITS).fill(NONE),
    tiny: [],
    literals,
    owners: byOwner.flatMap((own, owner) => own.map(() => owner)),
    grams: zeros(),
    backs: zeros(),
    next: zeros(),
  };
  // Each goes to the front of its list, which so ends up in the given order.
  for (const [row, literal] of [...literals.entries()].reverse()) {
    if (literal.length < SHORT_GRAM) table.tiny.unshift(row);
    else file(table, row, literal);
  }
  return table;
}

function file({ filter, first, grams, backs, next }: LiteralTable, row: number, literal: string): void {
  const size = literal.length < LONG_GRAM ? SHORT_GRAM : LONG_GRAM;
  const back = endOfRarestGram(literal, size);
  let gram = 0;
  for (let at = back - size + 1; at <= back; at++) gram = nextGram(gram, literal.charCodeAt(at));
  const hash = hashOf(gram);
  const word = wordOf(hash);
  filter[word] = (filter[word] ?? 0) | bitsOf(hash);
  grams[row] = gram;
  backs[row] = back;
  next[row] = first[word] ?? NONE;
  first[word] = row;
}

/** Finds which of many lower-case literals a text holds, in one pass whose cost hardly depends on their number. */
export class LiteralIndex<T> {
  private readonly filter: Int32Array;

  /** `values` has one entry for each owner in the table. */
  constructor(
    private readonly table: LiteralTable,
    private readonly values: readonly T[],
  ) {
    this.filter = new Int32Array(table.filter);
  }

  holdsAny(text: string): boolean {
    return this.find(text, 1).length > 0;
  }

  /** The values of the literals that the lower-case `text` holds, each once. Stops when it has `enough`. */
  find(text: string, enough = Infinity): T[] {
    const { filter } = this;
    const found: T[] = [];
    for (const row of this.table.tiny) {
      if (text.includes(this.table.literals[row] ?? '')) this.addValue(row, found);
    }
    for (let end = 0, gram = 0; end < text.length; end++) {
      gram = nextGram(gram, text.charCodeAt(end));
      if (!mayHold(filter, gram) && !mayHold(filter, gram & SHORT_MASK)) continue;
      this.collect(gram, text, end, found);
      this.collect(gram & SHORT_MASK, text, end, found);
      if (found.length >= enough) break;
    }
    return found;
  }

  private collect(gram: number, text: string, end: number, found: T[]): void {
    if (!mayHold(this.filter, gram)) return;
    const { first, next, grams, backs, literals } = this.table;
    for (let row = first[wordOf(hashOf(gram))] ?? NONE; row !== NONE; row = next[row] ?? NONE) {
      const start = end - (backs[row] ?? 0);
      if (grams[row] === gram && start >= 0 && holdsAt(text, literals[row] ?? '', start))
        this.addValue(row, found);
    }
  }

  private addValue(row: number, found: T[]): void {
    const value = this.values[this.table.owners[row] ?? NONE];
    if (value !== undefined && !found.includes(value)) found.push(value);
  }
}

function endOfRarestGram(literal: string, size: number): number {
  let best = 0;
  let least = Infinity;
  for (let end = 0, cost = 0; end < literal.length && end < START_LENGTH; end++) {
    cost += COMMONNESS[literal.charCodeAt(end) & 31] ?? 0;
    if (end < size - 1) continue;
    const joinsWords = literal.charCodeAt(end - 2) === SPACE || literal.charCodeAt(end - 3) === SPACE;
    const rank = joinsWords ? cost - BONUS_FOR_TWO_WORDS : cost;
    if (rank < least) {
      best = end;
      least = rank;
    }
    cost -= COMMONNESS[literal.charCodeAt(end - size + 1) & 31] ?? 0;
  }
  return best;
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

function hashOf(gram: number): number {
  return Math.imul(gram, 0x9e3779b1);
}

/** A hash's top bits choose a word of the filter, and the next ten choose two bits in it. */
function wordOf(hash: number): number {
  return hash >>> (32 - FILTER_BITS);
}

function bitsOf(hash: number): number {
  return (1 << (hash >>> (27 - FILTER_BITS))) | (1 << (hash >>> (22 - FILTER_BITS)));
}

function mayHold(filter: Int32Array, gram: number): boolean {
  const hash = hashOf(gram);
  const bits = bitsOf(hash);
  return ((filter[wordOf(hash)] ?? 0) & bits) === bits;
}
