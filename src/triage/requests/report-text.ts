import type { Analysis } from '../../analysis/analysis.js';
import { oncePerReport } from '../../analysis/environment/passage.js';
import type { Line } from '../../analysis/logs/document.js';
import { isProse } from '../../analysis/logs/line-shape.js';
import { wholeWords } from '../../analysis/logs/whole-words.js';
import { hasWord, startsWithWord } from '../../analysis/signatures/word-classes.js';
import { readKnowledge } from '../../knowledge/knowledge.js';

/** People say what they want before they paste much. */
const LONGEST_PROSE = 4000;
const TERSE = { characters: 400, pastedLines: 10 };
/** A form's fixed sentences come as boxes to tick. */
const CHECKBOX = /^(?:[-*] )?\[[ xX]\]/;

const { words } = readKnowledge('requests');
export const EXPLAINING = wholeWords(words.explaining);
export const DIAGNOSING = wholeWords(words.diagnosing);
export const ASKING = wholeWords(words.asking);
export const COMPLAINING = wholeWords(words.complaining);
export const NAMING_AN_ERROR = wholeWords(words.naming_an_error);
export const STALLING = wholeWords(words.stalling);

/** A report, with the reporter's own words apart from what they pasted. */
export interface ReportText {
  title: string;
  prose: string;
  /** Lines of logs and code. */
  pasted: Line[];
  links: string[];
  hasPicture: boolean;
}

const textOf = oncePerReport((documents): ReportText => {
  const posts = documents.filter(({ source }) => source !== 'title');
  const pasted: Line[] = [];
  let prose = '';
  for (const line of posts.flatMap(({ lines }) => lines)) {
    if (line.fenced) pasted.push(line);
    else if (CHECKBOX.test(line.text) || prose.length > LONGEST_PROSE) continue;
    else if (!/[=:/\\|]/.test(line.text) || isProse(line.text))
      prose += `${line.text.slice(0, LONGEST_PROSE)}\n`;
    else pasted.push(line);
  }
  return {
    title: documents.find(({ source }) => source === 'title')?.lines[0]?.text ?? '',
    prose,
    pasted,
    links: posts.flatMap(({ links }) => links),
    hasPicture: posts.some(({ imageCount }) => imageCount > 0),
  };
});

export function reportTextOf({ documents }: Analysis): ReportText {
  return textOf(documents);
}

/** Whether the title, or a tag before it, asks for a change. */
export function isWish(analysis: Analysis): boolean {
  const { title } = reportTextOf(analysis);
  return [title.replace(/^\W+/, ''), title.replace(/^(?:\[[^\]]{1,30}\]:? ?)+/, '')].some((start) =>
    startsWithWord('requesting', start),
  );
}

export function isTerse(analysis: Analysis): boolean {
  const { prose, pasted } = reportTextOf(analysis);
  return prose.length < TERSE.characters && pasted.length < TERSE.pastedLines;
}

const speaksOfTrouble = oncePerReport((documents): boolean => {
  const { title, prose, hasPicture } = textOf(documents);
  const says = (text: string): boolean =>
    hasWord('failing', text) || hasWord('quality', text) || STALLING.test(text);
  return hasPicture || hasWord('faulty', title) || COMPLAINING.test(title) || says(title) || says(prose);
});

/** Whether the report says that something goes wrong, with or without showing an error. */
export function tellsOfTrouble({ failures, documents }: Analysis): boolean {
  return failures.length > 0 || speaksOfTrouble(documents);
}
