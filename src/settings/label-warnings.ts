import { KINDS, VENDORS } from '../analysis/logs/vocabulary.js';
import { closest, didYouMean } from './closest.js';
import type { Remark, WrittenSettings } from './parse.js';
import { PLACEHOLDER_OF_KEY, strayPlaceholder } from './placeholders.js';
import { compileRulePattern } from './rule-pattern.js';
import { patternsIn, type WrittenPattern } from './rule-schema.js';
import { RULE_FACTS, type LabelName } from './settings.js';

type Labels = WrittenSettings['labels'];

/** Patterns such as `.*`, which match everything on purpose and so get no warning. */
const CATCH_ALL = /^\/?\.\*\/?[a-z]*$/;

function likelyMeaning(stray: string, key: string): string {
  const [word, filledIn] = [stray.slice(1, -1).trim(), PLACEHOLDER_OF_KEY[key]];
  if (filledIn && closest(word, [filledIn.slice(1, -1)])) return `did you mean ${filledIn}?`;
  const only = filledIn ? `only ${filledIn} is filled in here` : 'nothing is filled in here';
  const fact = closest(word === 'arch' ? 'architecture' : word, RULE_FACTS);
  return fact ? `${only}; to label by ${fact}, write a rule for each value: { label: …, ${fact}: … }` : only;
}

function* placeholderWarnings(labels: Labels): Generator<Remark> {
  const { kinds, vendors, signatures, rules, ...single } = labels;
  const names: [PropertyKey[], LabelName][] = [
    ...Object.entries(single).map(([key, name]): [PropertyKey[], LabelName] => [[key], name]),
    ...Object.entries({ kinds, vendors, signatures }).flatMap(([key, byValue]) =>
      Object.entries(byValue).map(([value, name]): [PropertyKey[], LabelName] => [[key, value], name]),
    ),
    ...rules.map(({ label }, index): [PropertyKey[], LabelName] => [
      ['rules', index, 'label'],
      label ?? false,
    ]),
  ];
  for (const [path, name] of names) {
    const key = String(path[0]);
    const stray = strayPlaceholder(name, PLACEHOLDER_OF_KEY[key]);
    if (stray) {
      const message = `${stray} would stay in the name, so this label is not given: ${likelyMeaning(stray, key)}`;
      yield { path: ['labels', ...path], message };
    } else if (name && PLACEHOLDER_OF_KEY[key] && name.includes(`$${PLACEHOLDER_OF_KEY[key]}`)) {
      yield {
        path: ['labels', ...path],
        message: `the $ stays in the name; did you mean ${PLACEHOLDER_OF_KEY[key]} alone?`,
      };
    }
  }
}

function* signatureIdWarnings({ signatures }: Labels, ids: string[]): Generator<Remark> {
  for (const id of Object.keys(signatures)) {
    if (ids.includes(id)) continue;
    const advice = KINDS.some((kind) => kind === id)
      ? '; it is a kind, which belongs under labels.kinds'
      : didYouMean(id, ids, '; `faultline signatures list` shows them');
    yield { path: ['labels', 'signatures', id], message: `no signature has this id${advice}` };
  }
}

function patternWarning({ key, written }: WrittenPattern, ids: string[]): string | null {
  const pattern = compileRulePattern(written, key);
  const values = key === 'kind' ? KINDS : key === 'vendor' ? VENDORS : key === 'signature' ? ids : null;
  if (values && !values.some((value) => pattern.test(value))) {
    const all =
      key === 'signature' ? '`faultline signatures list` shows them' : `they are ${values.join(', ')}`;
    return `this matches no ${key}${didYouMean(written, values, `; ${all}`)}`;
  }
  if (!CATCH_ALL.test(written) && ['', 'a', '0 0'].every((text) => pattern.test(text)))
    return 'this matches any text; is there a stray | or a * too many?';
  return null;
}

/** `ids` are those of all signatures, the repository's own included. */
export function* labelWarnings(labels: Labels, ids: string[]): Generator<Remark> {
  yield* placeholderWarnings(labels);
  yield* signatureIdWarnings(labels, ids);
  for (const [index, rule] of labels.rules.entries()) {
    const inUnless = patternsIn(rule.unless).map((each) => ({ ...each, path: ['unless', ...each.path] }));
    for (const pattern of [...patternsIn(rule), ...inUnless]) {
      const message = patternWarning(pattern, ids);
      if (message) yield { path: ['labels', 'rules', index, ...pattern.path], message };
    }
  }
}
