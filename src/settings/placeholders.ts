import { LONGEST_LABEL, type LabelName, type Settings } from './settings.js';

const PLACEHOLDER = /\{[^{}]*\}/;
/** Characters that would not survive being written to a settings file and read back. An emoji's joiner does survive. */
const UNSAFE_CHARACTERS = /(?!\u200d)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\u00a0]/u;

/** The one placeholder that each of these keys fills in. No other key fills in any. */
export const PLACEHOLDER_OF_KEY: Partial<Record<string, string>> = { failure: '{kind}', gpu: '{vendor}' };

/** A placeholder in the name that would not be filled in, if there is one. */
export function strayPlaceholder(name: LabelName, filledIn?: string): string | null {
  if (name === false) return null;
  return PLACEHOLDER.exec(filledIn ? name.replaceAll(filledIn, filledIn.slice(1, -1)) : name)?.[0] ?? null;
}

/** Whether this name can be written in a settings file and still mean exactly the same label. */
export function isLabelName(name: string): boolean {
  const fits = name !== '' && name === name.trim() && name.length <= LONGEST_LABEL;
  return fits && !UNSAFE_CHARACTERS.test(name) && !PLACEHOLDER.test(name);
}

/**
 * Turns off labels with unknown placeholders. Such files must stay valid, but a label with braces is worse than none.
 */
export function withoutPlaceholders(labels: Settings['labels']): Settings['labels'] {
  const usable = (name: LabelName, filledIn?: string): LabelName =>
    strayPlaceholder(name, filledIn) ? false : name;
  const eachUsable = (names: Record<string, LabelName>): Record<string, LabelName> =>
    Object.fromEntries(Object.entries(names).map(([key, name]) => [key, usable(name)]));
  return {
    failure: usable(labels.failure, PLACEHOLDER_OF_KEY.failure),
    gpu: usable(labels.gpu, PLACEHOLDER_OF_KEY.gpu),
    needs_info: usable(labels.needs_info),
    duplicate: usable(labels.duplicate),
    regression: usable(labels.regression),
    kinds: eachUsable(labels.kinds),
    vendors: eachUsable(labels.vendors),
    signatures: eachUsable(labels.signatures),
    rules: labels.rules.map((rule) => ({ ...rule, label: usable(rule.label) })),
  };
}
