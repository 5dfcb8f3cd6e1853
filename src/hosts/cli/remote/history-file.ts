import { randomInt } from 'node:crypto';
import {
  appendFileSync,
  closeSync,
  createReadStream,
  existsSync,
  openSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { createInterface } from 'node:readline';
import { z } from 'zod';
import { History, updateShape, type Update } from '../../../github/history/history.js';

/** Raise it when an update must hold more. Older files are then read from GitHub again. */
const FORMAT = 1;
const OWNER_ONLY = 0o600;

/**
 * One line of the file. `place` is a sequence number. Only the first line has `of`, the format and repository id, so a
 * file that was deleted and recreated during a run is seen to be incomplete.
 */
const lineShape = z.object({ place: z.number(), of: z.string().optional(), update: updateShape });

/**
 * A repository's history on disk, one update per line. Every prefix of the file is valid, so a killed process loses at
 * most one page. The lines are numbered, which reveals two runs writing at once.
 */
export class HistoryFile {
  readonly history = new History();
  private nextPlace: number | null = null;
  private records = 0;

  private constructor(
    readonly path: string,
    private readonly identity: string,
  ) {}

  /** `repositoryId` tells the repository from an earlier one of the same name. */
  static async open(path: string, repositoryId: number): Promise<HistoryFile> {
    const file = new HistoryFile(path, `${FORMAT}:${repositoryId}`);
    const isSound = existsSync(path) && (await file.load());
    const { issues, comments } = file.history.counts;
    if (!isSound || file.records > 2 * (issues + comments) + 1000) file.rewrite();
    return file;
  }

  add(update: Update): void {
    // Each line starts with its line break, so it never joins a partial line that a killed process left.
    appendFileSync(this.path, this.lineFor(update), { mode: OWNER_ONLY });
    this.history.add(update);
  }

  private lineFor(update: Update): string {
    const of = this.nextPlace === null ? this.identity : undefined;
    const place = this.nextPlace ?? randomInt(2 ** 40);
    this.nextPlace = place + 1;
    return `\n${JSON.stringify({ place, of, update })}`;
  }

  /** Reads as far as the lines are whole and in order, and says whether all were. */
  private async load(): Promise<boolean> {
    const input = createReadStream(this.path);
    try {
      for await (const text of createInterface({ input })) {
        if (text === '') continue;
        const line = parseLine(text);
        const belongs = this.nextPlace === null ? line?.of === this.identity : line?.place === this.nextPlace;
        if (!line || !belongs) return false;
        this.history.add(line.update);
        this.nextPlace = line.place + 1;
        this.records += 1 + (line.update.issues?.length ?? 0) + (line.update.comments?.length ?? 0);
      }
      return true;
    } finally {
      input.destroy();
    }
  }

  private rewrite(): void {
    const draft = `${this.path}.${process.pid}`;
    this.nextPlace = null;
    const descriptor = openSync(draft, 'w', OWNER_ONLY);
    try {
      for (const update of this.history.condensed()) writeFileSync(descriptor, this.lineFor(update));
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, this.path);
  }
}

function parseLine(text: string): z.output<typeof lineShape> | undefined {
  try {
    return lineShape.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}
