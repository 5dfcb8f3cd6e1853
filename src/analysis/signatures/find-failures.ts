import { readKnowledge } from '../../knowledge/knowledge.js';
import type { LogDocument } from '../logs/document.js';
import { framesAround } from '../logs/frames.js';
import type { Kind } from '../logs/vocabulary.js';
import type { Catalogue } from './catalogue.js';
import { titleOf } from './failure-report.js';
import type { Failure } from './failure.js';
import { rankFailures, type FailureModels } from './rank-failures.js';
import { describeCandidates, type DescribedCandidate } from './root-cause.js';
import { scanDocument } from './scan.js';
import { isGuess, type ErrorCandidate } from './candidate.js';
import { STATUS_APIS } from './status-apis.js';
import { kindOfWords } from './unknown-errors.js';

const MAX_FAILURES = 10;
/** An error that first turns up after this many replies is not what the report is about. */
const EARLY_REPLIES = 3;
const CONTEXT_LINES = 3;
/** A mere name in the message can suggest these kinds, which is too little to overrule a signature. */
const WEAKLY_SUGGESTED_KINDS: Kind[] = ['library', 'communication', 'compile'];
const HOST_ASSERTION = 'host/assertion';
const SOURCE_POINTER = /^[|~ ]*\^|^--> |errors? generated/;

const SHIPPED_MODELS: FailureModels = readKnowledge('failures');

/** The failures that a report shows, the root cause first. */
export function findFailures(documents: LogDocument[], catalogue: Catalogue): Failure[] {
  const ranked = rankFailures(listCandidates(documents, catalogue), documents, SHIPPED_MODELS);
  return withCrashOfAssertion(
    distinct(ranked).map((candidate) => toFailure(candidate, catalogue)),
    ranked,
  );
}

/** Makes an assertion a compiler crash if the report also has a compiler's crash trace, pasted apart from it. */
function withCrashOfAssertion(failures: Failure[], ranked: ErrorCandidate[]): Failure[] {
  const [root] = failures;
  const crash = ranked.find(({ kind, atCrashSite }) => kind === 'compiler-crash' && atCrashSite);
  if (root?.signature?.id !== HOST_ASSERTION || !crash) return failures;
  const frames = root.frames.length > 0 ? root.frames : framesAround(crash.lines, crash.index);
  return failures.with(0, { ...root, kind: crash.kind, frames });
}

/** Every line of the report that may be its error. */
export function listCandidates(documents: LogDocument[], catalogue: Catalogue): DescribedCandidate[] {
  const scanned = documents.map((document) => scanDocument(document, catalogue));
  const lateReplies = new Set(documents.filter(({ source }) => source === 'comment').slice(EARLY_REPLIES));
  const startsLate = documents.every(
    (document, index) => lateReplies.has(document) || scanned[index]?.every(isGuess),
  );
  // Behind a screenshot, the text may come whenever the reporter gets round to it.
  const awaitsText = documents.some(({ source, imageCount }) => source === 'body' && imageCount > 0);
  const inTime = documents.flatMap((document, index) =>
    startsLate && !awaitsText && lateReplies.has(document) ? [] : (scanned[index] ?? []),
  );
  return describeCandidates(inTime, titleOf(documents));
}

function distinct(candidates: ErrorCandidate[]): ErrorCandidate[] {
  const kept = new Map<string, ErrorCandidate>();
  for (const candidate of candidates) {
    const { signature, captures, message, sentence } = candidate;
    const key = signature
      ? `${signature.id} ${Object.values(captures).join(' ')}`
      : message.replace(/0x\w+|\d+/g, '');
    const retells = (other: ErrorCandidate): boolean =>
      signature ? other.signature?.id === signature.id : other.message.includes(message);
    // A test run's summary and the like stand in only where nothing better is there.
    if (!signature && candidate.by === 'closing' && kept.size > 0) continue;
    if (kept.has(key) || (sentence !== null && [...kept.values()].some(retells))) continue;
    kept.set(key, candidate);
    if (kept.size === MAX_FAILURES) break;
  }
  return [...kept.values()];
}

function toFailure(candidate: ErrorCandidate, { claims }: Catalogue): Failure {
  const { signature, message, status, captures, lines, index, source } = candidate;
  return {
    signature,
    kind: kindOf(candidate),
    message,
    status: status?.names[0] ?? null,
    diagnosis: signature?.diagnosis ?? (status && claims.get(status)?.[0]?.signature.diagnosis) ?? null,
    captures,
    frames: framesAround(lines, index),
    context: lines
      .slice(Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1)
      .map((line) => line.toWellFormed()),
    vendor: signature?.vendor ?? (status && STATUS_APIS[status.api]?.vendor) ?? null,
    source,
  };
}

/** A panic or an uncaught exception can be of any kind, which its own words may tell. */
function kindOf(candidate: ErrorCandidate): Kind {
  const { signature, kind, by, status, message } = candidate;
  if (kind !== 'other' || by === 'own' || signature?.role === 'cause' || status) return kind;
  if (!signature) return pointsAtSource(candidate) ? 'compile' : kindOfWords(message);
  const kindFromWords = kindOfWords(message);
  return WEAKLY_SUGGESTED_KINDS.includes(kindFromWords) ? kind : kindFromWords;
}

/** A compiler shows the offending source under its message. */
function pointsAtSource({ message, lines, index }: ErrorCandidate): boolean {
  return (
    /^error\b/.test(message) &&
    lines.slice(index + 1, index + 1 + CONTEXT_LINES).some((line) => SOURCE_POINTER.test(line))
  );
}
