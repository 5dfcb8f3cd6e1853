import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { InputError } from '../../files/input-error.js';

export interface SignatureFile {
  path: string;
  text: string;
}

/** Node's own recursive listing looks at every file, which takes several times as long. */
function yamlFilesIn(directory: string): string[] {
  const prefix = join(directory, sep);
  return readdirSync(directory, { withFileTypes: true })
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = prefix + entry.name;
      return entry.isDirectory() ? yamlFilesIn(path) : /\.ya?ml$/.test(path) ? [path] : [];
    });
}

/** The YAML files under a directory, in the same order on every system. */
export function readSignatureFiles(directory: string): SignatureFile[] {
  try {
    return yamlFilesIn(directory).map((path) => ({ path, text: readFileSync(path, 'utf8') }));
  } catch (error) {
    throw new InputError(`Cannot read signatures from ${directory}: ${(error as Error).message}`);
  }
}
