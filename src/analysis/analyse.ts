import { readContrast } from './environment/contrast.js';
import { diagnose } from './environment/diagnose.js';
import { readEnvironment } from './environment/read-environment.js';
import { hasReproducer } from './environment/reproducer.js';
import { fingerprintOf } from './fingerprint/fingerprint.js';
import { totalCut } from './logs/cut.js';
import type { LogDocument } from './logs/document.js';
import { readDocument } from './logs/read-document.js';
import { ShortLivedCache } from './logs/short-lived-cache.js';
import type { Catalogue } from './signatures/catalogue.js';
import { findFailures } from './signatures/find-failures.js';
import type { Analysis, IdentifiedFailure, Witness } from './analysis.js';
import { relevantLinkedLogs } from './linked-logs.js';
import { isByReporter, type Thread, type ThreadComment } from './thread.js';

const analysed = new ShortLivedCache<Thread, { catalogue: Catalogue; analysis: Analysis }>();

/** Reads a thread that `redactThread` has cleaned. Threads never change, so each is read once. */
export function analyseThread(thread: Thread, catalogue: Catalogue): Analysis {
  const known = analysed.get(thread);
  if (known?.catalogue === catalogue) return known.analysis;
  const analysis = readThread(thread, catalogue);
  rememberAnalysis(thread, catalogue, analysis);
  return analysis;
}

/** Spares `analyseThread` the reading of a thread that was analysed elsewhere. */
export function rememberAnalysis(thread: Thread, catalogue: Catalogue, analysis: Analysis): void {
  analysed.set(thread, { catalogue, analysis });
}

function commentsOf(thread: Thread): ThreadComment[] {
  return thread.isPullRequest ? [] : thread.comments;
}

/** The reporter's own words: title, body, their comments and attachments. */
export function reportersDocuments(thread: Thread): LogDocument[] {
  return [
    readDocument(thread.title, 'title'),
    readDocument(thread.body, 'body'),
    ...commentsOf(thread)
      .filter((comment) => isByReporter(comment, thread))
      .map(({ body }) => readDocument(body, 'comment')),
    ...thread.attachments.flatMap(({ text, link }) =>
      text === null || link ? [] : readDocument(text, 'attachment'),
    ),
  ];
}

function readThread(thread: Thread, catalogue: Catalogue): Analysis {
  const others = commentsOf(thread).filter(
    (comment) => !isByReporter(comment, thread) && !comment.author.isBot,
  );
  const documents = reportersDocuments(thread);
  documents.push(...relevantLinkedLogs(thread.attachments, documents, catalogue));

  let failures = identifyFailures(documents, catalogue);
  const pasted = failures.length === 0 ? findPastedLog(others, catalogue) : null;
  if (pasted) {
    documents.push(pasted.log);
    failures = identifyFailures(documents, catalogue);
  }

  const [root] = failures;
  const environment = readEnvironment(documents, root?.vendor ?? null);
  const bystanders = others.filter((comment) => comment !== pasted?.comment);
  return {
    documents,
    failures,
    environment,
    hasReproducer: hasReproducer(documents),
    contrast: readContrast(documents),
    diagnosis: root ? diagnose(root, environment, documents) : null,
    witnesses: root ? findWitnesses(root, bystanders, catalogue) : [],
    cut: totalCut([thread, ...thread.attachments, ...documents].map(({ cut }) => cut)),
  };
}

function identifyFailures(documents: LogDocument[], catalogue: Catalogue): IdentifiedFailure[] {
  return findFailures(documents, catalogue).map((failure) => ({
    fingerprint: fingerprintOf(failure),
    ...failure,
  }));
}

/** The log in a comment, without the commenter's own words, which speak of their machine and their guesses. */
export function pastedLogIn(comment: ThreadComment, catalogue: Catalogue): LogDocument | null {
  const document = readDocument(comment.body, 'comment');
  const [root] = findFailures([document], catalogue);
  if (!root) return null;
  const lines = document.lines.filter(
    ({ fenced, text }) => fenced || (root.signature && text === root.message),
  );
  return lines.length > 0 ? { ...document, lines, links: [], imageCount: 0 } : null;
}

function findPastedLog(
  comments: ThreadComment[],
  catalogue: Catalogue,
): { comment: ThreadComment; log: LogDocument } | null {
  for (const comment of comments) {
    const log = comment.byMaintainer ? pastedLogIn(comment, catalogue) : null;
    if (log) return { comment, log };
  }
  return null;
}

/** The commenters who show the reporter's root cause. */
function findWitnesses(
  reported: IdentifiedFailure,
  comments: ThreadComment[],
  catalogue: Catalogue,
): Witness[] {
  const byAuthor = new Map<string | number, LogDocument[]>();
  for (const { id, author, body } of comments) {
    // Nothing shows that two deleted accounts were one person.
    const person = author.login ?? id;
    byAuthor.set(person, [...(byAuthor.get(person) ?? []), readDocument(body, 'comment')]);
  }
  return [...byAuthor.values()].flatMap((documents) => {
    const failures = identifyFailures(documents, catalogue);
    const [root] = failures;
    const fingerprints = failures.map((failure) => failure.fingerprint);
    if (!root || !fingerprints.some(({ id }) => id === reported.fingerprint.id)) return [];
    return { fingerprints, environment: readEnvironment(documents, root.vendor) };
  });
}
