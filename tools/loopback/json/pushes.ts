import type { Repository } from '../state/repository.js';
import type { Json } from '../state/world.js';

interface Push {
  branch: string;
  path: string;
  change: 'added' | 'modified' | 'removed';
  by: string;
}

/** A push of one commit that touches one file. */
export function pushJson({ world, fullName }: Repository, { branch, path, change, by }: Push): Json {
  const sha = (): string => world.nextId().toString(16).padStart(40, 'a');
  const [before, after] = [sha(), sha()];
  const person = { name: by, email: `${by}@example.com` };
  const commit = {
    id: after,
    tree_id: sha(),
    distinct: true,
    message: `Change ${path}`,
    timestamp: world.clock.now(),
    url: `${world.web}/${fullName}/commit/${after}`,
    author: person,
    committer: person,
    added: [],
    modified: [],
    removed: [],
    [change]: [path],
  };
  return {
    ref: `refs/heads/${branch}`,
    before,
    after,
    created: false,
    deleted: false,
    forced: false,
    base_ref: null,
    compare: `${world.web}/${fullName}/compare/${before}...${after}`,
    commits: [commit],
    head_commit: commit,
    pusher: person,
  };
}
