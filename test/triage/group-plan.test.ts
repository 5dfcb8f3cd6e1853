import { describe, expect, test } from '@jest/globals';
import type { Match } from '../../src/duplicates/match.js';
import { settingsOrDefaults } from '../../src/settings/parse.js';
import { readMarker } from '../../src/triage/comment/marker.js';
import { summaryIn } from '../../src/triage/comment/summary.js';
import { overridesOf } from '../../src/triage/overrides.js';
import { ALL_FACTS, bareReport, crashReport, question } from '../support/reports.js';
import {
  commands,
  deletesOurComment,
  duplicateOfFirst,
  edit,
  editsOurComment,
  opened,
  planFor,
  play,
  reopens,
  says,
  set,
  TWIN,
  unlabels,
  type Change,
} from './plays.js';

const settings = (text: string) => set({ settings: settingsOrDefaults(text), settingsText: text });
const isOld: Change = (snapshot) => ({ ...snapshot, remembered: { ...snapshot.remembered, isLive: false } });
const both =
  (...changes: Change[]): Change =>
  (snapshot) =>
    changes.reduce((sum, change) => change(sum), snapshot);
const closes = edit({ state: 'completed' });

describe("an original's summary", () => {
  const [five, six, none, unknown] = ['5 reports', '6 reports', '', null].map((summary) =>
    set({ summary }),
  ) as [Change, Change, Change, Change];

  test.each<[string, Change[], string[], summary: string]>([
    ['starts', [five], ['post-comment'], '5 reports'],
    ['starts on an issue from before us', [both(isOld, five)], ['post-comment'], '5 reports'],
    ['changes', [five, six], ['edit-comment'], '6 reports'],
    ['ends', [five, none], ['delete-comment'], ''],
    ['ends on an issue from before us', [both(isOld, five), none], ['delete-comment'], ''],
    ['ends with the links', [five, settings('features: { duplicates: false }')], ['delete-comment'], ''],
    ['outlives our memory', [five, unknown], [], '5 reports'],
    ['is kept true once closed', [five, closes, six], ['edit-comment'], '6 reports'],
    ['does not start once closed', [closes, five], [], ''],
    ['does not start in a dry run', [both(set({ mayWrite: false }), five)], [], ''],
    ['does not start where we are to ignore', [commands('ignore'), five], [], ''],
    ['does not start on a skipped issue', [settings('skip: { authors: [reporter] }'), five], [], ''],
    ['stays deleted', [five, deletesOurComment, six], [], ''],
    ['stays edited', [five, editsOurComment, six], [], ''],
    [
      'is back after a retriage',
      [five, deletesOurComment, six, commands('retriage')],
      ['post-comment', '+1'],
      '6 reports',
    ],
  ])('%s', async (_, changes, writes, summary) => {
    const played = await play(question, changes);
    expect([played.writes, summaryIn(played.snapshot.ownComments[0]?.body ?? '')]).toEqual([writes, summary]);
  });

  test('is no part of the decision, and leaves its text and its request as they were', async () => {
    const before = (await play(bareReport, [])).snapshot;
    const { snapshot } = await play(bareReport, [five]);
    expect(snapshot.remembered.last).toEqual(before.remembered.last);
    expect(readMarker(snapshot.ownComments[0]!.body)).toEqual(readMarker(before.ownComments[0]!.body));
    expect((await play(bareReport, [five, none])).snapshot.ownComments).toEqual(before.ownComments);
    expect((await play(bareReport, [five, both(six, says(ALL_FACTS))])).writes).toEqual([
      'edit-comment',
      '-needs-info',
    ]);
  });
});

describe('a report whose turn comes to be closed with its group', () => {
  const turn = set({ closing: { number: 1, originalId: 77, commandId: 5, at: 50 } });

  test.each<[string, Change[], Partial<Match>, isClosed: boolean]>([
    ['is linked to it', [], {}, true],
    ['is linked to another', [], { number: 2 }, false],
    ["is linked to a sister's", [], { repository: 'acme/core' }, false],
    ['is only related', [], { verdict: 'related' }, false],
    ['may be a regression', [], { verdict: 'regression' }, false],
    ['is linked to what is now a duplicate itself', [], { state: 'duplicate' }, false],
    ['was denied', [commands('not-duplicate', {}, 'reporter')], {}, false],
    ['lost the label', [unlabels('possible-duplicate')], {}, false],
    ['lost our comment', [deletesOurComment], {}, false],
    ['had our comment edited', [editsOurComment], {}, false],
    ['is ignored', [commands('ignore')], {}, false],
    ['was reopened', [duplicateOfFirst(), reopens], {}, false],
    ['is closed already', [closes], {}, false],
    ['is locked', [set({ mayWrite: false })], {}, false],
  ])('and that %s', async (_, changes, link, isClosed) => {
    const { writes, snapshot } = await play(
      crashReport('Scheduler'),
      [...changes, turn],
      [{ ...TWIN, ...link }],
    );
    expect([writes, overridesOf(snapshot).duplicateOf]).toEqual(
      isClosed ? [['close-as-duplicate'], 1] : [[], null],
    );
  });

  test('is not grouped where the closing failed and a person then closed it as fixed', async () => {
    const { snapshot } = await play(crashReport('Scheduler'), [], [TWIN]);
    const { remembered } = await planFor(turn(snapshot), [TWIN]);
    const next = await planFor(closes({ ...snapshot, remembered }), [TWIN]);
    expect(overridesOf({ ...snapshot, remembered: next.remembered }).duplicateOf).toBeNull();
  });
});

describe('a command', () => {
  const original = { id: 99, duplicateOf: null };
  const closeAll = (closable = [10, 11]) =>
    commands('close-duplicates', { original, reports: { closable, spared: 0 } });
  const ofSister = () =>
    commands('duplicate', {
      argument: 'acme/core#1',
      named: { repository: 'acme/core', number: 1 },
      original,
    });
  const similar = (login = 'reporter') => commands('similar', {}, login);
  const known = (workaround: string, past = 0, inGroup = 0) =>
    commands('known', {
      argument: 'cache smudged',
      workaround,
      occurrences: { total: 100, past, inGroup, later: [] },
    });
  const [ANSWERED, REFUSED] = [
    ['reply', '+1'],
    ['reply', 'confused'],
  ];

  test.each<[string, Change[], string[]]>([
    ['close-duplicates', [closeAll()], ['start-closing', ...ANSWERED]],
    ['close-duplicates, deleted', [closeAll(), edit({ comments: [] })], ['stop-closing']],
    ['close-duplicates with nothing to close', [closeAll([])], REFUSED],
    ['close-duplicates on a duplicate', [duplicateOfFirst(), closeAll()], REFUSED],
    ['duplicate with no suggestion', [commands('duplicate', { named: null })], REFUSED],
    ['duplicate of a sister', [ofSister()], ['close-as-duplicate', '+1']],
    ['duplicate of a sister, once fixed', [closes, ofSister()], REFUSED],
    ['similar, twice in a row', [similar(), similar()], ANSWERED],
    ["similar, the reporter's fourth", [similar(), similar(), similar(), similar()], ['confused']],
    ["similar, a maintainer's fourth", Array.from({ length: 4 }, () => similar('maintainer')), ANSWERED],
    ['similar from the reporter of an ignored issue', [commands('ignore'), similar()], ['confused']],
    ['similar from a maintainer there', [commands('ignore'), similar('maintainer')], ANSWERED],
    [
      'similar from the reporter, where nothing is to be shown',
      [settings('features: { related: false }'), similar()],
      ['confused'],
    ],
    ['known with a workaround', [known('Reboot.')], ['add-known-text', ...ANSWERED]],
    ['known with an empty one', [known('')], REFUSED],
    ['known with a very long one', [known('x'.repeat(2001))], REFUSED],
    ['known with a text of many issues', [known('Reboot.', 50, 30)], REFUSED],
    ['known with the text of its own flood', [known('Reboot.', 50, 45)], ['add-known-text', ...ANSWERED]],
  ])('%s', async (_, changes, writes) => {
    expect((await play(question, changes)).writes).toEqual(writes);
  });
});

describe('show_related: closest', () => {
  const NEAR: Match = { ...TWIN, number: 2, verdict: 'similar', same: [{ aspect: 'wording', value: null }] };
  const UNEXPLAINED: Match = { ...NEAR, number: 3, same: [] };
  const closest = settings('show_related: closest');
  const aWeekOn = set({ readAt: 7 * 86_400_000 });

  test.each<[string, typeof question, Change, isFolded: boolean]>([
    ['is news by itself', question, closest, true],
    ['is off by default', question, settings(''), false],
    [
      'is off with related issues',
      question,
      settings('show_related: closest\nfeatures: { related: false }'),
      false,
    ],
    [
      'is off on a pull request',
      bareReport,
      both(
        settings('show_related: closest\nfeatures: { pull_requests: true }'),
        edit({ isPullRequest: true }),
      ),
      false,
    ],
    ['is off once the links are withdrawn', question, both(closest, commands('not-duplicate')), false],
    ['starts no comment on an older report', question, both(closest, aWeekOn), false],
    ['joins other news there', bareReport, both(closest, aWeekOn), true],
  ])('%s', async (_, report, change, isFolded) => {
    const { result } = await planFor(change(opened(report)), [NEAR, UNEXPLAINED]);
    const folded = /<details>[^]*<\/details>/.exec(result.decision.comment ?? '')?.[0];
    expect(folded?.match(/#\d/g)).toEqual(isFolded ? ['#2'] : undefined);
  });

  test('comes after the news, and is remembered with what else is shown', async () => {
    const { result, remembered } = await planFor(closest(opened(bareReport)), [NEAR, UNEXPLAINED]);
    expect(result.decision.comment).toMatch(/- \[ \] Driver version[^]*<details>/);
    expect(remembered.last!.matches).toEqual([NEAR]);
  });
});
