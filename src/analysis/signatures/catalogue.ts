import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { packageUrl } from '../../package/files.js';
import { readPrebuilt } from '../../package/prebuilt.js';
import { LiteralIndex, tabulateLiterals, type LiteralTable } from './literal-index.js';
import { CompiledSignature } from './compiled-signature.js';
import type { Signature } from './schema.js';
import { readSignatureFiles, type SignatureFile } from './signature-files.js';
import { parseStatuses, StatusTable, type ParsedStatuses, type Status } from './status-table.js';

export const SHIPPED_DIRECTORY = fileURLToPath(packageUrl('signatures'));
const STATUS_FILE = packageUrl('signatures/status-codes.tsv');

export interface SignaturePattern {
  compiled: CompiledSignature;
  pattern: string;
}

export interface Catalogue {
  /** The signatures. Vendor statuses that none of them claims are recognised too, but are not listed here. */
  readonly signatures: Signature[];
  /** A hash of the content. */
  readonly version: string;
  /** @internal Patterns by the literals that they need. */
  readonly patterns: LiteralIndex<SignaturePattern>;
  /** @internal */
  readonly statuses: StatusTable;
  /** @internal The signatures that claim each status. */
  readonly claims: ReadonlyMap<Status, CompiledSignature[]>;
  /** @internal A repository's own signatures. */
  readonly own: readonly CompiledSignature[];
}

interface CatalogueFiles {
  files: SignatureFile[];
  statusRows: string;
}

/** A catalogue that is parsed, validated and indexed, as plain JSON. */
export interface PrebuiltCatalogue {
  version: string;
  signatures: Signature[];
  /** For each pattern of each signature, the strings of which a match needs one. */
  literals: LiteralTable;
  statuses: ParsedStatuses;
}

export function readCatalogueFiles(directory: string = SHIPPED_DIRECTORY): CatalogueFiles {
  return { files: readSignatureFiles(directory), statusRows: readFileSync(STATUS_FILE, 'utf8') };
}

/** Reads every YAML file under `directory`, by default the catalogue that ships with the package. */
export async function loadCatalogue(directory: string = SHIPPED_DIRECTORY): Promise<Catalogue> {
  const written = readCatalogueFiles(directory);
  const prebuilt = readPrebuilt('catalogue') as PrebuiltCatalogue | null;
  return assemble(prebuilt?.version === versionOf(written) ? prebuilt : await prebuild(written));
}

/** A catalogue of trusted signatures that are already in memory. */
export async function buildCatalogue(signatures: Signature[]): Promise<Catalogue> {
  const statusRows = readFileSync(STATUS_FILE, 'utf8');
  return assemble(await indexed(signatures, statusRows, hashOf(JSON.stringify(signatures), statusRows)));
}

/** Adds a repository's own signatures, which win over ours and replace those with the same id. */
export async function withOwnSignatures(catalogue: Catalogue, written: Signature[]): Promise<Catalogue> {
  if (written.length === 0) return catalogue;
  // One that only rewords ours keeps its diagnosis.
  const own = written.map((mine) => ({
    diagnosis: catalogue.signatures.find(({ id }) => id === mine.id)?.diagnosis,
    ...mine,
  }));
  const { re2Engine } = await import('./own-patterns.js');
  return {
    ...catalogue,
    signatures: [...own, ...catalogue.signatures.filter(({ id }) => !own.some((mine) => mine.id === id))],
    version: hashOf(catalogue.version, JSON.stringify(written)),
    own: [...own.map((signature) => new CompiledSignature(signature, re2Engine)), ...catalogue.own],
  };
}

/** The slow part of loading, which the build does ahead of time. */
export async function prebuild(written: CatalogueFiles): Promise<PrebuiltCatalogue> {
  const { parseSignatureFile } = await import('./parse-file.js');
  // Only the checker needs the examples, and they are half of the text.
  const examples = { match: [], no_match: [] };
  const signatures = written.files
    .flatMap(parseSignatureFile)
    .map(({ signature }) => ({ ...signature, examples }));
  return indexed(signatures, written.statusRows, versionOf(written));
}

async function indexed(
  signatures: Signature[],
  statusRows: string,
  version: string,
): Promise<PrebuiltCatalogue> {
  const { requiredLiterals } = await import('./required-literals.js');
  const literals = tabulateLiterals(signatures.flatMap(({ patterns }) => patterns.map(requiredLiterals)));
  return { version, signatures, literals, statuses: parseStatuses(statusRows) };
}

/** The Action's bundle, which reads no file, calls this itself. */
export function assemble({ version, signatures, ...tables }: PrebuiltCatalogue): Catalogue {
  const statuses = new StatusTable(tables.statuses);
  const patterns: SignaturePattern[] = [];
  const claims = new Map<Status, CompiledSignature[]>();

  for (const signature of signatures) {
    const compiled = new CompiledSignature(signature);
    for (const pattern of signature.patterns) patterns.push({ compiled, pattern });
    for (const name of signature.statuses) {
      const status = statuses.named(name);
      const claimants = (status && claims.get(status)) ?? [];
      if (status && !claimants.includes(compiled)) claims.set(status, [...claimants, compiled]);
    }
  }
  return {
    signatures,
    version,
    patterns: new LiteralIndex(tables.literals, patterns),
    statuses,
    claims,
    own: [],
  };
}

function versionOf({ files, statusRows }: CatalogueFiles): string {
  return hashOf(hashOf(...files.map(({ text }) => text)), statusRows);
}

function hashOf(...texts: string[]): string {
  const hash = createHash('sha256');
  for (const text of texts) hash.update(text).update('\0');
  return hash.digest('hex').slice(0, 16);
}
