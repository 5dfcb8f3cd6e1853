import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { packageUrl } from '../../package/files.js';
import { readPrebuilt } from '../../package/prebuilt.js';
import { LiteralIndex } from './literal-index.js';
import { CompiledSignature } from './compiled-signature.js';
import type { Signature } from './schema.js';
import { readSignatureFiles, type SignatureFile } from './signature-files.js';
import { StatusTable, type Status } from './status-table.js';

export const SHIPPED_DIRECTORY = fileURLToPath(packageUrl('signatures'));
const STATUS_FILE = packageUrl('signatures/status-codes.tsv');

export interface SignaturePattern {
  compiled: CompiledSignature;
  pattern: string;
}

export interface Catalogue {
  /** Vendor statuses that no signature claims are known too, but not listed here. */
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

/** A catalogue that is parsed and validated, as JSON. */
export interface PrebuiltCatalogue {
  /** Of the YAML that it was made from. */
  hash: string;
  /** `literals` holds, for each pattern, the strings of which a match needs one. */
  entries: { signature: Signature; literals: string[][] }[];
  statusRows: string;
}

export function readCatalogueFiles(directory: string = SHIPPED_DIRECTORY): CatalogueFiles {
  return { files: readSignatureFiles(directory), statusRows: readFileSync(STATUS_FILE, 'utf8') };
}

/** Reads every YAML file under `directory`, by default the catalogue that ships with the package. */
export async function loadCatalogue(directory: string = SHIPPED_DIRECTORY): Promise<Catalogue> {
  const written = readCatalogueFiles(directory);
  const prebuilt = readPrebuilt('catalogue') as PrebuiltCatalogue | null;
  const isCurrent =
    prebuilt?.hash === hashOfFiles(written.files) && prebuilt.statusRows === written.statusRows;
  return assemble(isCurrent ? prebuilt : await prebuild(written));
}

/** A catalogue of trusted signatures that are already in memory. */
export async function buildCatalogue(signatures: Signature[]): Promise<Catalogue> {
  return assemble(
    await withLiterals(signatures, hashOf(JSON.stringify(signatures)), readFileSync(STATUS_FILE, 'utf8')),
  );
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
export async function prebuild({ files, statusRows }: CatalogueFiles): Promise<PrebuiltCatalogue> {
  const { parseSignatureFile } = await import('./parse-file.js');
  // Only the checker needs the examples, and they are half of the text.
  const examples = { match: [], no_match: [] };
  const signatures = files.flatMap(parseSignatureFile).map(({ signature }) => ({ ...signature, examples }));
  return withLiterals(signatures, hashOfFiles(files), statusRows);
}

async function withLiterals(
  signatures: Signature[],
  hash: string,
  statusRows: string,
): Promise<PrebuiltCatalogue> {
  const { requiredLiterals } = await import('./required-literals.js');
  const entries = signatures.map((signature) => ({
    signature,
    literals: signature.patterns.map(requiredLiterals),
  }));
  return { hash, entries, statusRows };
}

/** The Action's bundle, which reads no file, calls this itself. */
export function assemble({ hash, entries, statusRows }: PrebuiltCatalogue): Catalogue {
  const statuses = new StatusTable(statusRows);
  const patterns = new LiteralIndex<SignaturePattern>();
  const claims = new Map<Status, CompiledSignature[]>();

  for (const { signature, literals } of entries) {
    const compiled = new CompiledSignature(signature);
    for (const [index, pattern] of signature.patterns.entries()) {
      const entry = { compiled, pattern };
      for (const literal of literals[index] ?? []) patterns.add(literal, entry);
    }
    for (const status of new Set(signature.statuses.map((name) => statuses.named(name)))) {
      if (status) claims.set(status, [...(claims.get(status) ?? []), compiled]);
    }
  }
  const signatures = entries.map(({ signature }) => signature);
  return { signatures, version: hashOf(hash, statusRows), patterns, statuses, claims, own: [] };
}

function hashOfFiles(files: SignatureFile[]): string {
  return hashOf(...files.map(({ text }) => text));
}

function hashOf(...texts: string[]): string {
  const hash = createHash('sha256');
  for (const text of texts) hash.update(text).update('\0');
  return hash.digest('hex').slice(0, 16);
}
