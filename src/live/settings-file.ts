import { decodeText } from '../files/decode.js';
import { InputError } from '../files/input-error.js';
import { forRepository } from '../github/client.js';
import { nullOnStatus } from '../github/errors.js';
import { fetchSettingsFile } from '../github/read-repository.js';
import { parseSettings, wholeFileProblem, type SettingsProblem } from '../settings/parse.js';
import { updateRepository } from '../store/repositories.js';
import type { Host } from './host.js';

export interface SettingsFile {
  /** The repository that holds it: this one, or the organisation's `.github`. */
  holder: string;
  problems: SettingsProblem[];
  /** Empty for no file; null where there has never been a valid one. */
  lastValidText: string | null;
}

/** Reads the file and stores it if it is valid. */
export async function refreshSettings(host: Host): Promise<SettingsFile> {
  const { github, repository, store } = host;
  const settings_read_at = host.clock();
  const fallback = forRepository(github.client, `${github.at.owner}/.github`);
  let holder = github.fullName;
  let bytes = await fetchSettingsFile(github);
  if (!bytes && holder !== fallback.fullName) {
    holder = fallback.fullName;
    // A redirect means that `.github` was renamed, so its settings no longer apply.
    bytes = await nullOnStatus([301], fetchSettingsFile(fallback));
  }

  const { text, problems } = checkFile(bytes);
  const settings_text = problems.length === 0 ? text : repository.settings_text;
  const hasChanged = repository.settings_read_at > 0 && settings_text !== repository.settings_text;
  const changes = { settings_text, settings_broken: Number(problems.length > 0), settings_read_at };
  await updateRepository(store.db, repository.id, changes);
  // The repository's own signatures may have changed, and with them its fingerprints.
  if (hasChanged) await host.enqueue({ type: 'index', repository: repository.id });
  if (problems.length > 0) host.log.warn({ holder, problems }, 'the settings file is not valid');
  return { holder, problems, lastValidText: settings_text };
}

function checkFile(bytes: Uint8Array | 'unreadable' | null): { text: string; problems: SettingsProblem[] } {
  if (bytes === 'unreadable')
    return { text: '', problems: [wholeFileProblem('this is a folder, or too large')] };
  try {
    const text = bytes ? decodeText(bytes, 1024 * 1024).replaceAll('\0', '') : '';
    const parsed = parseSettings(text);
    return { text, problems: parsed.ok ? [] : parsed.problems };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { text: '', problems: [wholeFileProblem(error.message)] };
  }
}
