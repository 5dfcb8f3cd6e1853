import type { Analysis } from '../../analysis/analysis.js';
import type { Settings } from '../../settings/settings.js';
import type { Request } from './answers.js';
import { chooseRequests, type RequestSituation } from './choose.js';
import { answerUnder, findOwnAnswer, howToRun, wordingUnder } from './own-questions.js';

/** "5" tells a reader nothing, though a driver's "550" does. */
const BARE_MAJOR = /^\d\d?$/;

export interface ChecklistItem {
  id: string;
  name: string;
  /** How to find it out, in Markdown. */
  how: string | null;
  /** The reporter's value; true where it is given but there is none to show; null where it is missing. */
  answer: string | true | null;
  /** What commenters with the same failure gave. It is shown as theirs and answers nothing. */
  fromOthers: string[];
}

/** What our comment asks for, ticked where the reporter gave it. Empty where there is nothing to ask. */
export function buildChecklist(situation: RequestSituation, hasExplanation: boolean): ChecklistItem[] {
  const { analysis, settings, history } = situation;
  const ids = chooseRequests(situation, hasExplanation);
  const open = settings.ask.facts.filter(
    (fact) => ids.includes(fact) && answerUnder(settings, fact, analysis) === null,
  );
  const items = ids.flatMap((id) => describeItem(id, analysis, settings, open) ?? []);
  // A list with everything ticked is shown only if we had asked for one of its items.
  return items.some(({ id, answer }) => answer === null || history.request?.asked.includes(id)) ? items : [];
}

function describeItem(
  id: string,
  analysis: Analysis,
  settings: Settings,
  open: Request[],
): ChecklistItem | null {
  const fact = settings.ask.facts.find((name) => name === id);
  if (fact) {
    const answer = answerUnder(settings, fact, analysis);
    return {
      id,
      ...wordingUnder(settings, fact, analysis, open),
      answer,
      fromOthers: othersValues(fact, analysis),
    };
  }
  const field = settings.ask.fields.find((candidate) => candidate.id === id);
  if (!field) return null;
  return {
    id,
    name: field.name,
    how: howToRun(field.command),
    answer: findOwnAnswer(field, analysis),
    fromOthers: [],
  };
}

function othersValues(fact: Request, { failures, witnesses }: Analysis): string[] {
  if (fact === 'reproducer' || fact === 'error-text') return [];
  const values = witnesses
    .filter(({ fingerprints }) => fingerprints.some(({ id }) => id === failures[0]?.fingerprint.id))
    .flatMap(({ environment }) => environment[fact] ?? [])
    .filter((value) => !BARE_MAJOR.test(value));
  return [...new Set(values)].slice(0, 3);
}
