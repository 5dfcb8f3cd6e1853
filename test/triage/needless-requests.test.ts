import { expect, test } from '@jest/globals';
import { answerTo } from '../../src/triage/fact-answers.js';
import { neededFacts } from '../../src/triage/needed-facts.js';
import { analysisOf, ERRORS } from './fact-reports.js';

const { hipFault } = ERRORS;
const NO_MODULE = 'ROCk module is NOT loaded, possibly no GPU devices';

function open(body: string, title = 'It fails') {
  const analysis = analysisOf(body, { title });
  return neededFacts(analysis).filter((fact) => answerTo(fact, analysis) === null);
}

test.each([
  ['My solver stops after an hour.', true],
  ['It happens while training with PyTorch.', true],
  ['It happens whenever darktable exports a photo.', false],
  ['test_scatter_half (__main__.TestOps) ... is the last line.', false],
  ['I am unable to run rocminfo at all.', false],
  ['Any operation on the card ends this way.', false],
  ['Take the following code:\n```\nlaunch grid 4 tiles\n```', false],
])('with %j, asking for a reproducer is %j', (words, isAsked) => {
  expect(open(`${words}\n\n${hipFault}`).includes('reproducer')).toBe(isAsked);
});

test.each([
  ['Is the RX 6400 compatible with this?', []],
  ['Would it work on a laptop', []],
  ['Memory fault, is my card supported?', ['runtime', 'gpu', 'reproducer']],
  ['How do I get rid of this?', ['runtime']],
  ['Please add a chapter to the documentation', ['runtime']],
])('a GPU fault under the title %j is asked for %j', (title, facts) => {
  expect(open(hipFault, title)).toEqual(facts);
});

test.each([
  ['Confusing error for a missing brace', []],
  ['The parser does not build', ['compiler', 'reproducer']],
])('a compile error under the title %j is asked for %j', (title, facts) => {
  expect(open("parse.c:4:1: error: expected ';' before '}' token", title)).toEqual(facts);
});

test("a missing library of another vendor's is no matter of versions", () => {
  const missing = 'ImportError: libcublas.so.12: cannot open shared object file: No such file or directory';
  expect(open(`${missing}\nOn my RTX 3060.`)).toEqual(['runtime']);
  expect(open(`${missing}\nOn my RX 6800 with ROCm.`)).toEqual([]);
});

test.each([
  ['Unpacking rocminfo (1.0.0) ...', null],
  ['ii rocminfo 1.0.0.60103-122 amd64', null],
  ['It is also in package rocm-utils 1.0.0', null],
  ['See [the job](https://ci.example.com/job/linux-focal-rocm5.2-py3.8/7).', true],
  ['The job is linux-focal-rocm5.2-py3.8.', '5.2'],
  ['It began with the update from 5.6.1 -> 5.7.0.', true],
  ["It began with ROCm 5.7; the older ROCm 5.7.1 didn't have this.", '5.7'],
])('%j answers for the ROCm release with %j', (words, answer) => {
  expect(answerTo('runtime', analysisOf(`${words}\n${hipFault}`))).toBe(answer);
});

test.each([
  ['The card is an RX 6800.', 'RX 6800'],
  ['It works on an MI100 but fails on an RX 6800.', 'RX 6800'],
  ['One box has an MI100. The other has an RX 6800.', true],
  ['VGA controller: Ellesmere [Radeon RX 470/480/570/580]', true],
  ['This is a Standard_NV8as_v4 machine.', true],
  ['This is a new machine.', null],
])('%j ticks the GPU with %j', (words, answer) => {
  expect(answerTo('gpu', analysisOf(`${words}\n${NO_MODULE}`))).toBe(answer);
});

test('an error that is only talked about is not the one in the picture', () => {
  const picture = '![shot](https://example.com/shot.png)';
  expect(open(`The folder is empty. Is that a packaging error?\n${picture}`)).toEqual([]);
  expect(neededFacts(analysisOf(`It is slow.\n${picture}`, { reply: 'I fixed this error.' }))).toEqual([]);
});
