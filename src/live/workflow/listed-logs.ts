import { attachedLogUrls } from '../../analysis/attached-logs.js';
import { linkedAddresses } from '../../analysis/linked-logs.js';
import { redactThread } from '../../analysis/redact-thread.js';
import type { Thread } from '../../analysis/thread.js';
import { markPartial } from '../../store/listed-threads.js';
import { readStoredThread, replaceThreadText } from '../../store/threads.js';
import type { Configuration } from '../configuration.js';
import type { Host } from '../host.js';
import { refreshIndex } from '../indexing.js';
import { readArtifacts } from '../read/artifacts.js';

const MOST_LOOKED_AT = 100;
const MOST_READ = 5;

/**
 * Reads the logs of the last few reports that the cache lacks, since the runs that read them could save nothing.
 * Reports of one broken build come close together, so these are the likeliest duplicates of a report with a log.
 */
export async function readListedLogs(
  host: Host,
  configuration: Configuration,
  report: Thread,
): Promise<void> {
  const { workflow, store, repository } = host;
  if (!workflow || !report.attachments.some(({ text }) => text)) return;
  const older = [...workflow.present].filter((number) => number < report.number).sort((a, b) => b - a);
  let withLogs = 0;
  for (const number of older.slice(0, MOST_LOOKED_AT)) {
    const stored = await readStoredThread(store.db, { repository_id: repository.id, number });
    if (!stored || stored.opened_at <= (repository.live_from ?? Infinity)) continue;
    const { thread } = stored;
    if (attachedLogUrls(thread).length + linkedAddresses(thread).length === 0) continue;
    if (++withLogs > MOST_READ) return;
    if (thread.attachments.length > 0) continue;

    const artifacts = await readArtifacts(host, configuration, thread, undefined);
    if (artifacts.length === 0) continue;
    const attachments = artifacts.map(({ attachment }) => attachment);
    await replaceThreadText(store.db, stored, redactThread({ ...thread, attachments }).thread);
    await refreshIndex(host, configuration, number);
    if (stored.is_partial && repository.backfill_phase !== 'done') await markPartial(store.db, stored);
  }
}
