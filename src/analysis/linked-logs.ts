import { failingTestsIn } from './fingerprint/failing-tests.js';
import { fingerprintOf } from './fingerprint/fingerprint.js';
import type { LogDocument } from './logs/document.js';
import { readDocument } from './logs/read-document.js';
import { isGuess } from './signatures/candidate.js';
import type { Catalogue } from './signatures/catalogue.js';
import { titleOf } from './signatures/failure-report.js';
import type { Failure } from './signatures/failure.js';
import { findFailures, listCandidates } from './signatures/find-failures.js';
import { strengthOf } from './signatures/strength.js';
import { hasWord, startsWithWord } from './signatures/word-classes.js';
import { isByReporter, type Attachment, type Thread } from './thread.js';

const MAY_LINK_A_LOG = /\/actions\/runs\/|gist[./]/;
const TAGS = /^(?:\[[^\]]{1,30}\]:? ?){0,3}\W*/;

/** The links in the reporter's posts that mention a run or a gist. Links inside HTML comments are left out. */
export function linkedAddresses(thread: Thread): string[] {
  const replies = thread.comments.filter((comment) => isByReporter(comment, thread));
  return [thread, ...replies]
    .filter(({ body }) => MAY_LINK_A_LOG.test(body))
    .flatMap(({ body }) => readDocument(body, 'body').links);
}

/** Whether the reporter shows an error that says more than that something failed. */
function showsOwnError(own: LogDocument[], catalogue: Catalogue): boolean {
  return listCandidates(own, catalogue).some(
    ({ candidate }) => strengthOf(candidate) > 0 && (!isGuess(candidate) || candidate.sentence === null),
  );
}

function asksForAChange(title: string): boolean {
  return startsWithWord('requesting', title.replace(TAGS, '')) && !hasWord('failing', title);
}

function holds(log: LogDocument, failures: Failure[], reported: Failure): boolean {
  const { id } = fingerprintOf(reported);
  const isSameFamily = ({ signature }: Failure): boolean =>
    signature !== null && signature.id === reported.signature?.id;
  return (
    failures.some((failure) => isSameFamily(failure) || fingerprintOf(failure).id === id) ||
    log.lines.some(({ text }) => text.includes(reported.message))
  );
}

/**
 * The linked logs that belong to the report, whose other texts are `own`. A run can fail in several jobs for several
 * reasons, so where the reporter says which error or test they mean, a log that shows another is left out.
 */
export function relevantLinkedLogs(
  attachments: Attachment[],
  own: LogDocument[],
  catalogue: Catalogue,
): LogDocument[] {
  const logs = attachments.flatMap(({ link, text }) => {
    if (!link || !text) return [];
    const log: LogDocument = {
      ...readDocument(text, 'attachment'),
      links: [],
      imageCount: 0,
      isFailedStep: link.kind === 'run',
    };
    return { log, failures: findFailures([log], catalogue), tests: failingTestsIn([log], Infinity) };
  });
  if (logs.length === 0) return [];

  const [root] = showsOwnError(own, catalogue) ? findFailures(own, catalogue) : [];
  const named = failingTestsIn(own);
  const meant = logs.filter(({ log, failures, tests }) =>
    root ? holds(log, failures, root) : tests.some((test) => named.includes(test)),
  );
  const takesAny = meant.length === 0 && !root && !asksForAChange(titleOf(own));
  return logs
    .filter((one) => takesAny || meant.includes(one) || (one.failures.length === 0 && one.tests.length === 0))
    .map(({ log }) => log);
}
