import type { IssueKey } from '../store/issues.js';
import { findRepository } from '../store/repositories.js';
import type { IssueReference } from '../triage/commands/reference.js';
import type { Host } from './host.js';

/**
 * The store's keys for these issues, without repeats. Issues of repositories that are not in the store are left out.
 */
export async function keysOf({ store, repository }: Host, issues: IssueReference[]): Promise<IssueKey[]> {
  const keys = new Map<string, IssueKey>();
  for (const { repository: name, number } of issues) {
    const home =
      name === null ? repository : await findRepository(store.db, name, repository.installation_id);
    if (home) keys.set(`${home.id}:${number}`, { repository_id: home.id, number });
  }
  return [...keys.values()];
}
