import type { Features } from '../../knowledge/model.js';
import type { Knowledge } from '../../knowledge/schemas.js';
import type { LogDocument } from '../logs/document.js';
import { GRAVE_KINDS, isGuess } from './candidate.js';
import type { DescribedCandidate } from './root-cause.js';
import { strengthOf } from './strength.js';
import { hasWord, startsWithWord, type WordClass } from './word-classes.js';

export type ReportFeature = keyof Knowledge['failures']['report']['weights'];

/** People say what they want before they paste much. */
const MAX_PROSE = 4000;
const QUOTED = /`[^`]*`|"[^"]*"/g;
/** A tag or component before the title proper, as in `[Bug]: ` and `cmd/go: `. */
const TITLE_LEAD = /^(?:\[[^\]]{1,30}\]:? ?|\S{1,30}: ){1,3}/;
const DEATH = /\w(?:Error|Exception): |Segmentation fault|\*\*\* /;
const OUTCOME_WORDS = 3;
const LAST_LINES = 3;

export function titleOf(documents: LogDocument[]): string {
  return documents.find(({ source }) => source === 'title')?.lines[0]?.text ?? '';
}

/** The features from which the model judges whether a text really reports a failure. `root` is its best candidate. */
export function describeReport(
  root: DescribedCandidate,
  all: DescribedCandidate[],
  documents: LogDocument[],
): Features<ReportFeature> {
  const { candidate, wording, features } = root;
  const { by, source, sentence, message, kind } = candidate;
  const whole = titleOf(documents);
  const title = whole.replace(QUOTED, '');
  const prose = proseOf(documents, message);
  const inTitle = (words: WordClass): boolean => hasWord(words, title);
  const titleFails = hasWord(
    'failing',
    source === 'title' && message !== whole ? title.replace(message, '') : title,
  );
  const tellsOutcome =
    source === 'title' &&
    hasWord('witnessing', whole.split(message, 1).join('').split(' ').slice(-OUTCOME_WORDS).join(' '));
  // Many verbs of request are nouns too, as in "Handle pool throws …".
  const isRequest =
    !tellsOutcome &&
    [title.replace(/^\W+/, ''), title.replace(TITLE_LEAD, '')].some((start) =>
      startsWithWord('requesting', start),
    );
  const isWritten = sentence !== null;
  // People name a status in passing, and seldom type out a whole message that they have not seen.
  const isPhrase =
    by !== 'status' ||
    (candidate.lines[candidate.index] ?? '').slice(candidate.start, candidate.end).includes(' ') ||
    message.includes(': ');
  const isMild = candidate.noise || candidate.warning;
  const isPasted = !isWritten && !isMild && !isGuess(candidate) && by !== 'loose';
  const programDied = all.some(showsDeath);
  const pasted = all.filter(
    (one) => !isGuess(one.candidate) && one.candidate.sentence === null && !one.candidate.warning,
  );
  return {
    phraseInSentence: isWritten && isPhrase && !isGuess(candidate),
    pasted: isPasted,
    guessed: isGuess(candidate),
    statusInSentence: isWritten && source !== 'title' && !isPhrase,
    graveWarning: isMild && GRAVE_KINDS.includes(kind),
    noise: candidate.noise,
    failingWord: by === 'worded' && features.failingWord,
    recoveringWord: features.recoveringWord,
    errorLevel: candidate.level === 'error' && !isMild,
    toolLabel: features.toolLabel,
    programDied,
    endsText: !isWritten && candidate.lines.length - candidate.index <= LAST_LINES,
    severalErrors: pasted.length > 1,
    crashTrace: candidate.atCrashSite || (by === 'trace' && inTitle('crashing')),
    supposed: wording.supposed,
    denied: wording.denied,
    witnessed: wording.witnessed && !wording.supposed,
    introduced: wording.introduced,
    listed:
      wording.listed ||
      (candidate.heading !== null && inTitle('announcing') && !titleFails && !inTitle('faulty')),
    untitled: whole === '' && !isWritten,
    titleIsError: source === 'title' && !isGuess(candidate) && !isRequest,
    quotedInTitle: features.quotedInTitle || features.vagueInTitle,
    titleFails: titleFails && !isRequest,
    titleFaulty: inTitle('faulty'),
    titleQuality:
      inTitle('quality') && !titleFails && !wording.introduced && (!programDied || source === 'comment'),
    requestsUnpasted: isRequest && !isPasted,
    wishesUnpasted: isWritten && source !== 'title' && !titleFails && hasWord('wishing', prose),
    harmless: isMild && (inTitle('harmless') || hasWord('harmless', prose)),
  };
}

/** An exception, an assertion or a signal ends a run, while a logged error may not. */
function showsDeath({ candidate }: DescribedCandidate): boolean {
  const { by, kind, sentence, message, captures, lines, index } = candidate;
  // People add a remark to the end of a line that they pasted.
  const isRetold = sentence !== null && !lines[index]?.startsWith(message);
  if (isRetold || by === 'worded') return false;
  const follows = strengthOf(candidate) === 0;
  const ends = kind === 'compiler-crash' || 'assertion' in captures || by === 'firm' || DEATH.test(message);
  return follows || (ends && kind !== 'compile');
}

/** The opening post's headings and the lines outside its code blocks, less the error itself. */
function proseOf(documents: LogDocument[], message: string): string {
  let prose = '';
  let heading: string | null = null;
  for (const { text, fenced, section } of documents.find(({ source }) => source === 'body')?.lines ?? []) {
    if (prose.length > MAX_PROSE) break;
    if (section !== heading) prose += `${section ?? ''}\n`;
    heading = section;
    if (!fenced) prose += `${text.slice(0, MAX_PROSE).replace(message, '')}\n`;
  }
  return prose;
}
