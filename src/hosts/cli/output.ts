/** Characters that a terminal would act on: controls other than tab and line feed, and bidirectional overrides. */
const TERMINAL_CONTROLS = /[^\P{Cc}\t\n]|[\u202A-\u202E\u2066-\u2069]/gu;
/** Those of them that JSON.stringify leaves as they are, and the separators at which some readers split lines. */
const LEFT_RAW_IN_JSON = /[\u007F-\u009F\u2028-\u202E\u2066-\u2069]/g;

/** Prints a result to standard output, without control characters. */
export function print(text: string): void {
  process.stdout.write(`${text.replace(TERMINAL_CONTROLS, '')}\n`);
}

/** Prints a result as one line of JSON. */
export function printJson(value: unknown): void {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  process.stdout.write(`${JSON.stringify(value).replace(LEFT_RAW_IN_JSON, escape)}\n`);
}

/** Until the event loop next turns, results are gathered into one write, since every write wakes the reader of a pipe. */
export function gatherOutput(): void {
  if (process.stdout.writableCorked > 0) return;
  process.stdout.cork();
  setImmediate(() => process.stdout.uncork());
}

/** Prints progress, warnings and errors to standard error. */
export function printNote(text: string): void {
  process.stderr.write(`${text.replace(TERMINAL_CONTROLS, '')}\n`);
}

/** Rows of cells as aligned lines. */
export function columns(rows: string[][]): string {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, index) => (widths[index] = Math.max(widths[index] ?? 0, cell.length)));
  }
  const line = (row: string[]): string =>
    row.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join('  ');
  return rows.map((row) => line(row).trimEnd()).join('\n');
}

/** Unlike the report's, this does not group thousands: people's scripts may read the first release's summary lines. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
