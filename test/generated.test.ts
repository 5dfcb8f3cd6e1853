import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { parse } from 'yaml';
import { generatedFiles } from '../scripts/generated.js';

const files = await generatedFiles();
const validator = (path: string) => new Ajv({ strict: false }).compile(JSON.parse(files[path]!));

// The catalogue's page is left to CI's own check, so that adding a signature stays an edit to one file.
test.each(Object.keys(files).filter((path) => path.startsWith('schemas/')))(
  '%s is current (npm run generate)',
  (path) => {
    expect(readFileSync(path, 'utf8')).toBe(files[path]);
  },
);

test('an editor accepts valid settings and flags a mistyped key', () => {
  const validate = validator('schemas/settings.schema.json');
  expect(validate({ dry_run: true, labels: { kinds: { link: false } } })).toBe(true);
  expect(validate({ dryrun: true })).toBe(false);
});

test('an editor accepts a shipped signature file and flags an unknown kind', () => {
  const validate = validator('schemas/signatures.schema.json');
  expect(validate(parse(readFileSync('signatures/cuda/driver.yml', 'utf8')))).toBe(true);
  expect(validate({ signatures: [{ id: 'a/b', title: 'T', kind: 'oops' }] })).toBe(false);
});
