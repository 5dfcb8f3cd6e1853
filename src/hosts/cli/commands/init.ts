import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { loadCatalogue } from '../../../analysis/signatures/catalogue.js';
import type { Thread } from '../../../analysis/thread.js';
import { fileError } from '../../../files/file-error.js';
import { InputError } from '../../../files/input-error.js';
import { draftSettings, type Draft } from '../../../mining/draft.js';
import { exampleOf, type Example } from '../../../mining/examples.js';
import { whyNoRules, wordSettings } from '../../../mining/word-settings.js';
import { UNKNOWN_PUBLISHER, workflowFiles } from '../../action/workflows.js';
import { SETTINGS_FILE, STANDARD_INPUT } from '../input.js';
import { counted, print, printNote } from '../output.js';
import { startProgress } from '../progress.js';
import { readTracker } from '../read-tracker.js';

export interface InitOptions {
  stdout?: boolean;
  force?: boolean;
  /** False for a project that uses the App. */
  workflows: boolean;
  /** The Action's reference in the workflow files. */
  uses: string;
}

/** Older issues say little of today's labels, and this bounds the memory. */
const MOST_ISSUES = 20_000;

export async function initCommand(
  file: string,
  { stdout, force, workflows, uses }: InitOptions,
): Promise<void> {
  if (!/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(uses)) throw new InputError('--uses: expected OWNER/REPO@REF');
  const others = workflows ? workflowFiles(uses) : {};
  // Checked first, so that the user does not wait for a result that cannot be written.
  const existing = [SETTINGS_FILE, ...Object.keys(others)].find((path) => existsSync(path));
  if (!stdout && !force && existing) {
    throw new InputError(
      `${existing} exists; add --force to replace it, or --stdout to see the new settings`,
    );
  }
  const { threads, repositoryUrl, labels } = await readTracker(file, { labels: true, mayBeEmpty: true });
  const examples = await readExamples(
    [...threads].filter((thread) => !thread.isPullRequest).slice(-MOST_ISSUES),
  );
  if (examples.length > 0) printNote('Looking for rules…');
  const draft = draftSettings(examples, repositoryUrl, labels);
  const settings = wordSettings(draft);

  printNote(whyNoRules(draft) ?? summarise(draft));
  if (stdout) return print(settings);
  for (const [path, text] of Object.entries({ [SETTINGS_FILE]: `${settings}\n`, ...others })) {
    try {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text, { flag: force ? 'w' : 'wx' });
    } catch (error) {
      throw fileError(path, error);
    }
  }
  print(nextSteps(file, Object.keys(others), uses));
}

async function readExamples(threads: Thread[]): Promise<Example[]> {
  if (threads.length === 0) return [];
  printNote(`Reading ${counted(threads.length, 'issue')}…`);
  const catalogue = await loadCatalogue();
  const progress = startProgress('Reading', threads.length);
  try {
    return threads.map((thread) => {
      progress.advance();
      return exampleOf(thread, catalogue);
    });
  } finally {
    progress.stop();
  }
}

function summarise({ rules }: Draft): string {
  const labels = new Set(rules.map(({ label }) => label));
  return `Found ${counted(rules.length, 'rule')} for ${counted(labels.size, 'label')}.`;
}

function nextSteps(file: string, workflows: string[], uses: string): string {
  const exported = file === STANDARD_INPUT ? 'EXPORT' : /^[\w./\\:-]+$/.test(file) ? file : `"${file}"`;
  const installing = [
    ...(uses.startsWith(`${UNKNOWN_PUBLISHER}@`)
      ? [
          `In both workflow files, replace ${UNKNOWN_PUBLISHER} with the repository that publishes the Action.`,
        ]
      : []),
    'Commit the three files to the default branch. That is the whole installation.',
  ];
  const last =
    workflows.length > 0
      ? installing
      : ['Commit it to the default branch, and install the App on the repository.'];
  return [
    `Wrote ${[SETTINGS_FILE, ...workflows].join(', ')}. Next:`,
    '  1. Read the settings, and delete any line that you would not stand behind.',
    '  2. See how it agrees with your own labels:',
    `       faultline replay ${exported} --as-opened --config ${SETTINGS_FILE}`,
    ...last.map((step, at) => `  ${at + 3}. ${step}`),
    '     To watch first without a write to any issue, add `dry_run: true` to the settings.',
  ].join('\n');
}
