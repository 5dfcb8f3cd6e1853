import { lineAfter, lineBefore } from './passage.js';

/**
 * What the words around a version or a GPU say of it.
 * - `used`: nothing against it being the reporter's.
 * - `fails`, `works`: the failure shows, or does not show, with it.
 * - `doubtful`: something works in the same clause, which may or may not be the failing program.
 * - `absent`: required, supported, wished for or left behind, so not what is installed.
 */
export type Stance = 'used' | 'fails' | 'works' | 'doubtful' | 'absent';

const anyOf = (...parts: string[]): RegExp => new RegExp(parts.join('|'));
const endingIn = (...parts: string[]): RegExp => new RegExp(`(?:${parts.join('|')})$`);
const startingWith = (...parts: string[]): RegExp => new RegExp(`^(?:${parts.join('|')})`);

const REACH = 90;
const CLAUSE_END =
  /[.!?;] |\b(?:but|while|whereas|however|although|though|until|aber|mais|pero)\b|但|可是|しかし| но /;
const PHRASE_END = /, | and |[()]/;
/** A few words that may stand between a cue and the name: "requires an installed NVIDIA driver 520". */
const ARTICLES = String.raw`[ :(]*(?:(?:an?|the|my|our|nvidia|amd|intel|geforce|radeon|older|old|previous|newer|latest|installed|version|of|with|to|use|install|have|for|on|is)[ :]+){0,4}`;
const WELL = String.raw`(?: (?:just |perfectly |totally )?(?:fine|well|ok|okay|great|perfectly|correctly|properly|normally|flawlessly|as expected|again|for me|before))`;

const NO_FAILURE = new RegExp(
  String.raw`\b(?:no|without|never had|not have|n't have) (?:any |such |this |an? )?(?:trouble|problem|issue|error|crash)(?:e?s)?\b` +
    String.raw`|(?:not|n't|never|no longer) (?:happen|occur|crash|fail|reproduce|appear|affected|present|see (?:this|it))\w*` +
    String.raw`|(?:error|problem|issue|crash) (?:goes away|went away|disappear\w*|is gone)|没有?问题|不会?报错|問題な`,
  'g',
);
const NO_SUCCESS =
  /(?:\bnot|n'?t|\bnever|\bno longer|\bstop(?:ped|s)?|\bfail(?:s|ed)? to|\bunable to)(?: \w{1,9})? (?:work|run|build|compil|fix|solv|resolv|help)\w*|不能|无法|不正常|не работает/g;
const SUCCESS = anyOf(
  String.raw`\bwork(?:s|ed)\b|\b(?:was|is|were|last|still) working\b|\bto work\b(?<=used to work)|\b(?:fine|flawlessly|succeeds|unaffected)\b(?!-| ?tun)`,
  String.raw`\b(?:is|was|are|were|runs?|ran|all) (?:ok|okay|good|well|correctly)\b|\b(?:fix|solv|resolv)(?:ed|es)\b|\blast (?:known )?good\b`,
  '正常|解决了|funktioniert|fonctionne|funciona|работает|動作しま',
);
const FAILURE = anyOf(
  String.raw`\b(?:fail(?:s|ed|ing|ure)?|crash\w*|broken?|breaks?|segfault\w*|hangs?|errors?|regress\w*|persists?|aborts?)\b`,
  String.raw`\b(?:same|this) (?:issue|problem|result|thing)|\bstill (?:get|see|happen|occur|ha[sv]|there|the same)|报错|失败|崩溃|ошибк`,
);

const BEFORE_ABSENT = new RegExp(
  endingIn(
    String.raw`\b(?:requir(?:es?|ed|ing|ements?)|(?<!\bi |\bwe )needs?|needed|please install|at least|minimum|min\.?|recommend(?:s|ed)?|expect(?:s|ed)|must (?:be|have|use))`,
    String.raw`\b(?:(?:only|officially|it|that|which|to|will|please|add|you) supports?|(?<!no |not have )support for|(?<!not |n't )supported (?:on|by|in|since|from|up to)|up to|(?:newer|older|later|greater|higher|lower|less) than|prior to)`,
    String.raw`\b(?:e\.g\.,?|such as|instead of|rather than|(?:introduced|added|deprecated|removed|dropped) (?:in|since))`,
    String.raw`(?:\bwill|'ll|\bshould i|\bgoing to|\bplan to|\bwait(?:ing)? for|\bplease|(?:\bhave|\bdid|\bdo|\bam|'m)(?: not|n't)) (?:try|tried|test|tested|upgrade|update|use|using)|\bwaiting for`,
    String.raw`\b(?:upgrad|updat|mov|migrat|switch|went|com)\w* from`,
    '需要|要求|至少|требует(?:ся)?|benötigt|nécessite|requiere',
  ).source.slice(0, -1) + `${ARTICLES}$`,
);
const AFTER_ABSENT = startingWith(
  String.raw`\+(?![\w.])|\.\*|\)? \(?or (?:later|newer|higher|above|greater)|\)? (?:is |are )?(?:required|needed|recommended)\b`,
  ' ?(?:及?以上|或更高|以降)',
);
const BEFORE_WORKS = new RegExp(
  String.raw`(?:(?:(?:(?:^|: ) ?(?:- )?|\b(?:it|this|everything|all|code|program|script|same \w{1,12}|also|only) )(?:(?:all|still|also) )?(?:works|runs(?= [fwopcn]\w+ )|is(?= fine| ok))|\b(?:worked|used to work|(?:was|were) (?:working|fine|ok)|ran(?= fine| ok| well)))${WELL}? (?:on|with|in|under|using|for)` +
    String.raw`|\bfine (?:on|with|in|under)(?<=(?:^|[^sn] )fine \w+)|\b(?:last (?:known )?(?:good|working)|working)(?: version)?:|\bworks:|\b(?:fixed|solved|resolved) (?:it |this )?(?:in|by|with|after)(?: \w+ing)?)${ARTICLES}$`,
);
const AFTER_WORKS =
  /^\)?:? \(?(?:(?:it|this|everything) )?(?:still )?(?:work(?:s|ed)\b(?! (?:for|with|on|in) (?!me))|(?:is|was) (?:fine|ok|good|working|unaffected)|(?:fixe[sd]|solve[sd]|resolve[sd]) )|^ ?(?:下|上|时)?(?:是|就|可以|运行)?正常/;
const ROLLED_BACK = /\b(?:downgrad|revert|roll(?:ed|ing)? ?back|going back|went back)/;

function lastPart(text: string, separator: RegExp): string {
  return text.split(separator).at(-1) ?? '';
}

function firstPart(text: string, separator: RegExp): string {
  return text.split(separator, 1)[0] ?? '';
}

/** Rewrites negations, so that "no problem" counts as a success and "does not work" as a failure. */
function plain(words: string): string {
  return words.replace(NO_FAILURE, 'worked').replace(NO_SUCCESS, 'fails');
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
  if (BEFORE_WORKS.test(before)) return 'works';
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
