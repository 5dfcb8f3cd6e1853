import { anyOf } from './any-of.js';
import { lineAfter, lineBefore } from './passage.js';

/**
 * What the words around a version or a GPU say of it.
 * - `used`: nothing against it being the reporter's.
 * - `fails`, `works`: the failure shows, or does not show, with it.
 * - `doubtful`: something works in the same clause, which may or may not be the failing program.
 * - `absent`: required, supported, wished for or left behind, so not what is installed.
 */
export type Stance = 'used' | 'fails' | 'works' | 'doubtful' | 'absent';

const r = String.raw;
const startingWith = (...parts: string[]): RegExp => new RegExp(`^(?:${parts.join('|')})`);

const REACH = 90;
const CLAUSE_END = /[.!?;] |\b(?:but|while|whereas|however|although|though|until)\b|但/;
const PHRASE_END = /, | and |[()]/;
/** A few words that may stand between a cue and the name: "requires an installed NVIDIA driver 520". */
const ARTICLES = r`[ :(]*(?:(?:an?|the|my|our|nvidia|amd|intel|geforce|radeon|older|old|previous|newer|latest|installed|version|of|with|to|use|install|have|for|on|is)[ :]+){0,4}`;
/** Cues that stand right before a name. */
const leadingTo = (...cues: string[]): RegExp => new RegExp(`(?:${cues.join('|')})${ARTICLES}$`);
const WELL = r`(?: (?:just |perfectly |totally )?(?:fine|well|ok|okay|great|perfectly|correctly|properly|normally|flawlessly|as expected|again|for me|before))`;

const NO_FAILURE = new RegExp(
  r`\b(?:no|without|never had|not have|n't have) (?:any |such |this |an? )?(?:trouble|problem|issue|error|crash)(?:e?s)?\b` +
    r`|(?:not|n't|never|no longer) (?:happen|occur|crash|fail|reproduce|appear|affected|present|see (?:this|it)|have this(?! \w))\w*`,
  'g',
);
const NO_SUCCESS =
  /(?:\bnot|n'?t|\bnever|\bno longer|\bstop(?:ped|s)?|\bfail(?:s|ed)? to|\bunable to)(?: \w{1,9})? (?:work|run|build|compil|fix|solv|resolv|help)\w*|不能|无法|不正常/g;
const SUCCESS = anyOf(
  r`\bwork(?:s|ed)\b|\b(?:was|is|were|last|still) working\b|\b(?:fine|flawlessly|succeeds|unaffected)\b(?!-| ?tun)`,
  r`\b(?:is|was|are|were|runs?|ran|all) (?:ok|okay|good|well|correctly)\b|\b(?:fix|solv|resolv)(?:ed|es)\b`,
  '正常|解决了',
);
const FAILURE = anyOf(
  r`\b(?:fail(?:s|ed|ing|ure)?|crash\w*|broken?|breaks?|segfault\w*|hangs?|errors?|regress\w*|persists?|aborts?)\b`,
  r`\b(?:same|this) (?:issue|problem|result|thing)|\bstill (?:get|see|happen|occur|ha[sv]|there|the same)|报错|失败`,
);

const BEFORE_ABSENT = leadingTo(
  // Required.
  r`\b(?:requir(?:es?|ed|ing|ements?)|(?<!\bi |\bwe )needs?|needed|please install|must (?:be|have|use))`,
  r`\b(?:at least|minimum|min\.?|recommend(?:s|ed)?|expect(?:s|ed))`,
  '需要|要求|至少',
  // Supported.
  r`\b(?:only|officially|it|that|which|to|will|please|add|you) supports?|(?<!no |not have )\bsupport for`,
  // Asked about.
  r`\b(?:do(?:es)?|will|can) (?:it|this|you|the \w{1,12}) support`,
  // A bound or an example.
  r`\b(?:up to|prior to|(?:newer|older|later|greater|higher|lower|less|rather) than|e\.g\.,?|such as|instead of)`,
  // Not tried yet.
  r`(?:'ll|\b(?:will|should i|going to|plan to|please)) (?:try|test|upgrade|update|use)`,
  // Left behind.
  r`\b(?:(?:upgrad|updat|mov|migrat|switch)\w{0,3}|went|coming|came) from`,
);
const AFTER_ABSENT = startingWith(
  r`\+(?![\w.])|\.\*|\)? \(?or (?:later|newer|higher|above|greater)`,
  r`\)? (?:is |are )?(?:required|needed|recommended)\b`,
  ' ?(?:及?以上|或更高)',
);

/** In the present tense the subject matters: "it works with" speaks of the failing program, "nvcc works with" does not. */
const THE_PROGRAM = r`(?:(?:^|: ) ?(?:- )?|\b(?:it|this|everything|all|code|program|script|same \w{1,12}|also|only) )`;
const WORKS_NOW = r`${THE_PROGRAM}(?:(?:all|still|also) )?(?:works${WELL}?|(?:runs|is)${WELL})`;
const WORKED = r`\b(?:(?:worked|used to work|(?:was|were) working)${WELL}?|(?:was|were|ran)${WELL})`;
const BEFORE_WORKS = leadingTo(
  `(?:${WORKS_NOW}|${WORKED}|^ ?fine) (?:on|with|in|under|using|for)`,
  r`\b(?:fixed|solved|resolved) (?:it |this )?(?:in|by|with|after)(?: \w{1,12}ing)?`,
);
/** `BEFORE_WORKS` needs one of these, and is slow to compile. */
const WORKS_CUE = anyOf('work|fine|fixed|solved', WELL);
const AFTER_WORKS = startingWith(
  r`\)?:? \(?(?:(?:it|this|everything) )?(?:still )?work(?:s|ed)\b(?! (?:for|with|on|in) (?!me))`,
  r`\)?:? \(?(?:(?:it|this|everything) )?(?:is|was) (?:fine|ok|good|working|unaffected)`,
);
const ROLLED_BACK = /\b(?:downgrad|revert|roll(?:ed|ing)? ?back|going back|went back)/;

function lastPart(text: string, separator: RegExp): string {
  return text.split(separator).at(-1) ?? '';
}

function firstPart(text: string, separator: RegExp): string {
  return text.split(separator, 1)[0] ?? '';
}

/** Rewrites negations, so that "no problem" counts as a success and "does not work" as a failure. */
function plain(words: string): string {
  return words.replace(NO_FAILURE, ' worked').replace(NO_SUCCESS, 'fails');
}

/** Whether a text, on the whole, says that the failure is gone. */
export function reportsSuccess(lower: string): boolean {
  const words = plain(lower);
  return SUCCESS.test(words) && !FAILURE.test(words);
}

/** Reads the clause around `lower.slice(start, end)`. */
export function stanceAt(lower: string, start: number, end: number): Stance {
  let before = plain(lastPart(lineBefore(lower, start, REACH), CLAUSE_END));
  let after = plain(firstPart(lineAfter(lower, end, REACH), CLAUSE_END));
  if (BEFORE_ABSENT.test(before) || AFTER_ABSENT.test(after)) return 'absent';
  if (WORKS_CUE.test(before) && BEFORE_WORKS.test(before)) return 'works';
  // "CUDA version: 12.2" is the reporter's, whatever remark follows.
  if (lower.slice(start, end).includes(':')) return 'used';
  if (AFTER_WORKS.test(after)) return 'works';

  if (SUCCESS.test(before + after) && FAILURE.test(before + after)) {
    before = lastPart(before, PHRASE_END);
    after = firstPart(after, PHRASE_END);
  }
  const clause = `${before} ${after}`;
  if (FAILURE.test(clause) || /^[ ,]*(?:not|no longer) (?:on|with|in|under) /.test(before)) return 'fails';
  if (!SUCCESS.test(clause)) return ROLLED_BACK.test(before) ? 'doubtful' : 'used';
  return ROLLED_BACK.test(before) || /\bworked\b/.test(after) ? 'works' : 'doubtful';
}
