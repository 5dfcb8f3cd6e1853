import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { commentHtml } from '../../src/report/comment-html.js';
import { issueLinkTo } from '../../src/report/widgets.js';
import { commentJson, issueJson } from '../../tools/loopback/json/issues.js';
import { MAINTAINER, type Repository } from '../../tools/loopback/index.js';
import { useApp } from '../support/app.js';
import { ALL_FACTS, bareReport, crashReport, fenced, question } from '../support/reports.js';
import { describeEachStore } from '../support/stores.js';

/** The marker holds ids of comments, which only the App has. */
const wordsOf = (comment?: string | null) => comment?.replace(/\s*<!-- faultline:triage .*/, '') ?? null;

const STEPS: ((repository: Repository) => unknown)[] = [
  (at) => at.openIssue(crashReport('Scheduler')),
  (at) => at.openIssue(crashReport('Scheduler')),
  (at) => at.openIssue(crashReport('Scheduler')),
  (at) => at.issue(3).comment('/faultline not-duplicate'),
  (at) => at.openIssue(crashReport('Spiller')),
  (at) => at.issue(4).comment('/faultline duplicate #1', MAINTAINER),
  (at) => at.openIssue(crashReport('Spiller')),
  (at) => at.openIssue(question),
  (at) => at.issue(6).comment('/faultline known tile cache smudged', MAINTAINER),
  (at) => at.openIssue({ title: 'Odd', body: 'It prints tile cache smudged' }),
  (at) => at.openIssue({ ...bareReport, by: 'ghost' }),
  (at) => at.issue(8).comment(`${bareReport.body}\n${ALL_FACTS}`, 'ghost'),
  (at) => at.openIssue({ title: 'No link', body: 'I mailed the log.' }),
  (at) =>
    at
      .issue(9)
      .comment(fenced("main.cpp:(.text+0x1a): undefined reference to `tile::plan(int)'"), MAINTAINER),
];

describeEachStore('the App, replay and report', (newStore) => {
  const app = useApp({ newStore });

  test('give the same threads the same labels and comments', async () => {
    const repository = await app.repository();
    for (const step of STEPS) {
      app.github.clock.advance(2);
      await app.after(() => step(repository));
    }
    const issues = repository.presentIssues;
    const live = issues.map(({ labels, botComments }) => ({
      labels,
      comment: wordsOf(botComments.find(({ body }) => body.includes('faultline:triage'))?.body),
    }));
    const linked = issues.filter(({ labels }) => labels.includes('possible-duplicate'));
    expect(linked.map(({ number }) => number)).toEqual([2, 5, 7]);
    expect(live[7]!.comment).toMatch(/- \[ \] Driver version: .*others with this error have 550/);

    const exported = issues.map((issue) => ({
      ...issueJson(issue),
      comments: issue.comments.map(commentJson),
    }));
    writeFileSync(join(app.server.dataDir, 'issues.json'), JSON.stringify(exported));
    const replayed = (await app.run(['replay', 'issues.json', '--json'])).stdout.trim().split('\n');
    expect(
      replayed
        .map((line) => JSON.parse(line))
        .map(({ labels, comment }) => ({ labels: labels.sort(), comment: wordsOf(comment) })),
    ).toEqual(live);

    await app.run(['report', repository.fullName]);
    const page = readFileSync(join(app.server.dataDir, 'report.html'), 'utf8');
    const link = issueLinkTo(`${app.github.url}/${repository.fullName}`);
    const rows = page
      .split(/<details\s+id="issue-/)
      .slice(1)
      .reverse();
    expect(
      rows.map((row) => ({
        labels: [...(/<dt>Labels<\/dt>[^]*?<\/dd>/.exec(row)?.[0] ?? '').matchAll(/"tag">([^<]+)/g)]
          .map(([, name]) => name)
          .sort(),
        comment: /<div class="comment">[^]*?<\/div>/.exec(row)?.[0] ?? null,
      })),
    ).toEqual(
      live.map(({ labels, comment }) => ({ labels, comment: comment && commentHtml(comment, link).source })),
    );
  });

  test('report leaves out a label that a person removed', async () => {
    const repository = await app.repository();
    const issue = await app.after(() => repository.openIssue(bareReport));
    await app.after(() => issue.unlabel('gpu: nvidia'));
    await app.run(['report', repository.fullName]);
    const page = readFileSync(join(app.server.dataDir, 'report.html'), 'utf8');
    expect(['needs-info', 'gpu: nvidia'].map((label) => page.includes(`"tag">${label}<`))).toEqual([
      true,
      false,
    ]);
  });
});
