import { Trust, type Subject } from '../subjects.js';

/** One way in which a version is printed or told. Patterns see lower-case text with single spaces. */
export interface VersionRule {
  /** The version belongs to the first of these that accepts its shape. */
  subjects: Subject[];
  trust: Trust;
  /** Group 1 is the version, and ends the match. */
  pattern: RegExp;
  convert?: (found: string) => string;
}

/** Rules that are tried only on a text that holds one of the `words`. */
export interface RuleGroup {
  words: string[];
  rules: VersionRule[];
}

const r = String.raw;
const NOT_A_QUANTITY = r`(?!\d|\.\d| ?(?:[kmgt]i?b|[mg]hz|ms|bits?|gpus?|times|cores|devices?|seconds|fps|tests|tok|tokens|t/s|it/s)\b|%|:\d\d)`;
export const VERSION = r`(\d{1,4}(?:\.\d{1,8}){0,4})${NOT_A_QUANTITY}`;
export const DOTTED = r`(\d{1,4}(?:\.\d{1,8}){1,4})${NOT_A_QUANTITY}`;

const FILLERS = [
  r`versions?|vers[ií][oó]n|versão|versione|wersja|ver\.?|v\.?`,
  'release|toolkit|sdk|runtime|stack|package|number|info',
  'says|shows|gives|reports|reported|prints|en|na|installed|installation|used|using|currently|current|now|newest|latest|updated|upgraded|here',
  "(?:happens|seems|appears) to be|,(?= ver)|is|was|are|ist|est|es|at|to|from|the|in use|i use|i have|i'm using|i am using|(?:and |but )?(?:mine|ours)",
  r`on (?:my|the|this) [a-z]{2,8}\b`,
  r`(?<=:|version|: )\n(?!\d\. |version:)|\nversion:`,
];
/** Letters outside ASCII stand for "version is" in other scripts. */
const FILLER = r`(?:[ :=|()\[\]"'@_~-]|[^\x00-\x7f]|${FILLERS.join('|')})`;
/** A remark in brackets, or a form's hint whose example is not the answer. A second would multiply the ways to match. */
const REMARK = r`(?:\([^()\d\n]{3,40}\)|[(\[]e\.?g\.?[^()\[\]\n]{1,40}[)\]])`;
/** What may stand between a name and its version. */
export const GAP = `${FILLER}{0,16}?(?:${REMARK}${FILLER}{0,6}?)?`;
/** Follows a name: it is a word of its own, or at least not a folder in a path. */
const NOT_A_FOLDER = r`(?:(?=[ :=])|(?<![/\\][\w.+-]{1,50}))`;

/** A whole number in brackets is a status or an index. */
const NOT_A_CODE = r`(?!(?<=[(\[]|\) )\d{1,4}(?![\d.]))`;

export function rule(
  subjects: Subject | Subject[],
  trust: Trust,
  source: string,
  convert?: (found: string) => string,
): VersionRule {
  return { subjects: [subjects].flat(), trust, pattern: new RegExp(source, 'g'), convert };
}

/** A rule for a version after its name: "NAME 1.2", "NAME version is 1.2", "NAME: v1.2" and the like. */
export function nameThenVersion(
  subjects: Subject | Subject[],
  names: string,
  trust: Trust = Trust.statement,
): VersionRule {
  return rule(
    subjects,
    trust,
    `(?<![a-z])(?:${names})(?=${GAP}\\d)${NOT_A_FOLDER}${GAP}${NOT_A_CODE}${VERSION}`,
  );
}

/** A rule for a version before its name, as in "the 535 driver". */
export function versionThenName(subjects: Subject | Subject[], names: string): VersionRule {
  const lead = r`\b(?:the|with|on|using|to|latest|installed|have|version|versi[óo]ne?|versão) `;
  const chinese = r`(?<![\w.])(?=[\d.]{3,12}(?:版本)?的)`;
  const name = r`(?: (?:(?:version |release )?of |d[eio] |series |branch )?|(?:版本)?的)(?:${names})\b(?! (?:stream|device|thread|kernel|core|block|context|graph)s\b)`;
  return rule(subjects, Trust.listing, `(?:${lead}v?|${chinese})${VERSION}(?=${name})`);
}
