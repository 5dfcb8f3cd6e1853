// Runs the real server against the loopback GitHub, and prints what it does to a few issues.
import { withFaultline, type Faultline, type GitHub, type Issue } from '../loopback/index.js';
import { scenes } from './scenes.js';

const HTML_COMMENT = /<!--[\s\S]*?-->/g;

const indented = (text: string, margin: string): string => text.trim().replace(/^/gm, margin);

function describe(issue: Issue, writes: number): string {
  const latest = issue.comments.findLast((comment) => comment.author === issue.author);
  const comment = issue.botComments[0]?.body.replace(HTML_COMMENT, '');
  return [
    `#${issue.number} ${issue.title}${latest ? ' (a reply)' : ''}`,
    indented(latest?.body ?? issue.body ?? '', '  > '),
    '',
    `Labels: ${issue.labels.join(', ') || 'none'}`,
    comment ? `Comment:\n${indented(comment, '  | ')}` : 'Comment: none',
    `Writes to GitHub: ${writes}`,
  ].join('\n');
}

async function play(github: GitHub, server: Faultline): Promise<void> {
  console.log(`Faultline is serving at ${server.url}, as the App of a stand-in for GitHub at ${github.url}.`);
  const repository = github.createRepository('acme/pixelforge');
  github.install(repository);
  await server.settled();

  for (const { heading, act } of scenes) {
    const writesBefore = github.writes.length;
    const issue = act(repository);
    await server.settled();
    console.log(`\n== ${heading} ==\n\n${describe(issue, github.writes.length - writesBefore)}`);
  }
  console.log(`\n${github.webhooks.all.length} signed deliveries led to ${github.calls.length} API calls.`);
}

// Only the real GitHub needs a pause between writes.
await withFaultline(play, { env: { FAULTLINE_WRITE_INTERVAL_SECONDS: '0' } });
