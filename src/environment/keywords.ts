/** Something that is worth trying only on a text that holds one of its `words`. */
interface Keyed {
  words: string[];
}

/**
 * Gives a function that picks the entries whose words a lower-case text holds. An entry without words is always picked.
 * Most issues hold none of the words, which one scan settles.
 */
export function byKeyword<T extends Keyed>(entries: T[]): (lower: string) => T[] {
  const words = [...new Set(entries.flatMap((entry) => entry.words))];
  const anyWord = new RegExp(words.map((word) => word.replace(/[.+()[\]/]/g, '\\$&')).join('|'));
  const always = entries.filter((entry) => entry.words.length === 0);
  return (lower) =>
    anyWord.test(lower)
      ? entries.filter(
          (entry) => entry.words.length === 0 || entry.words.some((word) => lower.includes(word)),
        )
      : always;
}
