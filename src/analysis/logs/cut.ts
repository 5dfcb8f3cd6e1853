/** What was left out of a text that is too long to analyse whole. */
export interface Cut {
  omittedCharacters: number;
  /** The number of error-like lines that were dropped for lack of room, not counting repeats of kept lines. */
  omittedErrors: number;
}

/** The sum, or null where nothing was left out. */
export function totalCut(cuts: (Cut | null | undefined)[]): Cut | null {
  const made = cuts.filter((cut): cut is Cut => Boolean(cut));
  const sum = (field: keyof Cut): number => made.reduce((total, cut) => total + cut[field], 0);
  return made.length === 0
    ? null
    : { omittedCharacters: sum('omittedCharacters'), omittedErrors: sum('omittedErrors') };
}
