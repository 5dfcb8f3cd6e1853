import { describe, expect, test } from '@jest/globals';
import { MAINTAINER, until, type Call, type Issue } from '../../tools/loopback/index.js';
import { useApp } from '../support/app.js';
import { actsOn, triageComment } from '../support/groups.js';
import { crashReport } from '../support/reports.js';
import { describeEachStore } from '../support/stores.js';

const COMMAND = '/faultline close-duplicates';
const CLOSE = 'PATCH /repos/{owner}/{repo}/issues/{issue_number}';
const openOnes = (issues: Issue[]) =>
  issues.filter(({ state }) => state === 'open').map(({ number }) => number);

describeEachStore('close-duplicates', (newStore) => {
  const app = useApp({ newStore });
  const { group, report, say } = actsOn(app);

  test('closes the linked reports as duplicates of the original, and spares each that a person overruled', async () => {
    const { repository, original, copies } = await group(11);
    const at = (number: number) => repository.issue(number);
    await app.after(() => at(6).close());
    await app.after(() => [
      at(2).comment('/faultline not-duplicate'),
      at(3).unlabel('possible-duplicate'),
      at(4).comment('/faultline ignore', MAINTAINER),
      at(5).botComments[0]!.delete(),
      at(6).reopen(at(6).author),
      at(7).setLocked(true),
      at(8).close('completed'),
    ]);
    const other = await app.after(() => repository.openIssue(crashReport('Spiller')));

    expect((await say(original, COMMAND)).reaction).toBe('+1');
    expect(openOnes([original, ...copies, other])).toEqual([1, 2, 3, 4, 5, 6, 7, 12]);
    expect(
      copies.slice(-4).map(({ stateReason, duplicateOf }) => [stateReason, duplicateOf?.number]),
    ).toEqual([['completed', undefined], ...Array(3).fill(['duplicate', 1])]);

    const later = await report(repository);
    await app.after(() => at(11).reopen(at(11).author));
    await app.after(() => original.comment('Any news?', 'passer-by'));
    expect(openOnes([at(11), ...later])).toEqual([11, 13]);
  }, 120_000);
});

describe('close-duplicates', () => {
  const app = useApp({ env: { FAULTLINE_GITHUB_TIMEOUT_SECONDS: '30' } });
  const { group, report, say } = actsOn(app);

  /** Gives the command, and has GitHub sit on the call that closes one report until `release`. */
  async function closeUpTo(original: Issue, number: number) {
    let release = () => {};
    const held = new Promise<undefined>((resolve) => (release = () => resolve(undefined)));
    const isHeld = ({ route, params }: Call) => route === CLOSE && params.issue_number === String(number);
    const from = app.github.calls.length;
    app.github.fault = (call) => (isHeld(call) ? held : undefined);
    const command = original.comment(COMMAND, MAINTAINER);
    await until('that call', () => app.github.calls.slice(from).some(isHeld));
    return { command, release };
  }

  test('says how many it closes and how many it leaves', async () => {
    const repository = app.bareRepository();
    app.github.clock.advance(-3600);
    const [original, old] = [1, 2].map(() => repository.openIssue(crashReport('Scheduler')));
    app.github.clock.reset();
    await app.after(() => app.github.install(repository));
    const copies = await report(repository, 2);
    expect((await say(original!, COMMAND)).reply).toMatch(
      /closing the 2 open reports .* 1 report stays open/,
    );
    expect(openOnes([old!, ...copies])).toEqual([2]);
  });

  test('is refused where there is nothing to close, and is not for the reporter', async () => {
    const { original, copies } = await group(2);
    expect((await say(original, COMMAND, original.author)).reaction).toBeUndefined();
    expect((await say(original, `${COMMAND} #2`)).reply).toContain('with nothing after it');
    expect(await say(copies[0]!, COMMAND)).toMatchObject({
      reaction: 'confused',
      reply: expect.stringContaining('No open report'),
    });
    expect(openOnes([original, ...copies])).toEqual([1, 2]);
  });

  test('on a fixed original, leaves a possible regression open', async () => {
    const { repository, original, copies } = await group(2);
    await app.after(() => original.close());
    app.github.clock.advance(5);
    const [again] = await report(repository);
    await say(original, COMMAND);
    app.github.clock.reset();
    expect(again!.labels).toContain('possible-regression');
    expect(openOnes([...copies, again!])).toEqual([3]);
  });

  test('spares a report that is overruled or changed before its turn', async () => {
    const { original, copies } = await group(5);
    const { release } = await closeUpTo(original, 2);
    // Not even told: each is read again at its turn.
    app.github.webhooks.hold();
    // A command from the second of the installation may be older than it, and counts only once it is delivered.
    app.github.clock.advance(1);
    copies[1]!.comment('/faultline not-duplicate');
    copies[2]!.edit(crashReport('Spiller'));
    app.github.webhooks.take();
    app.github.webhooks.release();
    await app.after(release);
    app.github.clock.reset();
    expect(openOnes(copies)).toEqual([3, 4]);
  });

  test('stops when its comment is deleted', async () => {
    const { original, copies } = await group(4);
    const { command, release } = await closeUpTo(original, 2);
    await until('the answer', () => command.reactions.length > 0);
    command.delete();
    await app.github.webhooks.sent();
    await until(
      'only that report to be in hand',
      async () => (await app.server.metric('faultline_queue_depth')) === 1,
    );
    await app.after(release);
    expect(openOnes(copies)).toEqual([3, 4]);
  });

  test('goes on after a crash, a lost reply and a fault, and closes each report once', async () => {
    const { original, copies } = await group(6);
    const from = app.github.calls.length;
    const { release } = await closeUpTo(original, 3);
    await app.server.kill('SIGKILL');
    release();
    await until('GitHub to take the call', () => copies[1]!.state === 'closed');
    app.github.failNext(CLOSE, 'lose-reply');
    app.github.failNext(CLOSE, { status: 502 });
    await app.after(() => app.server.start());

    expect(copies.map(({ duplicateOf }) => duplicateOf?.number)).toEqual([1, 1, 1, 1, 1]);
    const taken = app.github.calls
      .slice(from)
      .filter(({ route, status }) => route === CLOSE && status === 200);
    expect(taken.map(({ params }) => params.issue_number)).toEqual(['2', '3', '4', '5', '6']);
    expect(triageComment(original)).toContain('reports so far');
  }, 120_000);
});
