import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { Intake, type Notice } from '../../src/store/intake.js';
import { deleteRepository, repositoriesOf, updateRepository } from '../../src/store/repositories.js';
import { openStore, type Store } from '../../src/store/store.js';
import { describeEachStore, storeOptions } from '../support/stores.js';

const INSTALLATION = 3;
const NOW = 1_000_000;

const opened = (number: number, changes = {}): Notice => ({
  about: 'issue',
  installation: INSTALLATION,
  delivery: `delivery-${number}`,
  repository: { id: 70, full_name: 'acme/kernels', private: false, ...changes },
  number,
  is_live: 1,
  is_gone: 0,
  comment_deleted: 0,
  commands_from: null,
});

describeEachStore('a burst of deliveries', (newStore) => {
  let store: Store;
  let intake: Intake;
  const repository = async () => (await repositoriesOf(store.db, INSTALLATION))[0]!;

  beforeEach(async () => {
    store = await openStore(await newStore(), storeOptions);
    intake = new Intake(store);
    for (const number of [1, 2]) await intake.add([opened(number)], NOW);
  });
  afterEach(() => store.close());

  test('loses none when its repository is deleted meanwhile', async () => {
    await deleteRepository(store.db, (await repository()).id);
    await intake.add([opened(3)], NOW);

    const { id } = await repository();
    const noted = await store.db.selectFrom('issues').select(['repository_id', 'number']).execute();
    expect(noted).toEqual([{ repository_id: id, number: 3 }]);
    const tasks = [];
    for (let claim; (claim = await store.queue.claim('live', []));) tasks.push(claim.job.task);
    expect(tasks).toContainEqual({ type: 'triage', repository: id, number: 3 });
  });

  test('follows each change of name at once', async () => {
    for (const full_name of ['acme/shaders', 'acme/kernels']) {
      await intake.add([opened(3, { full_name })], NOW);
      expect(await repository()).toMatchObject({ full_name });
    }
  });

  test('notices at once that its repository is now private', async () => {
    await intake.add([opened(3, { private: true })], NOW);
    expect(await repository()).toMatchObject({ is_private: 1 });
  });

  test('reads its repository once a second', async () => {
    await updateRepository(store.db, (await repository()).id, { full_name: 'acme/other' });
    await intake.add([opened(3)], NOW + 999);
    expect(await repository()).toMatchObject({ full_name: 'acme/other' });
    await intake.add([opened(4)], NOW + 1000);
    expect(await repository()).toMatchObject({ full_name: 'acme/kernels' });
  });
});
