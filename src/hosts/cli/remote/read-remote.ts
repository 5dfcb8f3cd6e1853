import { join } from 'node:path';
import { systemClock } from '../../../clock.js';
import type { Update } from '../../../github/history/history.js';
import { commentUpdates, issueUpdates, type Retrying } from '../../../github/history/read-updates.js';
import { fetchLabelNames } from '../../../github/read-repository.js';
import { withRetries } from '../../../github/retry.js';
import { counted, printNote } from '../output.js';
import type { Needs, TrackerInput } from '../read-tracker.js';
import { Status } from '../status.js';
import { cacheFolder } from './cache-folder.js';
import { connect, whyStopped } from './connect.js';
import { HistoryFile } from './history-file.js';
import { isAddress } from './repository-name.js';

/** Brings the cached copy of a repository's issues up to date, and gives it. */
export async function readRemote(argument: string, needs: Needs): Promise<TrackerInput> {
  const { github, ref, host, webUrl, tokenSource } = await connect(argument, {
    mayBeFile: !isAddress(argument),
  });
  const { owner, repo } = github.at;
  const path = join(cacheFolder(host, owner.toLowerCase()), `${repo.toLowerCase()}.jsonl`);
  printNote(`Reading ${ref.full_name} from ${host}, with ${tokenSource}. It is kept in ${path}`);
  const file = await HistoryFile.open(path, ref.id);
  const { history } = file;

  const status = new Status();
  const retrying: Retrying = (call) => withRetries(call, systemClock, (until) => status.waitFor(until));
  const read = async (what: 'issues' | 'comments', updates: AsyncIterable<Update>): Promise<void> => {
    status.start(`Reading ${what}`, null);
    for await (const update of updates) {
      file.add(update);
      status.show(history.counts[what]);
    }
  };
  let labels: string[] = [];
  try {
    if (needs.labels) labels = await retrying(() => fetchLabelNames(github));
    await read('issues', issueUpdates(github, history, retrying));
    if (needs.comments) await read('comments', commentUpdates(github, history, retrying));
  } catch (error) {
    throw whyStopped(error, tokenSource, `to read the issues of ${ref.full_name}`);
  } finally {
    status.stop();
  }

  const { issues, comments } = history.counts;
  const andComments = needs.comments ? ` and ${counted(comments, 'comment')}` : '';
  printNote(`${ref.full_name} has ${counted(issues, 'issue')}${andComments}.`);
  return {
    name: ref.full_name,
    threads: history.threads(),
    repositoryUrl: `${webUrl}/${ref.full_name}`,
    labels,
    originals: new Map(),
  };
}
