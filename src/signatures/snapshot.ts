import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { Signature } from './schema.js';

/** The catalogue once parsed and validated, so that a command can start without the YAML and schema libraries. */
export interface Snapshot {
  /** Of the YAML that it was made from. */
  hash: string;
  /** `literals` holds, for each pattern, the strings of which a match needs one. */
  entries: { signature: Signature; literals: string[][] }[];
}

const SNAPSHOT_FILE = new URL('snapshot.json', import.meta.url);

/** Null when running from source, where no build has written one. */
export function readSnapshot(): Snapshot | null {
  return existsSync(SNAPSHOT_FILE) ? (JSON.parse(readFileSync(SNAPSHOT_FILE, 'utf8')) as Snapshot) : null;
}

export function writeSnapshot(snapshot: Snapshot): void {
  writeFileSync(SNAPSHOT_FILE, JSON.stringify(snapshot));
}
