import { analyseThread } from '../analysis/analyse.js';
import { readDocument } from '../analysis/logs/read-document.js';
import { redactThread } from '../analysis/redact-thread.js';
import { withOwnSignatures, type Catalogue } from '../analysis/signatures/catalogue.js';
import type { Engine } from '../analysis/signatures/compiled-signature.js';
import { LiteralIndex, tabulateLiterals } from '../analysis/signatures/literal-index.js';
import { re2Engine } from '../analysis/signatures/own-patterns.js';
import { requiredLiterals } from '../analysis/signatures/required-literals.js';
import { signatureSchema } from '../analysis/signatures/schema.js';
import type { Thread } from '../analysis/thread.js';
import type { Draft, UnknownError } from './unknown-errors.js';

interface Trial {
  error: UnknownError;
  draft: Draft;
  /** The issues that the draft was made from. */
  own: Set<number>;
  /** Compiled when first needed, which for most drafts is never. */
  match?: ReturnType<Engine>;
}

/**
 * A repository's own signature wins wherever it matches, so a draft can take issues from other errors. Each issue
 * with a line that a draft matches is analysed again with that draft in place.
 */
export async function* findTakeovers(
  errors: UnknownError[],
  threads: Iterable<Thread>,
  catalogue: Catalogue,
): AsyncGenerator<{ error: UnknownError; number: number }> {
  const drafted = errors.flatMap((error): Trial[] => {
    const { draft, reports } = error;
    return draft ? [{ error, draft, own: new Set(reports.map(({ number }) => number)) }] : [];
  });
  const literals = drafted.map(({ draft }) => draft.patterns.flatMap(requiredLiterals));
  const trials = new LiteralIndex(tabulateLiterals(literals), drafted);

  for (const exported of threads) {
    if (exported.isPullRequest) continue;
    const { thread } = redactThread(exported);
    for (const { error, draft } of trialsMatching(thread, trials)) {
      const withDraft = await withOwnSignatures(catalogue, [signatureSchema.parse(draft)]);
      const [root] = analyseThread(thread, withDraft).failures;
      if (root?.signature?.id === draft.id) yield { error, number: thread.number };
    }
  }
}

function trialsMatching(thread: Thread, trials: LiteralIndex<Trial>): Set<Trial> {
  const { number, title, body, comments, attachments } = thread;
  const texts = [
    title,
    body,
    ...comments.map((one) => one.body),
    ...attachments.map((one) => one.text ?? ''),
  ];
  const matching = new Set<Trial>();
  for (const { text } of texts.flatMap((each) => readDocument(each, 'body').lines)) {
    for (const trial of trials.find(text.toLowerCase())) {
      if (trial.own.has(number) || matching.has(trial)) continue;
      trial.match ??= re2Engine(trial.draft.patterns[0], false);
      if (trial.match(text)) matching.add(trial);
    }
  }
  return matching;
}
