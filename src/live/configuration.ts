import { LRUCache } from 'lru-cache';
import { withOwnSignatures, type Catalogue } from '../analysis/signatures/catalogue.js';
import { METHOD_VERSION } from '../duplicates/profile.js';
import { settingsOrDefaults } from '../settings/parse.js';
import type { Settings } from '../settings/settings.js';
import type { Host } from './host.js';
import { refreshSettings } from './settings-file.js';

/** How long stored settings are trusted. A push refreshes them at once, so this only matters if we missed it. */
const FRESH_FOR_MS = 5 * 60_000;

/** A repository's settings, and the catalogue with its own signatures added. */
export interface Configuration {
  settings: Settings;
  settingsText: string;
  /** False where the file has never been valid. The defaults then serve for indexing, and nothing is written. */
  isValid: boolean;
  catalogue: Catalogue;
  /** The version of the indexing code and the catalogue. When it changes, stored threads are indexed again. */
  method: string;
}

const byText = new LRUCache<string, Omit<Configuration, 'isValid'>>({ max: 200 });

async function configurationFrom(base: Catalogue, lastValidText: string | null): Promise<Configuration> {
  const settingsText = lastValidText ?? '';
  const key = `${base.version}\n${settingsText}`;
  let parsed = byText.get(key);
  if (!parsed) {
    const settings = settingsOrDefaults(settingsText);
    const catalogue = await withOwnSignatures(base, settings.signatures);
    parsed = { settings, settingsText, catalogue, method: `${METHOD_VERSION}:${catalogue.version}` };
    byText.set(key, parsed);
  }
  return { ...parsed, isValid: lastValidText !== null };
}

/** The configuration from the last valid settings. The file is fetched again if it may have changed. */
export async function loadConfiguration(host: Host): Promise<Configuration> {
  const { id, settings_text, settings_read_at, settings_changed_at, settings_broken } = host.repository;
  if (settings_read_at > Math.max(settings_changed_at, host.clock() - FRESH_FOR_MS))
    return configurationFrom(host.catalogue, settings_text);
  const { problems, lastValidText } = await refreshSettings(host);
  if (settings_broken || problems.length > 0) await host.enqueue({ type: 'settings', repository: id });
  return configurationFrom(host.catalogue, lastValidText);
}

/**
 * Like `loadConfiguration`, but fetches the file only if it was never read. Background work uses this to save calls.
 */
export function storedConfiguration(host: Host): Promise<Configuration> {
  const { settings_read_at, settings_text } = host.repository;
  return settings_read_at === 0 ? loadConfiguration(host) : configurationFrom(host.catalogue, settings_text);
}
