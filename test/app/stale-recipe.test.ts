import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import type { Issue } from '../../tools/loopback/index.js';
import { useApp } from '../support/app.js';
import { bareReport } from '../support/reports.js';

const WORKFLOW = 'github-actions[bot]';
const manual = readFileSync(new URL('../../docs/recipes.md', import.meta.url), 'utf8');
const recipe = parse(/```yaml\n(name: [^`]+actions\/stale@[^`]+)```/.exec(manual)![1]!);
const options = recipe.jobs.remind.steps[0].with;
const app = useApp();

/** What actions/stale does with these options, each time that a waiting period has passed. */
function runStale(issue: Issue) {
  if (!issue.labels.includes(options['only-issue-labels'])) return;
  if (issue.labels.includes(options['stale-issue-label'])) {
    const isQuiet = issue.comments.at(-1)!.body === options['stale-issue-message'];
    return isQuiet
      ? issue.close('not_planned', WORKFLOW)
      : issue.unlabel(options['stale-issue-label'], WORKFLOW);
  }
  issue.comment(options['stale-issue-message'], WORKFLOW);
  issue.label(options['stale-issue-label'], WORKFLOW);
}

test.each([
  [null, 'closed'],
  ['Any update?', 'closed'],
  ['Driver Version: 550.54.14', 'open'],
  ['I cannot share the model.', 'open'],
])('after the reminder and the reply %j, the issue ends %s', async (reply, state) => {
  const repository = await app.repository();
  const issue = await app.after(() => repository.openIssue(bareReport));
  await app.after(() => runStale(issue));
  expect(issue.labels).toEqual(expect.arrayContaining(['needs-info', 'no-response']));
  if (reply) await app.after(() => issue.comment(reply));
  for (let period = 0; period < 3 && issue.state === 'open'; period++) await app.after(() => runStale(issue));
  expect(issue.state).toBe(state);
});
