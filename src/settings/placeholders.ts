import { LONGEST_LABEL, type LabelName, type Settings } from './settings.js';

const PLACEHOLDER = /\{[^{}]*\}/;
/** What is lost or changed on the way into a file and out again. The joiner within an emoji is not. */
const UNSAFE_CHARACTERS = /(?!\u200d)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\u00a0]/u;

/** The one placeholder that each of these keys fills in. No other key fills in any. */
export const PLACEHOLDER_OF_KEY: Partial<Record<string, string>> = { failure: '{kind}', gpu: '{vendor}' };

/** The placeholder that would be left standing in the label, if any. */
export function strayPlaceholder(name: LabelName, filledIn?: string): string | null {
  if (name === false) return null;
  return PLACEHOLDER.exec(filledIn ? name.replaceAll(filledIn, filledIn.slice(1, -1)) : name)?.[0] ?? null;
}

/** Whether a settings file can give this label as it is spelt. */
export function isLabelName(name: string): boolean {
  const fits = name !== '' && name === name.trim() && name.length <= LONGEST_LABEL;
  return fits && !UNSAFE_CHARACTERS.test(name) && !PLACEHOLDER.test(name);
}

/** Such a file was once accepted, so it must still work, but no label is better than one with braces. */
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
