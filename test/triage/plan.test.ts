import { describe, expect, test } from '@jest/globals';
import { readMarker, replyMarker, SETTINGS_MARKER, withMarker } from '../../src/triage/comment/marker.js';
import { overridesOf } from '../../src/triage/overrides.js';
import type { Snapshot } from '../../src/triage/snapshot.js';
import { ALL_FACTS, bareReport, crashReport, question } from '../support/reports.js';
import {
  commands,
  deletesOurComment,
  duplicateOfFirst,
  edit,
  editsOurComment,
  labels,
  opened,
  planFor,
  play,
  reopens,
  says,
  set,
  TWIN,
  unlabels,
  written,
  type Change,
} from './plays.js';

type Row = [what: string, changes: Change[], writes: string[]];
const NEW_LABELS = '+failure: memory-fault, gpu: nvidia, needs-info';

describe('an issue that lacks its versions', () => {
  test.each<Row>([
    ['is opened', [], ['post-comment', NEW_LABELS]],
    ['gets an answer', [says(ALL_FACTS)], ['edit-comment', '-needs-info']],
    ['gets a refusal', [says('I cannot share the model.')], ['-needs-info']],
    ["gets a stranger's remark", [says('Me too.', 'passer-by')], []],
    ['gets a command in capitals', [says('/Faultline not-duplicate')], []],
    ['gets only commands', [says('/faultline\r\n\r\n/faultline\tnot-duplicate')], []],
    [
      'gets a command and a refusal',
      [says('/faultline not-duplicate\nI cannot share the model.')],
      ['-needs-info'],
    ],
    [
      'loses its error',
      [edit(question)],
      ['delete-comment', '-failure: memory-fault', '-gpu: nvidia', '-needs-info'],
    ],
    ['is closed', [edit({ state: 'not_planned' })], ['-needs-info']],
    ['is closed and reopened', [edit({ state: 'completed' }), reopens], []],
    ['is closed by command', [duplicateOfFirst()], ['close-as-duplicate', '-needs-info', '+1']],
    [
      'is closed with a needs-info that a person added',
      [unlabels('needs-info'), labels('needs-info'), edit({ state: 'completed' })],
      [],
    ],
    ['loses a label', [unlabels('gpu: nvidia')], []],
    ['loses our comment', [deletesOurComment], []],
    ['loses our comment, then gets an answer', [deletesOurComment, says(ALL_FACTS)], ['-needs-info']],
    ['has our comment edited, then gets an answer', [editsOurComment, says(ALL_FACTS)], ['-needs-info']],
    ['is ignored, then gets an answer', [commands('ignore'), says(ALL_FACTS)], []],
    ['loses our comment and is retriaged', [deletesOurComment, commands('retriage')], ['post-comment', '+1']],
    [
      'loses a label and is retriaged',
      [unlabels('gpu: nvidia'), commands('retriage')],
      ['+gpu: nvidia', '+1'],
    ],
    [
      'is asked again',
      [says('I cannot share the model.'), commands('ask')],
      ['edit-comment', '+needs-info', '+1'],
    ],
    ['gets an unknown command', [commands('dance')], ['reply', 'confused']],
  ])('%s', async (_, changes, writes) => {
    expect((await play(bareReport, changes)).writes).toEqual(writes);
  });

  test.each<[string, Change]>([
    ['a dry run', set({ mayWrite: false })],
    ['a closed issue', edit({ state: 'not_planned' })],
    [
      'an issue from before us',
      (snapshot) => ({ ...snapshot, remembered: { ...snapshot.remembered, isLive: false } }),
    ],
  ])('gets nothing new in %s', async (_, change) => {
    expect((await planFor(change(opened(bareReport)), [])).writes).toEqual([]);
  });
});

describe('a linked issue', () => {
  const UNLINKED = ['delete-comment', '-possible-duplicate'];
  const notDuplicate = (login?: string) => commands('not-duplicate', {}, login);

  test.each<[...Row, duplicateOf: number | null]>([
    ['is opened', [], ['post-comment', '+failure: compiler-crash, possible-duplicate'], null],
    ['loses the label', [unlabels('possible-duplicate')], ['delete-comment'], null],
    ['loses the label once closed', [edit({ state: 'duplicate' }), unlabels('possible-duplicate')], [], null],
    ['is denied by its reporter', [notDuplicate('reporter')], [...UNLINKED, '+1'], null],
    [
      'is denied, then retriaged',
      [notDuplicate(), commands('retriage')],
      ['post-comment', '+possible-duplicate', '+1'],
      null,
    ],
    ['is closed by command', [duplicateOfFirst()], ['close-as-duplicate', '+1'], 1],
    ['is closed by command and reopened', [duplicateOfFirst(), reopens], [], null],
    [
      'is reopened and closed by command again',
      [duplicateOfFirst(), reopens, duplicateOfFirst()],
      ['close-as-duplicate', '+1'],
      1,
    ],
    [
      'is closed by command, and denied by its reporter',
      [duplicateOfFirst(), notDuplicate('reporter')],
      ['reply', 'confused'],
      1,
    ],
    [
      'is closed by command, and denied by a maintainer',
      [duplicateOfFirst(), notDuplicate()],
      [...UNLINKED, '+1'],
      null,
    ],
  ])('%s', async (_, changes, writes, duplicateOf) => {
    const played = await play(crashReport('Scheduler'), changes, [TWIN]);
    expect([played.writes, overridesOf(played.snapshot).duplicateOf]).toEqual([writes, duplicateOf]);
  });
});

test('a known text lasts as long as its comment', async () => {
  const known = () =>
    commands('known', {
      argument: 'cache smudged',
      occurrences: { total: 1, past: 0, inGroup: 0, later: [] },
    });
  expect((await play(question, [known()])).writes).toEqual(['add-known-text', 'reply', '+1']);
  expect((await play(question, [known(), edit({ comments: [] })])).writes).toEqual(['remove-known-text']);
});

test('after a crash at any write, the rest are planned and none twice', async () => {
  const start = commands('help')(duplicateOfFirst()(edit(question)((await play(bareReport, [])).snapshot)));
  const { writes, remembered } = await planFor(start, []);
  expect(writes.length).toBeGreaterThan(6);
  let snapshot: Snapshot = { ...start, remembered, newCommands: [] };
  for (const [done, write] of writes.entries()) {
    expect((await planFor(snapshot, [])).writes).toEqual(writes.slice(done));
    snapshot = written(snapshot, write);
  }
});

test('while its inputs stand, a decision is not made again', async () => {
  const { snapshot } = await play(crashReport('Scheduler'), [], [TWIN]);
  expect((await planFor(labels('bug')(snapshot), [])).writes).toEqual([]);
  expect((await planFor(edit({ title: 'Crash' })(snapshot), [])).writes).not.toEqual([]);
});

test('the markers of comments that are already posted are still written and read', () => {
  const posted = 'Hello\n\n<!-- faultline:triage asked=driver,gpu after=7 sum=185f8db32271 -->';
  const request = { asked: ['driver', 'gpu'], afterCommentId: 7 };
  expect([withMarker('Hello', request), readMarker(posted)]).toEqual([posted, { request, edited: false }]);
  expect([replyMarker(7), SETTINGS_MARKER]).toEqual([
    '<!-- faultline:reply to=7 -->',
    '<!-- faultline:settings -->',
  ]);
});
