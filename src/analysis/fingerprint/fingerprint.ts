import { hash } from 'node:crypto';
import type { Failure } from '../signatures/failure.js';
import { basisOf } from './basis.js';
import { detailsOf } from './details.js';
import type { Fingerprint, FingerprintPart } from './identity.js';
import { isPlace, placeOf } from './place.js';

const VERSION = 'v1';

/** Spacing differs between the tools that print one error. */
function hashOf(parts: FingerprintPart[]): string {
  const text = parts.map((part) => `${part.name}=${part.value.replaceAll(' ', '')}`).join('\n');
  return hash('sha256', text).slice(0, 16);
}

/** The identity of the bug behind a failure: its family, its details and, where those do not suffice, its place. */
export function fingerprintOf(failure: Failure): Fingerprint {
  const { signature, status } = failure;
  const parts: FingerprintPart[] = [];
  if (signature) parts.push({ name: 'signature', value: signature.id });
  // One binding prints the status and another only its message; a signature with one status covers both.
  if (status && signature?.statuses.length !== 1) parts.push({ name: 'status', value: status });
  const details = detailsOf(failure);
  parts.push(...details.parts);

  const place = details.suffice ? [] : placeOf(failure);
  parts.push(...place.filter((part) => !details.parts.some(({ name }) => name === part.name)));
  const specific = signature?.role !== 'wrapper' && (details.suffice || parts.some(isPlace));
  const basis = basisOf(failure, { specific, parts }, details);
  return { id: `${VERSION}:${hashOf(parts)}`, specific, parts, basis };
}
