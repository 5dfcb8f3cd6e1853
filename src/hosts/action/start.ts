import { InputError } from '../../files/input-error.js';
import { forRepository } from '../../github/client.js';
import { fetchSettingsFile, SETTINGS_PATH } from '../../github/read-repository.js';
import { fetchWorkflowTime } from '../../github/read-workflow.js';
import { withRetries } from '../../github/retry.js';
import { refreshSettings } from '../../live/settings-file.js';
import { readListingCursor, readChanges, readRecentHistory } from '../../live/workflow/listings.js';
import { syncSisters } from '../../live/workflow/sisters.js';
import { settingsOrDefaults } from '../../settings/parse.js';
import { NO_INSTALLATION } from '../../store/installations.js';
import { putSharedValue, readSharedValue } from '../../store/shared-values.js';
import { rememberRepository, updateRepository, type RepositoryRef } from '../../store/repositories.js';
import type { Store } from '../../store/store.js';
import { describeProblem } from '../cli/input.js';
import { Run, type RunContext } from './run.js';

const ADDED_AT_KEY = 'workflow added at';
// With an empty store, only issues and commands this recent count as new. Earlier runs may have skipped older ones on
// purpose, and the workflow's file may be much older than our step in it.
const NEW_ISSUE_MS = 24 * 3600_000;
const NEW_COMMAND_MS = 3600_000;

/** The calls for reading history with no cache: 4% of the hourly quota, and at most a tenth of what is spare. */
const RECENT_HISTORY_CALLS = 40;
const SHARE_OF_SPARE = 0.1;
const SISTER_HISTORY_CALLS = 10;

/**
 * Records the repository in the store. For a new store, it also works out from when issues and commands count as new.
 */
export async function startRun(context: RunContext, store: Store, ref: RepositoryRef): Promise<Run> {
  const { config, client, clock } = context;
  const { db } = store;
  const { id } = (await rememberRepository(db, NO_INSTALLATION, ref, clock())).repository;
  await updateRepository(db, id, { is_private: Number(ref.private) });

  let addedAt = await readSharedValue(db, ADDED_AT_KEY);
  if (addedAt === null) {
    const { workflowFile } = config;
    const read = async (): Promise<number | null> =>
      workflowFile === null ? null : fetchWorkflowTime(forRepository(client, ref.full_name), workflowFile);
    addedAt = (await withRetries(read, clock, () => false)) ?? 0;
    if (addedAt > 0) {
      const live_from = Math.max(addedAt, clock() - NEW_ISSUE_MS);
      await updateRepository(db, id, { live_from, added_at: Math.max(addedAt, clock() - NEW_COMMAND_MS) });
    }
    await putSharedValue(db, ADDED_AT_KEY, addedAt);
  }
  return new Run(context, store, id, addedAt);
}

/**
 * Reads the settings. If they are broken, it throws, unless the cache holds valid ones. Those then stay in force, and
 * it returns the error for the run to end with.
 */
export function readSettings(run: Run, { skipsFallback = false } = {}): Promise<InputError | null> {
  return run.step(async (host) => {
    const { github, store, repository, clock } = host;
    // To save each report a call, only the schedule looks for a new file in the owner's `.github` repository.
    const hadNoFile = repository.settings_text === '' && !repository.settings_broken;
    if (skipsFallback && hadNoFile && !(await fetchSettingsFile(github))) {
      await updateRepository(store.db, repository.id, { settings_read_at: clock() });
      return null;
    }

    const { holder, problems, lastValidText } = await refreshSettings(host);
    const isDry = (text: string | null): boolean => settingsOrDefaults(text ?? '').dry_run;
    // When a dry run ends, move the cursors to now, so that its issues and commands are not acted on afterwards.
    if (
      repository.settings_text !== lastValidText &&
      isDry(repository.settings_text) &&
      !isDry(lastValidText)
    )
      await updateRepository(store.db, repository.id, { added_at: clock(), caught_up_to: clock() });
    if (problems.length === 0) return null;

    const meanwhile =
      lastValidText === null
        ? 'Faultline adds no labels or comments'
        : 'the last valid settings stay in force';
    const lines = problems.map((problem) => describeProblem(`${holder}/${SETTINGS_PATH}`, problem));
    const error = new InputError(
      [
        `The settings file is not valid. Until it is mended, ${meanwhile}. "faultline config check" tests a file.`,
        ...lines,
      ].join('\n'),
    );
    if (lastValidText === null) throw error;
    return error;
  });
}

/** Updates the index of the repository and its sisters. Returns false if the store had no history to start from. */
export async function readListings(run: Run, mostCalls: number, except?: number): Promise<boolean> {
  const { budget, clock } = run.context;
  const affordable = (calls: number): number =>
    Math.max(2, Math.min(calls, Math.floor(budget.spare * SHARE_OF_SPARE)));

  const sisters = await run.step(syncSisters);
  for (const sister of sisters) {
    await run.step(async (host) => {
      const since = await readListingCursor(host);
      await (since === null
        ? readRecentHistory(host, affordable(SISTER_HISTORY_CALLS))
        : readChanges(host, since, mostCalls));
    }, sister.id);
  }

  return run.step(async (host) => {
    const since = await readListingCursor(host);
    if (since !== null) {
      if (!(await readChanges(host, since, mostCalls, except)))
        run.context.notify(
          'More has changed since the cache was saved than one run reads. See that the schedule is running.',
        );
      return true;
    }
    const [newest] = await readRecentHistory(host, affordable(RECENT_HISTORY_CALLS));
    // With no date for the workflow, every issue so far is history.
    if (host.repository.live_from === null) {
      const live_from = newest ? Date.parse(newest.created_at) : clock() - 1000;
      await updateRepository(host.store.db, host.repository.id, {
        live_from,
        caught_up_to: await readListingCursor(host),
      });
    }
    return false;
  });
}
