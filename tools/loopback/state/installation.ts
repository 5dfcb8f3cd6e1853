import { installationJson, userJson } from '../json/accounts.js';
import type { Delivery } from '../webhooks.js';
import type { Repository } from './repository.js';
import { MAINTAINER, type Json, type World } from './world.js';

const HOUR = 3600;
/** Far above GitHub's 5,000, so that only a test that asks for a limit meets one. */
const DEFAULT_RATE_LIMIT = 1_000_000;

export class Installation {
  readonly id: number;
  readonly createdAt: string;
  /** The `installation.created` delivery. */
  readonly delivery: Delivery;
  suspendedAt: string | null = null;
  rate = { limit: DEFAULT_RATE_LIMIT, used: 0, seconds: HOUR, resetAt: 0 };

  constructor(
    readonly world: World,
    readonly account: string,
    repositories: Repository[],
  ) {
    this.id = world.nextId();
    this.createdAt = world.clock.now();
    world.installations.push(this);
    for (const repository of repositories) repository.installation = this;
    this.delivery = this.announceChange('created');
  }

  get repositories(): Repository[] {
    return this.world.repositories.filter((repository) => repository.installation === this);
  }

  addRepository(repository: Repository): Delivery {
    repository.installation = this;
    return this.announceSelection('added', [repository], []);
  }

  removeRepository(repository: Repository): Delivery {
    repository.installation = undefined;
    return this.announceSelection('removed', [], [repository]);
  }

  suspend(): Delivery {
    this.suspendedAt = this.world.clock.now();
    return this.announceChange('suspend');
  }

  unsuspend(): Delivery {
    this.suspendedAt = null;
    return this.announceChange('unsuspend');
  }

  uninstall(): Delivery {
    const delivery = this.announceChange('deleted');
    for (const repository of this.repositories) repository.installation = undefined;
    this.world.installations.splice(this.world.installations.indexOf(this), 1);
    return delivery;
  }

  /** Allows so many calls in each window of real time, from the next call on. */
  limitRate(limit: number, seconds: number): void {
    this.rate = { limit, used: 0, seconds, resetAt: 0 };
  }

  private announceChange(action: string): Delivery {
    return this.announce('installation', { action, repositories: this.repositories.map(summary) });
  }

  private announceSelection(action: string, added: Repository[], removed: Repository[]): Delivery {
    return this.announce('installation_repositories', {
      action,
      repository_selection: 'selected',
      repositories_added: added.map(summary),
      repositories_removed: removed.map(summary),
      requester: null,
    });
  }

  private announce(event: string, fields: Json): Delivery {
    return this.world.webhooks.add(event, {
      ...fields,
      installation: installationJson(this),
      sender: userJson(this.world, MAINTAINER),
    });
  }
}

function summary({ id, name, fullName, isPrivate }: Repository): Json {
  return { id, node_id: `R_${id}`, name, full_name: fullName, private: isPrivate };
}
