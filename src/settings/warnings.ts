import { withOwnSignatures, type Catalogue } from '../analysis/signatures/catalogue.js';
import { exampleProblems } from '../analysis/signatures/check.js';
import { signatureOfStatus } from '../analysis/signatures/status-table.js';
import { didYouMean } from './closest.js';
import { labelWarnings } from './label-warnings.js';
import type { Remark, WrittenSettings } from './parse.js';

function* signatureWarnings({ signatures }: WrittenSettings, catalogue: Catalogue): Generator<Remark> {
  const statusNames = [...new Set(catalogue.statuses.byName.values())].flatMap(({ names }) => names);
  for (const [index, signature] of signatures.entries()) {
    for (const [at, name] of signature.statuses.entries()) {
      if (catalogue.statuses.named(name)) continue;
      const advice = didYouMean(name, statusNames, '; to match it as text, put it under `patterns`');
      yield {
        path: ['signatures', index, 'statuses', at],
        message: `${name} is not a failing status that we know${advice}`,
      };
    }
    for (const sort of ['match', 'no_match'] as const) {
      for (const [at, example] of signature.examples[sort].entries()) {
        const examples = { match: [], no_match: [], [sort]: [example] };
        for (const problem of exampleProblems({ ...signature, examples }, catalogue))
          yield { path: ['signatures', index, 'examples', sort, at], message: `${signature.id}: ${problem}` };
      }
    }
  }
}

/** In double quotes, YAML makes a backspace of `\b`, and the pattern then matches nothing. */
function* backspaceWarnings(value: unknown, path: PropertyKey[]): Generator<Remark> {
  if (typeof value === 'string' && value.includes('\b'))
    yield { path, message: 'in double quotes \\b is a backspace; did you mean single quotes?' };
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value)) yield* backspaceWarnings(inner, [...path, key]);
}

function* authorWarnings({ skip }: WrittenSettings): Generator<Remark> {
  for (const [index, login] of skip.authors.entries()) {
    if (login.startsWith('@'))
      yield {
        path: ['skip', 'authors', index],
        message: `no login has an @; did you mean ${login.slice(1)}?`,
      };
  }
}

/**
 * Finds settings that are valid but probably mistaken. They are only warnings, because existing files must keep
 * working.
 */
export async function findWarnings(written: WrittenSettings, builtIn: Catalogue): Promise<Remark[]> {
  const catalogue = await withOwnSignatures(builtIn, written.signatures);
  const unclaimed = [...new Set(catalogue.statuses.byName.values())].filter(
    (status) => !catalogue.claims.has(status),
  );
  const ids = [...catalogue.signatures, ...unclaimed.map(signatureOfStatus)].map(({ id }) => id);
  return [
    ...labelWarnings(written.labels, ids),
    ...signatureWarnings(written, catalogue),
    ...backspaceWarnings(written, []),
    ...authorWarnings(written),
  ];
}
