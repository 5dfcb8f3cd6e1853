const eachLine = (change) => (log) => log.split('\n').map(change).join('\n');
const fenced = (log) => `It stops here:\n\n\`\`\`\n${log}\n\`\`\`\n\nThanks for looking.`;
const prefixed = (prefix) => (log) => fenced(eachLine((line) => prefix + line)(log));
const escapeHtml = (log) =>
  log
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('"', '&quot;')
    .replaceAll("'", '&#39;');

/** What terminals and tools do to a log before it is copied. */
export const DAMAGE = {
  none: (log) => log,
  crlf: (log) => log.replaceAll('\n', '\r\n'),
  colour: eachLine((line) => `\x1b[1;31m${line}\x1b[0m`),
  'colour without its escape character': eachLine((line) => `[1;31m${line}[0m`),
  ...Object.fromEntries(
    Object.entries({
      'GitHub Actions': '2025-03-04T10:11:12.1234567Z ',
      Jenkins: '[2025-03-04T10:11:12.123Z] ',
      pytest: 'E       ',
      rank: '[rank3]: ',
      mpirun: '[1,2]<stderr>:',
      Ray: '(Worker pid=812) ',
      BuildKit: '#14 31.07 ',
      compose: 'trainer-1  | ',
      journal: 'Mar 04 10:11:12 box trainer[812]: ',
      glog: 'E0304 10:11:12.123456   812 runner.cc:77] ',
      'CI around a container': '2025-03-04T10:11:12.1234567Z #14 31.07 ',
    }).map(([name, prefix]) => [name, eachLine((line) => prefix + line)]),
  ),
};

/** How people put a log into an issue. */
export const PASTES = {
  bare: (log) => log,
  fenced,
  'fenced with a language': (log) => `\`\`\`console\n${log}\n\`\`\``,
  'fenced with tildes': (log) => `~~~\n${log}\n~~~`,
  'fence never closed': (log) => `\`\`\`\n${log}`,
  'fence on the same line': (log) => `Output: \`\`\`${log}\`\`\``,
  indented: eachLine((line) => `    ${line}`),
  'indented in a fence': prefixed('  '),
  quoted: eachLine((line) => `> ${line}`),
  'quoted fence': (log) => eachLine((line) => `> ${line}`)(fenced(log)),
  details: (log) => `<details><summary>Log</summary>\n\n${fenced(log)}\n\n</details>`,
  'HTML escapes': (log) => `<pre><code>${escapeHtml(log)}</code></pre>`,
  'issue form': (log) =>
    `### What happened?\n\n<!-- Paste your log -->\n${log}\n\n### Version\n\n_No response_`,
  'JSON string': (log) => `{"level": "error", "output": ${JSON.stringify(log)}}`,
};

/** For an error of one line. */
export const SENTENCES = {
  'after a lead-in': (error) => `After the upgrade I get ${error} when I start it. Any idea?`,
  'after a colon': (error) => `The second step fails with this error: ${error}`,
  'in inline code': (error) => `My job stops with \`${error}\` on the new machine.`,
  'in quotes': (error) => `Every run ends in "${error}" since Monday.`,
  'in Chinese': (error) => `运行时报错：${error}，请问怎么解决？`,
};
