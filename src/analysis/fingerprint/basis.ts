import type { Failure } from '../signatures/failure.js';
import type { Details } from './details.js';
import type { Basis, Fingerprint } from './identity.js';
import { isPlace } from './place.js';
import { isStockMessage } from './stock-messages.js';

const CODE_PARTS = new Set(['symbol', 'assertion', 'kernel', 'pass', 'operation', 'function']);

const SETUP_PARTS = new Set(['library', 'package']);

export function basisOf(
  { signature, status, kind }: Failure,
  { specific, parts }: Pick<Fingerprint, 'specific' | 'parts'>,
  details: Details,
): Basis {
  if (!specific) return status && signature?.generic !== true ? 'family' : 'generic';
  if (details.suffice) {
    if (kind === 'compiler-crash' || parts.some(({ name }) => CODE_PARTS.has(name))) return 'code';
    return parts.some(({ name }) => SETUP_PARTS.has(name)) ? 'setup' : 'message';
  }
  if (parts.some((part) => isPlace(part) && part.name !== 'file')) return 'function';
  // A compiler names the reporter's own example, or a file of its own that many bugs pass through.
  const isCompiler = kind === 'compile' || kind === 'compiler-crash';
  return isCompiler || details.parts.some(({ value }) => isStockMessage(value)) ? 'stock' : 'file';
}

export function restsOnPlace(basis: Basis): boolean {
  return basis === 'function' || basis === 'file' || basis === 'stock';
}
