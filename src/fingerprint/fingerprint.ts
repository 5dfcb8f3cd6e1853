import { createHash } from 'node:crypto';
import type { Failure } from '../signatures/failure.js';
import type { Fingerprint, FingerprintPart } from './identity.js';
import { fileName, maskPlaces } from './mask.js';
import { coreOf, isTelling } from './message.js';
import { placeOf } from './place.js';
import { readSymbol } from './symbols.js';

const VERSION = 'v1';
const LONGEST_CAPTURE = 500;

const SYMBOL_CAPTURES = new Set(['symbol', 'kernel', 'function']);
const FILE_CAPTURES = new Set(['file', 'library', 'header', 'path']);
const CODE_CAPTURES = new Set(['assertion', 'condition', 'expression']);
const FEWEST_WORDS_OF_PROSE = 3;

function capturedParts(name: string, captured: string): FingerprintPart[] {
  const text = captured.slice(0, LONGEST_CAPTURE).trim();
  if (SYMBOL_CAPTURES.has(name)) {
    const symbol = readSymbol(text);
    const parameters = name === 'symbol' ? symbol.parameters : '';
    return [
      { name, value: symbol.name },
      { name: 'parameters', value: parameters },
    ];
  }
  if (FILE_CAPTURES.has(name)) return [{ name, value: fileName(text) }];
  const isProse = !CODE_CAPTURES.has(name) && text.split(' ').length >= FEWEST_WORDS_OF_PROSE;
  return [{ name, value: isProse ? coreOf(text) : maskPlaces(text) }];
}

/** What the error itself says, beyond its family. */
function detailsOf(failure: Failure): FingerprintPart[] {
  const captured = Object.keys(failure.captures)
    .sort()
    .flatMap((name) => capturedParts(name, failure.captures[name] ?? ''))
    .filter((part) => part.value);
  // Every binding words a status, a crash or an exhausted memory in its own way.
  if (captured.length > 0 || failure.status || failure.signature?.generic) return captured;
  return [{ name: 'message', value: coreOf(failure.message) }];
}

function identifiesAlone(failure: Failure, details: FingerprintPart[]): boolean {
  if (failure.signature?.generic || failure.signature?.role === 'wrapper') return false;
  return details.some((part) => part.name !== 'message' || isTelling(part.value));
}

/** Spacing differs between the tools that print one error. */
function hashOf(parts: FingerprintPart[]): string {
  const text = parts.map((part) => `${part.name}=${part.value.replaceAll(' ', '')}`).join('\n');
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

/** The identity of the bug behind a failure: its family, its details and, where those do not suffice, its place. */
export function fingerprintOf(failure: Failure): Fingerprint {
  const family: FingerprintPart[] = [];
  if (failure.signature) family.push({ name: 'signature', value: failure.signature.id });
  if (failure.status) family.push({ name: 'status', value: failure.status });
  const details = detailsOf(failure);
  const alone = identifiesAlone(failure, details);
  const place = alone
    ? []
    : placeOf(failure).filter((part) => !details.some(({ name }) => name === part.name));
  const parts = [...family, ...details, ...place];
  const isPlaced =
    place.length > 0 || details.some(({ name }) => SYMBOL_CAPTURES.has(name) || name === 'file');
  const specific = alone || (isPlaced && failure.signature?.role !== 'wrapper');
  return { id: `${VERSION}:${hashOf(parts)}`, specific, parts };
}
