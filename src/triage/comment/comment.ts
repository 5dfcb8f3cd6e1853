import type { Diagnosis } from '../../analysis/environment/environment.js';
import type { Match } from '../../duplicates/match.js';
import type { ChecklistItem } from '../requests/checklist.js';
import type { Situation } from '../decide.js';
import { wordLinks } from './links.js';
import { wordDiagnosis, wordError } from './error.js';
import { inWords, shortValue } from './markdown.js';

/** Shown only with an open request, since the answer may be in the part of the report that we did not read. */
const NOT_READ_WHOLE =
  'Some of this report was too long to read whole. If it already gives any of these, please paste those lines.';

interface News {
  /** The replies of the project's rules that matched. */
  replies: string[];
  diagnosis: Diagnosis | null;
  shown: Match[];
  checklist: ChecklistItem[];
}

/** A match that the reporter already names is not news, unless we know of a fix or a workaround. */
function isNews({ isCited, fix, workaround }: Match): boolean {
  return !isCited || fix !== undefined || workaround !== undefined;
}

/** The text of our comment, or null if there is no news. Advice or the error's name alone is not worth a comment. */
export function wordComment(
  situation: Situation,
  { replies, diagnosis, shown, checklist }: News,
): string | null {
  if (replies.length === 0 && !diagnosis && !shown.some(isNews) && checklist.length === 0) return null;
  const paragraphs = [
    ...replies,
    diagnosis && wordDiagnosis(situation, diagnosis),
    ...wordLinks(shown, situation),
    wordChecklist(checklist),
    situation.analysis.cut && checklist.some(({ answer }) => answer === null) && NOT_READ_WHOLE,
    !diagnosis && wordError(situation, checklist.length > 0),
    situation.settings.footer.trim(),
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}

function wordChecklist(items: ChecklistItem[]): string | null {
  if (items.length === 0) return null;
  const isComplete = items.every((item) => item.answer !== null);
  const opening = isComplete
    ? 'Thank you, that is all we need for now:'
    : 'To help us track this down, please add:';
  return [opening, ...items.map(wordItem)].join('\n');
}

function wordItem({ name, how, answer, fromOthers }: ChecklistItem): string {
  if (answer !== null) return `- [x] ${name}${answer === true ? '' : `: ${shortValue(answer)}`}`;
  const theirs =
    fromOthers.length > 0 ? ` (others with this error have ${inWords(fromOthers.map(shortValue))})` : '';
  return `- [ ] ${name}${how ? `: ${how}` : ''}${theirs}`;
}
