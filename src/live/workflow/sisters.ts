import { forRepository } from '../../github/client.js';
import { isDenied } from '../../github/errors.js';
import { fetchRepository } from '../../github/read-repository.js';
import {
  deleteRepository,
  rememberRepository,
  repositoriesOf,
  updateRepository,
  type Repository,
} from '../../store/repositories.js';
import { foreignIssuesShowing } from '../../store/shown-issues.js';
import { storedConfiguration } from '../configuration.js';
import type { Host } from '../host.js';
import { triageAfresh } from '../stale.js';

/**
 * Keeps exactly the listed, public sisters in the store, and returns them. No private repository's text may stay in the
 * cache, even if the token can read it, because this repository's readers can open the cache.
 */
export async function syncSisters(host: Host): Promise<Repository[]> {
  const { github, store, repository, log } = host;
  const { settings, settingsText } = await storedConfiguration(host);
  const sisters: Repository[] = [];
  for (const name of settings.sister_repositories) {
    const ref = await fetchRepository(forRepository(github.client, name)).catch((error: unknown) => {
      if (isDenied(error)) return null;
      throw error;
    });
    if (ref?.id === repository.github_id || sisters.some(({ github_id }) => github_id === ref?.id)) continue;
    if (!ref || ref.private) {
      log.warn({ sister: name }, 'a sister repository is not public, and is left out');
      continue;
    }
    const sister = (await rememberRepository(store.db, repository.installation_id, ref, host.clock()))
      .repository;
    // It is indexed with our signatures, and its own settings are never read.
    const changes = { is_private: 0, settings_text: settingsText, settings_read_at: host.clock() };
    await updateRepository(store.db, sister.id, changes);
    sisters.push({ ...sister, ...changes });
  }

  for (const { id } of await repositoriesOf(store.db, repository.installation_id)) {
    if (id === repository.id || sisters.some((sister) => sister.id === id)) continue;
    await updateRepository(store.db, id, { is_removed: 1 });
    await triageAfresh(host, await foreignIssuesShowing(store.db, id));
    await deleteRepository(store.db, id);
  }
  return sisters;
}
