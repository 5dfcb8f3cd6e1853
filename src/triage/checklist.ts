import type { Settings } from '../settings/settings.js';
import type { Analysis } from './analysis.js';
import { hasUnreadLog } from './attached-logs.js';
import type { Situation } from './decide.js';
import { describeRequest } from './fact-requests.js';
import { codeSpan } from './markdown.js';
import { answerTo, factsForSilentFailure, neededFacts, type Request } from './needed-facts.js';
import { includesName, type Thread } from './thread.js';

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
export function buildChecklist(situation: Situation, isExplained: boolean): ChecklistItem[] {
  const { thread, analysis, settings, memory } = situation;
  if (!settings.features.requests || thread.isPullRequest || thread.author.isBot) return [];

  const helpful = helpfulFacts(situation).filter((id) => id !== 'reproducer' || !isExplained || memory.askedByMaintainer);
  const unread = hasUnreadLog(thread);
  const itemsFor = (ids: string[]): ChecklistItem[] =>
    ids
      .flatMap((id) => describeItem(id, analysis, settings) ?? [])
      .filter(
        ({ id, answer }) => answer !== null || (helpful.includes(id) && (!unread || id === 'reproducer')),
      );

  // We ask once: a posted checklist is kept true, and never grows.
  if (memory.request) return itemsFor(memory.request.asked);
  const items = memory.mayStartRequest && thread.state === 'open' ? itemsFor(helpful) : [];
  return items.some((item) => item.answer === null) ? items : [];
}

function helpfulFacts({ thread, analysis, settings, memory }: Situation): string[] {
  const hasFailure = analysis.failures.length > 0;
  const isWanted = memory.askedByMaintainer || hasAskLabel(thread, settings);
  const facts = new Set<Request>(neededFacts(analysis));
  if (isWanted && (!hasFailure || facts.size === 0)) {
    for (const fact of factsForSilentFailure(analysis)) facts.add(fact);
  }
  const ownFields = hasFailure || isWanted ? settings.ask.fields.map((field) => field.id) : [];
  return [...[...facts].filter((fact) => settings.ask.facts.includes(fact)), ...ownFields];
}

function hasAskLabel(thread: Thread, settings: Settings): boolean {
  return settings.ask.on_labels.some((label) => includesName(thread.labels, label));
}

function describeItem(id: string, analysis: Analysis, settings: Settings): ChecklistItem | null {
  const fact = settings.ask.facts.find((name) => name === id);
  if (fact) {
    const answer = answerTo(fact, analysis);
    return { id, ...describeRequest(fact, analysis), answer, fromOthers: othersValues(fact, analysis) };
  }
  const field = settings.ask.fields.find((candidate) => candidate.id === id);
  if (!field) return null;

  let answer: string | null = null;
  for (const { section, text } of analysis.documents.flatMap((document) => document.lines)) {
    // In an issue form the field's name is a heading, and the value stands alone under it.
    answer ??= field.find(text) ?? (section ? field.find(`${section}: ${text}`) : null);
  }
  const how = field.command ? `the output of ${codeSpan(field.command, 200)}` : null;
  return { id, name: field.name, how, answer, fromOthers: [] };
}

function othersValues(fact: Request, { failures, witnesses }: Analysis): string[] {
  if (fact === 'reproducer' || fact === 'error-text') return [];
  const values = witnesses
    .filter(({ fingerprints }) => fingerprints.some(({ id }) => id === failures[0]?.fingerprint.id))
    .flatMap(({ environment }) => environment[fact] ?? []);
  return [...new Set(values)].slice(0, 3);
}
