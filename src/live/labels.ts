import { z } from 'zod';
import { includesName } from '../analysis/thread.js';
import { fetchLabelNames } from '../github/read-repository.js';
import { createLabel } from '../github/write-issue.js';
import type { Settings } from '../settings/settings.js';
import { updateRepository } from '../store/repositories.js';
import { defineLabel } from '../triage/labels/labels.js';
import type { Host } from './host.js';

export async function refreshLabelNames({ github, store, repository }: Host): Promise<void> {
  const label_names = JSON.stringify(await fetchLabelNames(github));
  await updateRepository(store.db, repository.id, { label_names });
}

/**
 * Creates the labels that the repository lacks. GitHub would do that by itself, but in grey and with no description.
 */
export async function createMissingLabels(
  { github, repository, store }: Host,
  names: string[],
  settings: Settings,
): Promise<void> {
  const cached = repository.label_names;
  const known =
    cached === null ? await fetchLabelNames(github) : z.array(z.string()).parse(JSON.parse(cached));
  const missing = names.filter((name) => !includesName(known, name));
  for (const name of missing) await createLabel(github, defineLabel(name, settings.labels));
  if (cached === null || missing.length > 0) {
    await updateRepository(store.db, repository.id, { label_names: JSON.stringify([...known, ...missing]) });
  }
}
