import { Buffer } from 'node:buffer';
import { randomUUID } from 'node:crypto';
import { openSync, readSync, unlinkSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Up to this many characters, a file is not worth making. */
const HELD_IN_MEMORY = 4 * 1024 * 1024;

/**
 * Keeps plain data in a temporary file until it is wanted again. The file loses its name at once, so nobody else
 * can open it, and it goes with the process.
 */
export class Shelf {
  private held = 0;
  private file: number | undefined;
  private end = 0;

  /** Gives a function that fetches the value, or an equal one. */
  put<Value>(value: Value): () => Value {
    const json = JSON.stringify(value);
    this.held += json.length;
    const read = this.held > HELD_IN_MEMORY ? this.write(Buffer.from(json)) : null;
    return read ? parsing<Value>(read) : holding(value);
  }

  /** Null where the disk is full or read-only. Memory will do then. */
  private write(bytes: Buffer): (() => Buffer) | null {
    try {
      this.file ??= openNameless();
      if (writeSync(this.file, bytes, 0, bytes.length, this.end) < bytes.length) return null;
    } catch {
      return null;
    }
    this.end += bytes.length;
    return reading(this.file, this.end - bytes.length, bytes.length);
  }
}

function openNameless(): number {
  const path = join(tmpdir(), `faultline-${randomUUID()}`);
  const file = openSync(path, 'wx+', 0o600);
  unlinkSync(path);
  return file;
}

// Each closure is made in a function of its own. Closures that are made side by side keep each other's values alive.

function holding<Value>(value: Value): () => Value {
  return () => value;
}

function parsing<Value>(read: () => Buffer): () => Value {
  return () => JSON.parse(read().toString()) as Value;
}

function reading(file: number, start: number, length: number): () => Buffer {
  return () => {
    const bytes = Buffer.allocUnsafe(length);
    readSync(file, bytes, 0, length, start);
    return bytes;
  };
}
