/** A readable piece of a fingerprint, such as `{ name: 'symbol', value: 'foo::bar' }`. */
export interface FingerprintPart {
  name: string;
  value: string;
}

/**
 * What a fingerprint rests on, the firmest first.
 * - `code`: a symbol, an assertion, a kernel, a pass, or a compiler's own account of its crash.
 * - `message`: other words of the error.
 * - `setup`: a library or package that one machine lacks, for any of many reasons.
 * - `function`, `file`: the place of an error that says too little alone.
 * - `stock`: the file of a message that any mistake in it would print, such as an index out of range.
 * - `family`: a status with no place.
 * - `generic`: an error that unrelated bugs print, with no place.
 */
export type Basis = 'code' | 'message' | 'setup' | 'function' | 'file' | 'stock' | 'family' | 'generic';

/** The identity of one bug. */
export interface Fingerprint {
  /** The method's version and a hash of the parts: `v1:9f2c41d07a6be355`. */
  id: string;
  /** False where unrelated bugs would share it, so that it cannot make a duplicate alone. */
  specific: boolean;
  parts: FingerprintPart[];
  basis: Basis;
}
