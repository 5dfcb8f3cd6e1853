import type { Command } from 'commander';

/** The commands that need the store or GitHub. Each loads its code only when it runs. */
export function addOperatorCommands(program: Command): void {
  program
    .command('serve')
    .description('run the GitHub App')
    .action(async () => (await import('../server/serve.js')).serve(process.env));
}
