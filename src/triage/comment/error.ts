import type { Analysis } from '../../analysis/analysis.js';
import type { Diagnosis } from '../../analysis/environment/environment.js';
import type { Failure } from '../../analysis/signatures/failure.js';
import type { Situation } from '../decide.js';
import { reportTextOf } from '../requests/report-text.js';
import { setupOf } from '../requests/setup.js';
import { codeBlock } from './markdown.js';

/** An error is hard to find among more pasted lines than fit on a screen. */
const SCREEN_LINES = 40;

const FIRST_WORD_OF_CODE = /`(?:sudo )?([^\s`=]+)[^`]*`/g;

const headingOf = ({ signature }: Failure): string =>
  signature?.title.replace(/\.$/, '') ?? 'The error in this report';

/** Quoting the error tells a reader something only where they would have to look for it. */
function isErrorHardToFind({ source, message, signature }: Failure, analysis: Analysis): boolean {
  const { title, pasted } = reportTextOf(analysis);
  const isHardToFind = source === 'attachment' || pasted.length > SCREEN_LINES;
  // A generic crash banner has no message worth quoting, only our guess at where it crashed.
  const isAnyCrash = signature?.kind === 'compiler-crash' && signature.generic;
  return isHardToFind && signature?.role !== 'wrapper' && !isAnyCrash && !title.includes(message.slice(-30));
}

/** Whether the catalogue's advice fits the reporter's machine, and names nothing that they have tried. */
function isNewAdvice(advice: string, { signature, vendor }: Failure, analysis: Analysis): boolean {
  // Advice names a vendor's tools, and a CUDA error on a Radeon is not NVIDIA's.
  const writtenFor = signature?.vendor ?? vendor;
  if (writtenFor && (analysis.environment.vendor ?? writtenFor) !== writtenFor) return false;
  // Setting up a driver differs on each system, and the catalogue describes Linux.
  if (signature?.kind === 'driver' && (setupOf(analysis).platform ?? 'linux') !== 'linux') return false;
  const named = [...advice.matchAll(FIRST_WORD_OF_CODE)].flatMap(([, word]) => word ?? []);
  const lines = analysis.documents.flatMap((document) => document.lines);
  return !named.some((word) => lines.some(({ text }) => text.includes(word)));
}

export function wordDiagnosis({ analysis }: Situation, { text }: Diagnosis): string {
  const [root] = analysis.failures;
  if (!root) return text;
  return `**${headingOf(root)}.** ${text}${isErrorHardToFind(root, analysis) ? `\n${codeBlock(root.message)}` : ''}`;
}

/**
 * The paragraph about the error itself, if any. A project's own explanation and advice are always included. Built-in
 * advice goes only to a reporter whom we ask, since the others know the project better than we do.
 */
export function wordError({ analysis, settings, thread }: Situation, isAsking: boolean): string | null {
  const [root] = analysis.failures;
  if (!root || thread.isPullRequest) return null;
  const { signature } = root;
  const isOwn = settings.signatures.some(({ id }) => id === signature?.id);
  const advice = signature?.advice;
  const givesAdvice = advice !== undefined && (isOwn || (isAsking && isNewAdvice(advice, root, analysis)));
  const words = [isOwn && signature?.explanation, givesAdvice && advice].filter(Boolean).join(' ');

  const quote = isAsking && isErrorHardToFind(root, analysis) ? `\n${codeBlock(root.message)}` : '';
  if (words) return `**${headingOf(root)}.** ${words}${quote}`;
  return quote ? `The error in the log:${quote}` : null;
}
