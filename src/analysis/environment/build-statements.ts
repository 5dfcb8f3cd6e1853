import { readKnowledge } from '../../knowledge/knowledge.js';
import type { LogDocument } from '../logs/document.js';
import {
  isBuildNumber,
  isDistinctive,
  isWholeNumber,
  versionsIn,
  type BuildVersion,
} from './build-version.js';
import { findInReport, lineAfter, lineBefore, oncePerReport, passagesOf, type Passage } from './passage.js';
import {
  isFork,
  isSurroundings,
  isWellKnown,
  nameWordsIn,
  productInLabel,
  productKey,
} from './product-names.js';
import { reportsSuccess, stanceAt } from './stance.js';

/** A version of anything that the reporter says they run, with whatever names it. */
export interface BuildStatement {
  version: BuildVersion;
  /** The `productKey`s that it may belong to: the word before it, and its line's label. Empty where nothing names it. */
  names: string[];
  /**
   * Whether it is a field's answer or a tool's output, not a passing remark. With no `names`, the label is "Version".
   */
  isLabelled: boolean;
  /** A later comment says that it fails on this version. */
  isRetry: boolean;
}

/** `start` is where the name or label begins in the text before the version. */
type Naming = Pick<BuildStatement, 'names' | 'isLabelled'> & { start: number };

const { statements: words } = readKnowledge('fixes');
const OTHER_LABEL = new RegExp(words.otherLabel);
const ONSET_BEFORE = new RegExp(words.onsetBefore);
const ONSET_AFTER = new RegExp(words.onsetAfter);
const MAIN_BRANCH = new RegExp(words.mainBranch);
const RETRY = new RegExp(words.retry);

/** These bound the work on a text that is all numbers. */
const MOST_NUMBERS = 5000;
const MOST_NUMBERS_IN_A_COMMENT = 100;
const REACH = 100;
const MOST_WORDS_IN_A_LABEL = 3;
/** A longer comment is a discussion, which names versions in passing. */
const SHORT_REPLY = 400;
const LABEL_MARK = /[:=|]|version/;
const CLAUSE_MARK = /[,;.!?] |[<>]/;
const VERSION_LABEL = /\b(?:version|build|release)\b/;
/** `version = "3.9"` is some file's setting. */
const SETTING = /["'=]\s*v?$/;
/** What `pip show` and `apt show` print above a bare "Version:". */
const PACKAGE_LINE = /(?:^|\n|: )(?:name|package): ([\w.-]+)\n$/;
const PREPOSITION = /^(?:on|in|with|to|running|under)$/;
/** A build number is told from other numbers by the commit that follows it. */
const COMMIT_AFTER = /^ (?:\([\da-f]{7,40}\)|commit=)/;
/** `2.9.1+rocm7.11.0` is a version of something that was built for ROCm. */
const BUILT_FOR = /^\+([a-z]+)\d/;

/** One version in a report, and the text around it. */
interface Mention {
  version: BuildVersion;
  /** The same line before and after it. */
  lead: string;
  rest: string;
  /** The end of the text above that line. */
  above: string;
}

/** What the text calls a version. Null where it is no version of a product, or one of a fork. */
function namingOf({ version, lead, rest, above }: Mention): Naming | null {
  const unnamed = { names: [], isLabelled: false, start: lead.length };
  if (isBuildNumber(version) && COMMIT_AFTER.test(rest)) return { ...unnamed, isLabelled: true };
  const found = nameWordsIn(lead);
  const last = found.at(-1);
  const gap = lead.slice(last?.end ?? 0);
  const remark = isDistinctive(version) ? unnamed : null;
  // As in "on the 5.4.2 kernel" and "version: 4.5 Mesa".
  const isNamedAfter = isSurroundings(/^ (\w+)/.exec(rest)?.[1] ?? '');

  // A form's heading is joined to the first line under it: "Environment: Version: 1.2".
  if (!last || /^[^:]*: .*(?:version|build):/.test(gap)) {
    if (
      !VERSION_LABEL.test(gap) ||
      isNamedAfter ||
      SETTING.test(gap) ||
      (isWholeNumber(version) && !isBuildNumber(version))
    )
      return remark;
    const owner = PACKAGE_LINE.exec(above)?.[1];
    return { names: owner ? [productKey(owner)] : [], isLabelled: true, start: lead.length - gap.length };
  }
  if (CLAUSE_MARK.test(gap)) return remark;
  if (PREPOSITION.test(last.word)) {
    const isMarked = version.fields.length > 2 || /(?:\bv|version )$/.test(gap) || RETRY.test(lead);
    return isMarked && !isNamedAfter && !rest.startsWith('-') && !isWholeNumber(version) ? unnamed : remark;
  }

  const name = productKey(last.word);
  if (name === 'llvm' && isFork(found.at(-2)?.word ?? '')) return null;
  const mayBeWhole = isBuildNumber(version)
    ? /^ version:? $/.test(gap)
    : isWellKnown(name) && /^(?:[ -]|[ -]version:? |: )$/.test(gap);
  if (isWholeNumber(version) && !mayBeWhole) return null;
  const label = found.length <= MOST_WORDS_IN_A_LABEL && LABEL_MARK.test(lead) ? productInLabel(lead) : null;
  const names = label && label !== name ? [label, name] : [name];
  if (names.includes(BUILT_FOR.exec(rest)?.[1] ?? '')) return null;
  return { names, isLabelled: label === name || LABEL_MARK.test(gap), start: last.start };
}

/** The second choice in "ROCm version: ROCm 5.7.1, ROCm 6.0.0" is as much an answer as the first. */
function isNextInList(between: string, { names, isLabelled }: Naming): boolean {
  return (
    isLabelled && /^(?:,| and| ?\/)[^\n]*$/.test(between) && ['', ...names].includes(productInLabel(between))
  );
}

/** A label can ask for another version than the failing one, and a remark can say where the bug began. */
function isAboutThePast({ lead, rest }: Mention, { isLabelled, start }: Naming): boolean {
  if (ONSET_BEFORE.test(lead.slice(0, start))) return true;
  return isLabelled ? OTHER_LABEL.test(lead) : ONSET_AFTER.test(rest);
}

function readPassage({ lower, source }: Passage): BuildStatement[] {
  const isComment = source === 'comment';
  if (isComment && reportsSuccess(lower)) return [];
  const statements: BuildStatement[] = [];
  let previous: { naming: Naming; end: number } | undefined;
  for (const { version, start, end } of versionsIn(
    lower,
    isComment ? MOST_NUMBERS_IN_A_COMMENT : MOST_NUMBERS,
  )) {
    const lead = lineBefore(lower, start, REACH);
    const lineStart = start - lead.length;
    const above = lower.slice(Math.max(0, lineStart - REACH), lineStart);
    const mention = { version, lead, above, rest: lineAfter(lower, end, REACH) };
    const isListed =
      previous &&
      previous.end >= lineStart &&
      !isWholeNumber(version) &&
      isNextInList(lower.slice(previous.end, start), previous.naming);
    const naming: Naming | null =
      previous && isListed ? { ...previous.naming, start: lead.length } : namingOf(mention);
    if (!naming || isAboutThePast(mention, naming)) continue;
    previous = { naming, end };

    const stance = stanceAt(lower, lineStart + naming.start, end);
    const { names, isLabelled } = naming;
    const isRetry = isComment && stance === 'fails' && RETRY.test(lead + mention.rest);
    const isPassingMention = isComment && lower.length > SHORT_REPLY && !isLabelled && !isRetry;
    if ((stance === 'used' || stance === 'fails') && !isPassingMention)
      statements.push({ version, names, isLabelled, isRetry });
  }
  return statements;
}

export function speaksOfMainBranch(documents: LogDocument[]): boolean {
  return findInReport(documents, MAIN_BRANCH) !== null;
}

/** In the order written. Versions that work, are required or were left behind are not among them. */
export const buildStatementsIn = oncePerReport((documents: LogDocument[]): BuildStatement[] =>
  passagesOf(documents).flatMap(readPassage),
);
