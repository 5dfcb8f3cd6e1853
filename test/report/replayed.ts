import { surveyTracker } from '../../src/report/survey.js';
import { parseExport } from '../../tools/parse-export.js';
import { replay } from '../../src/hosts/replay/replay.js';
import { parseSettings } from '../../src/settings/parse.js';
import { loadCatalogue, withOwnSignatures } from '../../src/analysis/signatures/catalogue.js';

const catalogue = await loadCatalogue();

export const fenced = (log: string) => `\`\`\`\n${log}\n\`\`\``;

/** Issues are numbered from 1 unless they say otherwise. */
export async function surveyed(issues: object[], settingsText = '') {
  const parsed = parseSettings(settingsText);
  if (!parsed.ok) throw new Error(JSON.stringify(parsed.problems));
  const numbered = issues.map((issue, index) => ({ number: index + 1, title: 'It fails', ...issue }));
  const { threads, originals } = parseExport(JSON.stringify(numbered), 'test');
  return surveyTracker({
    threads,
    originals,
    isInstalled: false,
    catalogue: await withOwnSignatures(catalogue, parsed.settings.signatures),
    asTheyStand: () => replay({ threads }, catalogue, parsed.settings),
    asOpened: () => replay({ threads, isAsOpened: true }, catalogue, parsed.settings),
  });
}
