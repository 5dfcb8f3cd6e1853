import { copyFileSync, existsSync, lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Clock } from '../../clock.js';
import { knownInstallationIds } from '../../store/installations.js';
import { putSharedValueOnce, readSharedValue } from '../../store/shared-values.js';
import { embeddedStorePath, isIntact } from '../../store/sqlite.js';
import { openStore, type Store } from '../../store/store.js';

const OWNER_KEY = 'action of repository';
const MOST_TRIES_WHILE_BUSY = 5;

interface CacheOptions {
  /** GitHub's id of the repository. */
  repositoryId: number;
  /** A dry run works on a copy, so that the restored store stays unchanged. */
  isDryRun: boolean;
  /** Check the whole file for corruption. That is slow, so only runs that will save the store again do it. */
  checksIntegrity: boolean;
  clock: Clock;
  notify(message: string): void;
}

function storeFiles(directory: string): string[] {
  return ['', '-wal', '-shm'].map((suffix) => embeddedStorePath(directory) + suffix);
}

function isThere(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** The folder that a workflow restores and saves. Its contents are not trusted, and a run works without them. */
export class Cache {
  /** True if the run works in a temporary folder, which `release` removes. */
  readonly isScratch: boolean;
  private readonly directory: string;

  constructor(
    restored: string,
    private readonly options: CacheOptions,
  ) {
    const belongsToServer = existsSync(join(restored, 'serve.lock'));
    if (belongsToServer)
      options.notify(`${restored} holds the store of "faultline serve", so this run leaves it alone.`);
    this.isScratch = belongsToServer || options.isDryRun;
    this.directory = this.isScratch ? mkdtempSync(join(tmpdir(), 'faultline-')) : restored;
    for (const file of options.isDryRun && !belongsToServer ? storeFiles(restored) : []) {
      if (isThere(file) && lstatSync(file).isFile()) copyFileSync(file, join(this.directory, basename(file)));
    }
  }

  get holdsStore(): boolean {
    return storeFiles(this.directory).some(isThere);
  }

  /** Opens the restored store, or an empty one if that is unusable. */
  async open(): Promise<Store> {
    for (let tries = 1; ; tries++) {
      const wasThere = this.holdsStore;
      try {
        return await this.openChecked();
      } catch (error) {
        const cause = (error as Error).message.replace(/^Cannot open the store in .*?: /, '');
        // Two runs on one machine can share the folder.
        if (/locked|busy/i.test(cause) && tries < MOST_TRIES_WHILE_BUSY) await setTimeout(100 * tries);
        else if (wasThere && tries <= MOST_TRIES_WHILE_BUSY) this.setAside(cause);
        else throw error;
      }
    }
  }

  /** Moves the store out of the folder, so that it is not saved again. */
  setAside(cause: string): void {
    const aside = `${this.directory}.set-aside`;
    rmSync(aside, { recursive: true, force: true });
    mkdirSync(aside);
    for (const file of storeFiles(this.directory).filter(isThere))
      renameSync(file, join(aside, basename(file)));
    this.options.notify(`The cache was set aside (${cause}), and this run goes on without it.`);
  }

  release(): void {
    for (const folder of this.isScratch ? [this.directory, `${this.directory}.set-aside`] : [])
      rmSync(folder, { recursive: true, force: true });
  }

  private async openChecked(): Promise<Store> {
    const { repositoryId, checksIntegrity, clock } = this.options;
    if (storeFiles(this.directory).some((file) => isThere(file) && !lstatSync(file).isFile()))
      throw new Error('it is not a plain file');
    // `onError` can be ignored, because the failing query also throws.
    const store = await openStore(
      { kind: 'embedded', directory: this.directory },
      { clock, onError: () => undefined },
    );
    try {
      if (checksIntegrity && !(await isIntact(store.db))) throw new Error('it is corrupt');
      const isUsed = (await knownInstallationIds(store.db)).length > 0;
      const owner = await (isUsed
        ? readSharedValue(store.db, OWNER_KEY)
        : putSharedValueOnce(store.db, OWNER_KEY, repositoryId));
      if (owner !== repositoryId) throw new Error('it was not made for this repository');
      return store;
    } catch (error) {
      await store.close();
      throw error;
    }
  }
}
