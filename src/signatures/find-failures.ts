import type { LogDocument } from '../logs/document.js';
import { framesAround } from '../logs/frames.js';
import type { Catalogue } from './catalogue.js';
import type { Failure } from './failure.js';
import { scanDocument, type Sighting } from './scan.js';
import { STATUS_APIS } from './status-apis.js';

export const MAX_FAILURES = 10;

function weight({ by, signature, prose, warning, source }: Sighting): number {
  if (by === 'own') return 200;
  const base = signature ? { cause: 80, symptom: 60, wrapper: 20 }[signature.role] : { firm: 50, loose: 30, closing: 10 }[by as 'firm'];
  return base - (prose ? 8 : 0) - (warning ? 15 : 0) - (source === 'body' ? 0 : 9);
}

/** The failures that a report shows, the root cause first. */
export function findFailures(documents: LogDocument[], catalogue: Catalogue): Failure[] {
  const sightings = documents.flatMap((document) => scanDocument(document, catalogue));
  sightings.sort((a, b) => weight(b) - weight(a));
  return sightings.slice(0, MAX_FAILURES).map(({ signature, kind, text, start, status, captures, pieces, index, source }) => ({
    signature,
    kind,
    message: text.slice(text.length > 500 ? Math.max(0, start - 100) : 0).slice(0, 500),
    status: status?.names[0] ?? null,
    captures,
    frames: framesAround(pieces, index),
    context: pieces.slice(Math.max(0, index - 3), index + 4),
    vendor: signature?.vendor ?? STATUS_APIS[status?.api ?? '']?.vendor ?? null,
    source,
  }));
}
