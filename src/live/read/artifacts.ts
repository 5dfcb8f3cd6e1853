import { attachedLogUrls } from '../../analysis/attached-logs.js';
import { excerptOfLog } from '../../analysis/long-log.js';
import type { Catalogue } from '../../analysis/signatures/catalogue.js';
import type { ArtifactState, Attachment, Thread } from '../../analysis/thread.js';
import { fetchAttachment } from '../../github/attachments.js';
import { Unreadable } from '../../github/download.js';
import type { Configuration } from '../configuration.js';
import type { Host } from '../host.js';
import { readLinkedLogs, type Earlier } from './linked-logs.js';

const MOST_UPLOADS = 5;

/** A text that a report points to: an uploaded log, a failed job's log, or a file of a gist. */
export interface Artifact {
  state: ArtifactState;
  /** The artifact in the form in which the thread stores it. */
  attachment: Attachment;
}

/** Reads an uploaded log. Uploads never change, so one that is already in `known` is not fetched again. */
async function readUpload(
  { webUrl, timeoutMs, log }: Host,
  catalogue: Catalogue,
  url: string,
  known: Attachment[],
): Promise<Artifact> {
  const stored = known.find((attachment) => attachment.url === url && attachment.text !== null);
  if (stored) return { state: 'read', attachment: stored };
  try {
    const excerpt = await excerptOfLog(await fetchAttachment(url, webUrl, timeoutMs), catalogue);
    return { state: 'read', attachment: { url, ...excerpt } };
  } catch (error) {
    const state = error instanceof Unreadable ? 'refused' : 'try-again';
    log.info({ err: error, state }, 'cannot read an attachment');
    return { state, attachment: { url, text: null } };
  }
}

export async function readArtifacts(
  host: Host,
  { settings, catalogue }: Configuration,
  thread: Thread,
  earlier: Earlier | undefined,
): Promise<Artifact[]> {
  if (!settings.features.attachments || thread.isPullRequest) return [];
  const known = earlier?.thread.attachments ?? [];
  const uploads = attachedLogUrls(thread).slice(0, MOST_UPLOADS);
  const artifacts = await Promise.all(uploads.map((url) => readUpload(host, catalogue, url, known)));
  for (const attachment of await readLinkedLogs(host, catalogue, thread, earlier))
    artifacts.push({ state: attachment.link?.state ?? 'read', attachment });

  for (const { attachment } of artifacts) {
    if (!attachment.cut || known.includes(attachment)) continue;
    host.log.warn({ url: attachment.url, ...attachment.cut }, 'kept only an excerpt of a long log');
    host.onCutThread();
  }
  return artifacts;
}
