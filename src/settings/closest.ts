import leven from 'leven';

/** A longer text cannot be a misspelt name, and would be slow to compare. */
const LONGEST_NAME = 100;

const plain = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');
const lastPart = (text: string): string => text.slice(text.lastIndexOf('/') + 1);

/**
 * The choice that was probably meant: one with nearly that spelling, or else one that differs only before the slash.
 */
export function closest(written: string, choices: readonly string[]): string | null {
  const wanted = plain(written);
  if (wanted.length > LONGEST_NAME) return null;
  let best: string | null = null;
  // Two swapped letters count as two edits.
  let fewestEdits = Math.max(wanted.length > 3 ? 2 : 1, Math.floor(wanted.length / 4)) + 1;
  for (const choice of choices) {
    const edits = leven(wanted, plain(choice));
    if (edits < fewestEdits) [best, fewestEdits] = [choice, edits];
  }
  return best ?? choices.find((choice) => lastPart(plain(choice)) === lastPart(wanted)) ?? null;
}

/** A "did you mean" ending for a message, or `otherwise` if no choice is close. */
export function didYouMean(written: string, choices: readonly string[], otherwise = ''): string {
  const meant = closest(written, choices);
  return meant === null ? otherwise : `; did you mean ${meant}?`;
}
