import { loadCatalogue } from '../../src/analysis/signatures/catalogue.js';
import { parseExport } from '../../tools/parse-export.js';
import { replay } from '../../src/hosts/replay/replay.js';
import { settingsOrDefaults } from '../../src/settings/parse.js';
import { resultOf } from '../../src/triage/result.js';

const catalogue = await loadCatalogue();

/** The result for the last of some issues, which are written as in an export but need no number. */
export async function lastResult(issues: object[], settings = '') {
  const numbered = issues.map((issue, at) => ({ number: at + 1, title: 'It fails', ...issue }));
  const history = parseExport(JSON.stringify(numbered), 'issues.json');
  const results = [];
  for await (const one of replay(history, catalogue, settingsOrDefaults(settings))) results.push(one);
  const { analysis, decision, matches } = results.at(-1)!;
  return { ...resultOf(analysis, decision), matches, analysis };
}
