import { expect, test } from '@jest/globals';
import { openDatabase } from '../../src/store/database.js';
import { useApp } from '../support/app.js';

const app = useApp();

/** It shows no error, so only its wording ties a second report to it. */
const wrongPicture = {
  title: 'Tiled convolution shifts the last column',
  body: 'With an odd width, the tiled convolution moves the last column of pixels one row down. Even widths are fine.',
};

async function minutesPass(minutes: number) {
  const db = await openDatabase(app.store);
  await db
    .updateTable('issues')
    .set((row) => ({ matched_at: row('matched_at', '-', minutes * 60_000) }))
    .execute();
  await db.destroy();
}

test.each([
  { minutes: 105, outcome: 'is linked to it', labels: ['possible-duplicate'] },
  { minutes: 125, outcome: 'is left alone', labels: [] },
])('if the first report arrives $minutes minutes late, the second $outcome', async ({ minutes, labels }) => {
  const { webhooks } = app.github;
  const repository = await app.repository();
  webhooks.hold();
  repository.openIssue({ ...wrongPicture, by: 'first' });
  const missed = webhooks.take();
  webhooks.release();
  const second = await app.after(() => repository.openIssue({ ...wrongPicture, by: 'second' }));
  expect(second.labels).toEqual([]);

  await minutesPass(minutes);
  await app.after(() => Promise.all(missed.map((delivery) => webhooks.send(delivery))));
  expect(second.labels).toEqual(labels);
});
