import { readKnowledge } from '../../knowledge/knowledge.js';
import { readDocument } from '../logs/read-document.js';
import { anyOf } from './any-of.js';
import { isWholeNumber, versionsIn, type BuildVersion } from './build-version.js';
import { isWellKnown, nameWordsIn, productKey } from './product-names.js';

/** "Fixed in ROCm 6.1", or with `isDenied`, "not fixed in ROCm 6.1". */
interface Claim {
  /** As written; null where the version stands alone. */
  product: string | null;
  version: string;
  isDenied: boolean;
  isPromise: boolean;
}

/** The versions of one product that are said to hold a fix. There are several where it was backported. */
export interface ClaimedFix {
  product: string | null;
  versions: string[];
}

const { claims } = readKnowledge('fixes');
const BEFORE = new RegExp(`(?:${claims.before.join('|')})[ :(]*$`);
const AFTER = new RegExp(`^(?: release)? (?:${claims.after.join('|')})`);
const DOUBT = anyOf(...claims.doubts);
const AFTERTHOUGHT = new RegExp(claims.afterthoughts);
const NEGATION = new RegExp(claims.negation);
const PROMISE = new RegExp(claims.promise);
const RETRACTION = new RegExp(claims.retraction);

/** Spares reading the many comments that say nothing of a fix. */
const ABOUT_A_FIX = /fix|solve|address|patch|released|shipped|revert|slipped|make it/i;
const LONGEST_COMMENT = 8000;
const LONGEST_SENTENCE = 400;
const MOST_VERSIONS_IN_A_SENTENCE = 8;
const MOST_SENTENCES = 40;
const QUOTED_LINE = /^ {0,3}>.*$/gm;
const RELEASE_ADDRESS = /(?<![(\w])https?:\/\/\S{1,200}\/releases\/tag\//g;
const SENTENCE_END = /(?<=[.!?]) +/;
const CLAUSE_END = /[,;(] ?| - | (?:so|please|and (?:clos|re-?open)\w*) /;
const LIST_JOINT = /^(?:,|,? and| ?\/| &) ?v?$/;
/** A series, a range or a time says only roughly where the fix is. */
const ROUGHLY = /^(?:\.x| or (?!later|newer|above|higher)| to \d| timeframe| era\b)/;
const NAME_AND_FILLERS = /^(?!.*\d\.\d)[\w .:()+-]*$/;
const MOST_FILLERS = 7;

function sentencesIn(body: string): string[] {
  if (!ABOUT_A_FIX.test(body)) return [];
  const ownWords = body.slice(0, LONGEST_COMMENT).replace(QUOTED_LINE, '').replace(RELEASE_ADDRESS, '');
  const { lines } = readDocument(ownWords, 'comment');
  return lines
    .flatMap(({ text, fenced }) =>
      fenced ? [] : text.replace(/[`*]/g, '').replace(/\s+/g, ' ').split(SENTENCE_END),
    )
    .filter((sentence) => sentence.length <= LONGEST_SENTENCE && ABOUT_A_FIX.test(sentence))
    .slice(0, MOST_SENTENCES);
}

/** Where the words of a claim end in the text before a version. Only fillers and one name may follow them. */
function endOfClaim(lead: string): number | null {
  const wordEnds = [...lead.matchAll(/\S(?=[ :(]|$)/g)].map(({ index }) => index + 1).slice(-MOST_FILLERS);
  const isEnd = (end: number): boolean =>
    NAME_AND_FILLERS.test(lead.slice(end)) &&
    nameWordsIn(lead.slice(end)).length <= 1 &&
    BEFORE.test(lead.slice(0, end));
  return wordEnds.findLast(isEnd) ?? null;
}

/** "Fixed in 4567" names a pull request, but "LLVM 20" and "build 4567" name versions. */
function isVersionAfter(words: string, version: BuildVersion): boolean {
  if (!isWholeNumber(version) || version.text.startsWith('v') || /\b(?:build|version) $/.test(words))
    return true;
  return nameWordsIn(words).some(({ word }) => isWellKnown(productKey(word)));
}

function claimsIn(sentence: string): Claim[] {
  // `İ` is the one letter whose lower case is longer.
  const lower = sentence.replaceAll('İ', 'I').toLowerCase();
  const found: Claim[] = [];
  let lastEnd = 0;
  for (const { version, start, end } of versionsIn(lower, MOST_VERSIONS_IN_A_SENTENCE)) {
    const [lead, rest] = [lower.slice(0, start), lower.slice(end)];
    const last = found.at(-1);
    if (
      last &&
      !isWholeNumber(version) &&
      LIST_JOINT.test(lower.slice(lastEnd, start)) &&
      !NEGATION.test(rest)
    ) {
      found.push({ ...last, version: version.text });
      lastEnd = end;
      continue;
    }
    const clauseBefore = lead.split(CLAUSE_END).at(-1) ?? '';
    const opensClause = AFTER.test(rest) && nameWordsIn(clauseBefore).length <= 1;
    const nameFrom = endOfClaim(lead) ?? (opensClause ? start - clauseBefore.length : null);
    if (nameFrom === null || !isVersionAfter(lead.slice(nameFrom), version)) continue;
    const clauseAfter = rest.split(CLAUSE_END, 1)[0] ?? '';
    if (DOUBT.test(lead + clauseAfter) || AFTERTHOUGHT.test(rest) || ROUGHLY.test(rest)) continue;

    const [name] = nameWordsIn(lead.slice(nameFrom));
    found.push({
      product: name ? sentence.slice(nameFrom + name.start, nameFrom + name.end) : null,
      version: version.text,
      isDenied: NEGATION.test(`${lead.slice(0, nameFrom).split(CLAUSE_END).at(-1) ?? ''} ${clauseAfter}`),
      isPromise: PROMISE.test(lead),
    });
    lastEnd = end;
  }
  return found;
}

/**
 * Whether a comment names a fix's version, which makes its author's role worth looking up. Anyone can write one, so
 * only its start is read.
 */
export function speaksOfFixVersion(body: string): boolean {
  return sentencesIn(body.slice(0, LONGEST_COMMENT / 4)).some((sentence) => claimsIn(sentence).length > 0);
}

/** What the maintainers' comments, oldest first, last said of the version with the fix and did not take back. */
export function claimedFixIn(bodies: string[]): ClaimedFix | null {
  let standing: Claim[] = [];
  for (const [index, body] of bodies.entries()) {
    let made: Claim[] = [];
    for (const sentence of sentencesIn(body)) {
      if (RETRACTION.test(sentence.toLowerCase())) [standing, made] = [[], []];
      for (const claim of claimsIn(sentence)) {
        const isOther = ({ version }: Claim): boolean => version !== claim.version;
        if (claim.isDenied) [standing, made] = [standing.filter(isOther), made.filter(isOther)];
        else if (!claim.isPromise || index === bodies.length - 1) made.push(claim);
      }
    }
    if (made.length > 0) standing = made;
  }
  const [first] = standing;
  if (!first) return null;
  const isSameProduct = ({ product }: Claim): boolean =>
    product === null || productKey(product) === productKey(first.product ?? '');
  return {
    product: first.product,
    versions: [...new Set(standing.filter(isSameProduct).map(({ version }) => version))],
  };
}
