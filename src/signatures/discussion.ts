import type { LogDocument } from '../logs/document.js';
import type { Sighting } from './sighting.js';

const REQUEST_TITLE =
  /^\W{0,3}(?:feat(?:ure)?|fea|rfc|rfe|proposal|enhancement|suggestion|idea|docs?|documentation|tracking|wishlist)(?: ?[\]):]| - |\()|\bfeature request\b|^(?:\[[^\]]{1,30}\]:? ?)?(?:please )?(?:add|implement|support|document|expose|allow|provide|improve|introduce|consider|handle|detect|explain|mention|rename|refactor|remove|retry|bump|typo|graceful(?:ly)?|update (?:the )?(?:readme|docs?)|better|clearer|friendlier|nicer|more (?:helpful|useful|informative))\b/i;
const FAILURE_WORD = /\b(?:fails|failed|failing|crash(?:es|ed)|broken|throws|raises)\b/i;
const REQUEST_SECTION = /feature (?:request|description)|solution you.{1,6} like|the feature|^motivation|^proposal|^suggestion/i;
const WISH =
  /\b(?:would be (?:\w+ )?(?:nice|great|good|helpful|useful|better|handy)|it would help|I(?:'d| would) (?:like|love) (?:to (?:see|propose|request|suggest)|an? )|I (?:propose|suggest)|could (?:we|\w+ (?:retry|add|print|expose|fall back))|we (?:should|could|ought to))\b/i;

/** Said before the error's name, these make it something that may happen, or did not. */
const SUPPOSING =
  /\b(?:(?:should|would|could|may|might|must|can|will)(?! not)(?: \w+)? (?:return|throw|raise|report|give|cause|lead|result|be|print|fail|produce)|(?:to|and) (?:avoid|prevent|handle|catch|detect|return|report|map)|instead of|rather than|no longer|used to|such as|in case of|treats|handles|handling|documents|mentions|lacks|is not ?[`"]?$|(?:no|without(?: an?| any)?|never(?: \w+)?) ?[`"]?$)|^Fix(?:e[sd])? |^- \[[ x]\] /i;
const CONDITION = /\b(?:if|when(?:ever)?) (?!I\b|i\b|we\b)\S+(?: \S+){0,3}? (?:answers|returns|reports|hands back|fails|gives|throws)\b/i;
/** After this, the words are the tool's. */
const ERROR_LABEL = /\w(?:Error|Exception): |^\S+ error: /;
const EXPERIENCE = /\b(?:I|we)(?: \w+){0,2} (?:get|got|getting|see|seeing|saw|hit|receiv\w+|encounter\w*|run into|ran into|fac\w+)\b|\b(?:fails|failed|crash(?:es|ed)|dies|aborts) with\b|\bon my\b/i;

/** Whether the report asks for something new rather than tells of a failure. */
export function isRequest(documents: LogDocument[]): boolean {
  return documents.some(({ source, lines }) => {
    if (source === 'title') return lines.some(({ text }) => REQUEST_TITLE.test(text) && !FAILURE_WORD.test(text));
    if (source !== 'body') return false;
    const sections = new Set(lines.map(({ section }) => section ?? ''));
    return [...sections].some((section) => REQUEST_SECTION.test(section)) || lines.some(({ text, fenced }) => !fenced && WISH.test(text));
  });
}

const NO_HARM =
  /\b(?:harmless|cosmetic|nois[ey]|suppress|silence|(?:everything|it|still|otherwise) (?:\w+ )?(?:works|runs)\b|(?:works|runs|is) (?:just )?(?:fine|correctly))/i;

/** Whether the reporter only complains of the warnings themselves. */
export function isAboutWarnings(documents: LogDocument[]): boolean {
  return documents.some(({ source, lines }) =>
    lines.some(({ text, fenced }) => (source === 'title' && /\bwarnings?\b(?!:)/i.test(text)) || (!fenced && NO_HARM.test(text))),
  );
}

/** Whether the writer says that the error happened. */
export function isExperienced({ sentence }: Sighting): boolean {
  return sentence !== null && EXPERIENCE.test(sentence);
}

/** Whether the sentence only supposes the error, or denies it. */
export function isSupposed(sighting: Sighting): boolean {
  const { sentence, lines, index, start } = sighting;
  if (sentence === null || isExperienced(sighting)) return false;
  const line = lines[index] ?? '';
  const lead = line.slice(Math.max(0, line.length - sentence.length, start - 120), start);
  return !ERROR_LABEL.test(lead) && (SUPPOSING.test(lead) || CONDITION.test(lead));
}
