import { Random } from '../../random.js';

const VOCABULARY_SIZE = 50_000;
/** Zipf-Mandelbrot: the frequency of a word is 1 / (rank + this). */
const RANK_OFFSET = 2.7;

/** The commonest words of bug reports, in rough order. The rarer words are made up. */
const COMMON_WORDS =
  `the to a is in and of i it this that with for on not be when but error we should have as if an
  can from are use using build code file run test type function version issue would there kernel does model memory
  device work fails like also only after which so some support output following compiler same example problem no all
  new call value need get see because make seems default time library change case source input driver without still
  expected result works first module tensor data install target size option other how then any running set check
  missing different wrong add found current instead above here two before line runtime backend buffer shape pass crash
  warning script branch release path name thread stream graph layer compile load update performance documentation`.split(
    /\s+/,
  );

const ONSETS = 'b c d f g h k l m n p r s t v w br cl dr fl gr pl pr sh st tr'.split(' ');
const RIMES = 'a e i o u an en in or er al el ar ic ut em ost and'.split(' ');

function makeVocabulary(): string[] {
  const random = new Random(1);
  const words = new Set(COMMON_WORDS);
  const syllable = (): string => random.pick(ONSETS) + random.pick(RIMES);
  while (words.size < VOCABULARY_SIZE)
    words.add(syllable() + syllable() + (random.next() < 0.3 ? syllable() : ''));
  return [...words];
}

const VOCABULARY = makeVocabulary();

/** Seeded words, as frequent as Zipf's law has them. */
export class Writer extends Random {
  /** From `least` to `most`. */
  between(least: number, most: number): number {
    return least + Math.floor(this.next() * (most - least + 1));
  }

  chance(share: number): boolean {
    return this.next() < share;
  }

  times<Item>(least: number, most: number, make: () => Item): Item[] {
    return Array.from({ length: this.between(least, most) }, make);
  }

  word(firstRank = 0): string {
    const [low, high] = [firstRank + RANK_OFFSET, VOCABULARY_SIZE + RANK_OFFSET];
    return VOCABULARY[Math.floor(low * (high / low) ** this.next() - RANK_OFFSET)] ?? 'the';
  }

  /** A word that says what a text is about. */
  term(): string {
    return this.word(COMMON_WORDS.length / 2);
  }

  name(): string {
    return `${this.term()}_${this.term()}`;
  }

  path(): string {
    return this.times(2, 4, () => this.term()).join('/');
  }

  hex(digits: number): string {
    return this.times(digits, digits, () => this.between(0, 15).toString(16)).join('');
  }
}
