// Parses and checks the catalogue and the knowledge, for `src/package/prebuilt.ts` to read.
import { mkdirSync, writeFileSync } from 'node:fs';
import { prebuild, readCatalogueFiles } from '../src/analysis/signatures/catalogue.js';
import { checkKnowledge } from '../src/knowledge/check.js';
import type { PrebuiltName } from '../src/package/prebuilt.js';

const data: Record<PrebuiltName, unknown> = {
  catalogue: await prebuild(readCatalogueFiles()),
  knowledge: checkKnowledge(),
};

mkdirSync('dist/prebuilt', { recursive: true });
for (const [name, value] of Object.entries(data))
  writeFileSync(`dist/prebuilt/${name}.json`, JSON.stringify(value));
