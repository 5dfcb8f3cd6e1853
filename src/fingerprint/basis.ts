import type { Failure } from '../signatures/failure.js';
import { detailsOf } from './details.js';
import type { Fingerprint } from './identity.js';
import { isPlace } from './place.js';

/**
 * What a fingerprint rests on, the firmest first.
 * - `code`: a symbol, an assertion, a kernel, a pass, or a compiler's own account of its crash.
 * - `message`: other words of the error.
 * - `function`, `file`: the place of an error that says too little alone.
 * - `family`: a status or a message with no place.
 * - `generic`: an error that unrelated bugs print, with no place.
 */
export type Basis = 'code' | 'message' | 'function' | 'file' | 'family' | 'generic';

const CODE_PARTS = new Set(['symbol', 'assertion', 'kernel', 'pass', 'operation', 'function']);

export function basisOf(failure: Failure, { specific, parts }: Fingerprint): Basis {
  if (!specific)
    return failure.signature && !failure.signature.generic && failure.status ? 'family' : 'generic';
  if (!detailsOf(failure).suffice)
    return parts.some((part) => isPlace(part) && part.name !== 'file') ? 'function' : 'file';
  return failure.kind === 'compiler-crash' || parts.some(({ name }) => CODE_PARTS.has(name))
    ? 'code'
    : 'message';
}

export function restsOnPlace(basis: Basis): boolean {
  return basis === 'function' || basis === 'file';
}
