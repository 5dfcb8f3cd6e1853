import type { LogDocument } from '../logs/document.js';
import { framesAround } from '../logs/frames.js';
import type { Catalogue } from './catalogue.js';
import { isAboutWarnings, isExperienced, isRequest, isSupposed } from './discussion.js';
import type { Failure } from './failure.js';
import { byLikelihood } from './root-cause.js';
import { scanDocument } from './scan.js';
import { GRAVE_KINDS, type Sighting } from './sighting.js';
import { STATUS_APIS } from './status-apis.js';

const MAX_FAILURES = 10;
const CONTEXT_LINES = 3;
const SOURCE_POINTER = /^[|~ ]*\^|^--> |errors? generated/;

/** The failures that a report shows, the root cause first. */
export function findFailures(documents: LogDocument[], catalogue: Catalogue): Failure[] {
  const all = documents.flatMap((document) => scanDocument(document, catalogue));
  const title = documents.find(({ source }) => source === 'title')?.lines[0]?.text ?? '';
  return distinct(byLikelihood(happened(all, documents), title)).map(toFailure);
}

/** Leaves out errors that the report only talks about. */
function happened(sightings: Sighting[], documents: LogDocument[]): Sighting[] {
  const asserted = sightings.filter((sighting) => !isSupposed(sighting));
  const onlyWarns = asserted.every(({ warning, kind }) => warning && !GRAVE_KINDS.includes(kind));
  if (asserted.length === 0 || (onlyWarns && isAboutWarnings(documents))) return [];
  const shown = asserted.filter((sighting) => sighting.sentence === null || isExperienced(sighting));
  if (shown.some(({ source }) => source !== 'comment')) return asserted;
  if (isRequest(documents)) return [];
  // Where an error is supposed in one sentence and pasted nowhere, its other mentions are talk too.
  const supposed = new Set(sightings.filter(isSupposed).map(({ signature }) => signature?.id));
  return asserted.filter((sighting) => shown.includes(sighting) || !supposed.has(sighting.signature?.id));
}

function distinct(sightings: Sighting[]): Sighting[] {
  const kept = new Map<string, Sighting>();
  for (const sighting of sightings) {
    const { signature, captures, message, sentence } = sighting;
    const key = signature ? `${signature.id} ${Object.values(captures).join(' ')}` : message.replace(/0x\w+|\d+/g, '');
    const retells = (other: Sighting): boolean => (signature ? other.signature?.id === signature.id : other.message.includes(message));
    if (kept.has(key) || (sentence !== null && [...kept.values()].some(retells))) continue;
    kept.set(key, sighting);
    if (kept.size === MAX_FAILURES) break;
  }
  return [...kept.values()];
}

function toFailure(sighting: Sighting): Failure {
  const { signature, kind, message, status, captures, lines, index, source } = sighting;
  return {
    signature,
    kind: !signature && kind === 'other' && pointsAtSource(sighting) ? 'compile' : kind,
    message,
    status: status?.names[0] ?? null,
    captures,
    frames: framesAround(lines, index),
    context: lines.slice(Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1).map((line) => line.toWellFormed()),
    vendor: signature?.vendor ?? (status && STATUS_APIS[status.api]?.vendor) ?? null,
    source,
  };
}

/** A compiler shows the offending source under its message. */
function pointsAtSource({ message, lines, index }: Sighting): boolean {
  return /^error\b/.test(message) && lines.slice(index + 1, index + 1 + CONTEXT_LINES).some((line) => SOURCE_POINTER.test(line));
}

