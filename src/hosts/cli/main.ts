#!/usr/bin/env node
import { isMainThread } from 'node:worker_threads';
import { CommanderError } from 'commander';
import { printNote } from './output.js';
import { createProgram } from './program.js';

const EXIT_FAILURE = 1;
const EXIT_BAD_INPUT = 2;

if (isMainThread) runCommand();
else void import('./second-core.js').then(({ answerBatches }) => answerBatches());

function runCommand(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // EPIPE: the reader has seen enough, as in `faultline replay … | head`.
    process.exit(error.code === 'EPIPE' ? 0 : explain(error));
  });

  createProgram()
    .parseAsync()
    .catch((error: unknown) => (process.exitCode = explain(error)));
}

/** Says what went wrong and gives the exit code. */
function explain(error: unknown): number {
  // Commander has printed its own message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  printNote(`faultline: ${error instanceof Error ? error.message : String(error)}`);
  // By name, since the server's bundle has an InputError of its own.
  return error instanceof Error && error.name === 'InputError' ? EXIT_BAD_INPUT : EXIT_FAILURE;
}
