import type { Command } from 'commander';
import type { LabelBacklogOptions } from './commands/label-backlog.js';
import { fromServer } from './from-server.js';

/** The commands that need the store or GitHub. Each loads its code only when it runs. */
export function addOperatorCommands(program: Command): void {
  program
    .command('serve')
    .description('run the GitHub App')
    .action(async () => (await fromServer('serve')).serve(process.env));

  program
    .command('action')
    .description('handle the event of one GitHub Actions run')
    .action(async () => {
      process.exitCode = await (await fromServer('action')).runAction(process.env);
    });

  program
    .command('backfill')
    .description("index a repository's whole history, writing nothing to it")
    .argument('<owner/repo>')
    .action(async (name: string) => (await fromServer('backfill')).backfillCommand(name));

  program
    .command('label-backlog')
    .description(
      "label a repository's existing open issues, with your token or as the App; shows its plan first",
    )
    .argument('<owner/repo>')
    .option('--yes', 'carry the plan out without asking')
    .option('--limit <count>', 'label only this many, the newest')
    .action(async (name: string, options: LabelBacklogOptions) =>
      (await fromServer('labelBacklog')).labelBacklogCommand(name, options),
    );

  program
    .command('report')
    .description("draw the report page from a repository's stored issues")
    .argument('<owner/repo>')
    .option('--html <file>', 'where to write the page', 'report.html')
    .action(async (name: string, { html }: { html: string }) =>
      (await fromServer('report')).reportCommand(name, html),
    );

  const jobs = program.command('jobs').description('work with jobs that kept failing and were set aside');
  jobs
    .command('list')
    .description('list them')
    .option('--json', 'print a JSON array')
    .action(async (options: { json?: boolean }) => (await fromServer('jobs')).listJobsCommand(options));
  jobs
    .command('retry')
    .description('queue them again')
    .argument('[ids...]', 'as listed; all of them if absent')
    .action(async (ids: string[]) => (await fromServer('jobs')).retryJobsCommand(ids));

  program
    .command('copy-store')
    .description('copy the embedded store in FAULTLINE_DATA_DIR into the empty PostgreSQL at DATABASE_URL')
    .action(async () => (await fromServer('copyStore')).copyStoreCommand());
}
