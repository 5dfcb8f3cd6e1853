/**
 * @typedef {object} Query
 * @property {string} whole All that was typed. An item that holds it just so comes first.
 * @property {string | undefined} number The issue that it names, if that is all it does.
 * @property {(text: string) => boolean} matches
 */

const TERM = /"([^"]*)"|[^\s"]+/g;
/** What people put around an error, or cut it off with. A `#` stays, since it makes a number an issue. */
const PUNCTUATION_AROUND = /^[^\p{L}\p{N}#]+|[^\p{L}\p{N}]+$/gu;
const ISSUE_NUMBER = /^#\d+$/;

/**
 * Text as it is searched: case and the width of spaces do not count.
 * @param {string} text
 */
export function searchable(text) {
  return text.toLowerCase().replace(/\s+/g, ' ').trim();
}

/**
 * Every word and "quoted phrase" must occur somewhere. Each is part of what was typed, so whatever is copied from
 * an item finds that item.
 * @param {string} typed
 * @returns {Query}
 */
export function readQuery(typed) {
  const whole = searchable(typed);
  const terms = [...whole.matchAll(TERM)]
    .map(([word, phrase]) => (phrase ?? word).replace(PUNCTUATION_AROUND, ''))
    .filter(Boolean);
  const tests = (terms.length > 0 ? terms : [whole]).map(testFor);
  return {
    whole,
    number: terms.length === 1 ? /^#?(\d+)$/.exec(terms[0] ?? '')?.[1] : undefined,
    matches: (text) => tests.every((test) => test(text)),
  };
}

/**
 * @param {string} term
 * @returns {(text: string) => boolean}
 */
function testFor(term) {
  if (!ISSUE_NUMBER.test(term)) return (text) => text.includes(term);
  const wholeNumber = new RegExp(`${term}(?!\\d)`);
  return (text) => wholeNumber.test(text);
}
