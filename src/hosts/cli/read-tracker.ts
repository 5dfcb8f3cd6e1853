import { statSync } from 'node:fs';
import { decodeStream } from '../../files/decode-stream.js';
import { LARGEST_TEXT_BYTES } from '../../files/decode.js';
import { fileError } from '../../files/file-error.js';
import { ExportReader, type Export } from '../../github/export/read-export.js';
import { fromServer } from './from-server.js';
import { openInput } from './input.js';
import { printNote } from './output.js';
import { isAddress, namesRepository } from './remote/repository-name.js';

/** What is read from GitHub beside the issues. */
export interface Needs {
  comments?: boolean;
  labels?: boolean;
}

export interface TrackerInput extends Export {
  /** What to call it in a message. */
  name: string;
  /** All the labels that the repository has, in use or not. An export does not tell. */
  labels: string[];
}

/**
 * An argument such as `data/issues.json` is taken for a file even if it is missing. A repository with such a name can
 * be given by its URL.
 */
const EXPORT_SUFFIX = /\.(?:json|jsonl|ndjson|gz)$/i;

/** The issues of an export or, where no such file exists, of the repository that the argument names. */
export async function readTracker(
  argument: string,
  { mayBeEmpty, ...needs }: Needs & { mayBeEmpty?: boolean },
): Promise<TrackerInput> {
  if (isRepository(argument)) return (await fromServer('readRemote')).readRemote(argument, needs);
  const { name, bytes } = openInput(argument);
  const reader = new ExportReader(name);
  for await (const part of textOf(name, bytes)) reader.read(part);
  // An empty tracker in JSON Lines is an empty file.
  if (mayBeEmpty && reader.isBlank) reader.read('[]');
  const warn = (warning: string): void => printNote(`faultline: warning: ${name}: ${warning}`);
  return { ...reader.finish(warn), name, labels: [] };
}

async function* textOf(
  name: string,
  bytes: Iterable<Buffer> | AsyncIterable<Buffer>,
): AsyncGenerator<string> {
  try {
    yield* decodeStream(bytes, LARGEST_TEXT_BYTES);
  } catch (error) {
    throw fileError(name, error);
  }
}

function isRepository(argument: string): boolean {
  if (isAddress(argument)) return true;
  if (!namesRepository(argument) || EXPORT_SUFFIX.test(argument)) return false;
  try {
    // A clone of the repository often lies under that very name.
    return statSync(argument).isDirectory();
  } catch (error) {
    return ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '');
  }
}
