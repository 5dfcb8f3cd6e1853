import type { Analysis } from '../../analysis/analysis.js';
import type { OwnField, Settings } from '../../settings/settings.js';
import { codeSpan } from '../comment/markdown.js';
import { answerTo, type Request } from './answers.js';
import { describeRequest, type RequestWording } from './wording.js';

// What a repository's settings change about the questions: its own fields, and its own words for ours.

export function findOwnAnswer({ find }: Pick<OwnField, 'find'>, { documents }: Analysis): string | null {
  for (const { section, text } of documents.flatMap((document) => document.lines)) {
    // In an issue form the field's name is a heading, and the value stands alone under it.
    const value = find(text) ?? (section ? find(`${section}: ${text}`) : null);
    if (value !== null) return value;
  }
  return null;
}

/** The project's pattern adds to what we read, so that the output of its own command ticks the box. */
export function answerUnder({ ask }: Settings, request: Request, analysis: Analysis): string | true | null {
  const wording = ask.wording[request];
  return (wording && findOwnAnswer(wording, analysis)) ?? answerTo(request, analysis);
}

export function howToRun(command: string | undefined): string | null {
  return command ? `the output of ${codeSpan(command, 200)}` : null;
}

/** A request's wording, with the project's overrides applied. `open` lists all the facts that are still missing. */
export function wordingUnder(
  { ask }: Settings,
  request: Request,
  analysis: Analysis,
  open: Request[],
): RequestWording {
  // Our own command for one fact may print another too. The project's need not.
  const withOurCommand = open.filter((other) => !(ask.wording[other]?.how ?? ask.wording[other]?.command));
  const ours = describeRequest(request, analysis, withOurCommand);
  const own = ask.wording[request];
  return { name: own?.name ?? ours.name, how: own?.how ?? howToRun(own?.command) ?? ours.how };
}

/** A field without `kinds` suits every failure, and whatever else a maintainer has us ask about. */
export function suitsFailure({ kinds }: OwnField, { failures: [root] }: Analysis): boolean {
  return kinds === undefined || (root !== undefined && kinds.includes(root.kind));
}
