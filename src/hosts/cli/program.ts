import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { packageUrl } from '../../package/files.js';
import { actionReference, type Manifest } from '../action/workflows.js';
import type { AnalyzeOptions } from './commands/analyze.js';
import type { InitOptions } from './commands/init.js';
import type { ReplayOptions } from './commands/replay.js';
import { SETTINGS_FILE } from './input.js';
import { addOperatorCommands } from './operator-commands.js';

const CONFIG_HELP = `settings to use, in the format of ${SETTINGS_FILE}`;
const EXPORT_HELP =
  'OWNER/REPO, to read it from GitHub; or a file of issues as JSON or JSON Lines; - for standard input';

/** Each action imports its own code, so that a command pays only for what it uses. */
export function createProgram(): Command {
  const manifest = readManifest();
  const program = new Command('faultline')
    .description(
      'Finds the real error in a bug report, links its duplicate and asks for the missing versions.',
    )
    .version(manifest.version)
    .showHelpAfterError('Add --help for usage.')
    .exitOverride();

  program
    .command('analyze')
    .description('analyse one log or issue body')
    .argument('[file]', 'the text, plain or gzipped; standard input if absent or -')
    .option('--json', 'print the result as one JSON object')
    .option('--config <file>', CONFIG_HELP)
    .action(async (file: string | undefined, options: AnalyzeOptions) => {
      const { analyzeCommand } = await import('./commands/analyze.js');
      await analyzeCommand(file, options);
    });

  program
    .command('replay')
    .description("triage a repository's issues, writing nothing to GitHub")
    .argument('<export>', EXPORT_HELP)
    .option('--json', 'print one JSON object a line')
    .option('--config <file>', CONFIG_HELP)
    .option('--as-opened', 'judge each issue as it was filed, and end with a scorecard')
    .option('--html <file>', 'write a report as one self-contained page')
    .action(async (file: string, options: ReplayOptions) => {
      const { replayCommand } = await import('./commands/replay.js');
      await replayCommand(file, options);
    });

  program
    .command('init')
    .description("draw a repository's settings from its issues, and write the Action's workflow files")
    .argument('<export>', EXPORT_HELP)
    .option('--stdout', 'print the settings and write nothing')
    .option('--force', 'replace the files that exist')
    .option('--no-workflows', 'write only the settings, as for the App')
    .option(
      '--uses <owner/repo@ref>',
      'where the workflow files take the Action from',
      actionReference(manifest),
    )
    .action(async (file: string, options: InitOptions) => {
      const { initCommand } = await import('./commands/init.js');
      await initCommand(file, options);
    });

  const signatures = program.command('signatures').description('list or test the catalogue of known errors');
  signatures
    .command('list')
    .description('list the catalogue')
    .option('--json', 'print a JSON array')
    .action(async (options: { json?: boolean }) => {
      const { listSignaturesCommand } = await import('./commands/signatures.js');
      await listSignaturesCommand(options);
    });
  signatures
    .command('test')
    .description('check every signature against its examples')
    .argument('[dir]', 'a folder of signature files; the built-in catalogue if absent')
    .action(async (directory: string | undefined) => {
      const { testSignaturesCommand } = await import('./commands/signatures.js');
      await testSignaturesCommand(directory);
    });

  program
    .command('config')
    .description("work with a repository's settings")
    .command('check')
    .description('validate a settings file, and warn of likely mistakes')
    .argument('[file]', 'the settings; - for standard input', SETTINGS_FILE)
    .action(async (file: string) => {
      const { checkConfigCommand } = await import('./commands/config.js');
      await checkConfigCommand(file);
    });

  addOperatorCommands(program);
  return program;
}

function readManifest(): Manifest {
  return JSON.parse(readFileSync(packageUrl('package.json'), 'utf8')) as Manifest;
}
