/** Something that is worth trying only on a text that holds one of its `words`. */
interface Keyed {
  words: string[];
}

/**
 * Gives a function that picks, in one scan of a lower-case text, the entries whose words it holds.
 * An entry without words is always picked.
 */
export function byKeyword<T extends Keyed>(entries: T[]): (lower: string) => T[] {
  const longestFirst = [...new Set(entries.flatMap((entry) => entry.words))].sort(
    (a, b) => b.length - a.length,
  );
  const anyWord = new RegExp(longestFirst.map((word) => word.replace(/[.+()[\]]/g, '\\$&')).join('|'), 'g');
  const always = entries.filter((entry) => entry.words.length === 0);
  const pickedBy = new Map(
    longestFirst.map((found) => [
      found,
      entries.filter(({ words }) => words.some((word) => found.startsWith(word))),
    ]),
  );

  return (lower) => {
    const picked = new Set<T>();
    anyWord.lastIndex = 0;
    for (let match = anyWord.exec(lower); match; match = anyWord.exec(lower)) {
      for (const entry of pickedBy.get(match[0]) ?? []) picked.add(entry);
      // Words overlap, as in "libcuda".
      anyWord.lastIndex = match.index + 1;
    }
    if (picked.size === 0) return always;
    return entries.filter((entry) => entry.words.length === 0 || picked.has(entry));
  };
}
