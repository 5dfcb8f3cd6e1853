/** `ctest --verbose` puts a test's number before each line that the test prints, and announces it so. */
const CTEST_COMMAND = /^\d{1,5}: Test command: /;
const CTEST_PREFIX = /^(\d{1,5}): /;
const CTEST_PASSED = /Test +#(\d{1,5}): .{1,300}(?: Passed|\*\*\*Skipped) +[\d.]+ sec$/;
const GTEST_MARK = /\[ (RUN {5}| {6}OK| SKIPPED) \] /;
/** About this many characters are buffered. Older output is passed on without waiting for its test's result. */
const MOST_HELD = 512 * 1024;
/** Short lines count as this long, which bounds how many are held. */
const LEAST_LENGTH = 64;

const lengthOf = (text: string): number => Math.max(text.length, LEAST_LENGTH);

interface HeldLine {
  text: string;
  /** The number of the CTest test that printed it, or '' outside any. */
  owner: string;
}

/** The first line of each running test, keyed by `owner`. */
type Running = Map<string, HeldLine>;

/**
 * Leaves out what a passing test printed. Tests provoke errors on purpose, and those would be taken for the cause.
 * It knows the runners that show such output: GoogleTest, and CTest when it is verbose.
 */
export class PassingTestFilter {
  private held: HeldLine[] = [];
  private heldLength = 0;
  private readonly ctests: Running = new Map();
  private readonly gtests: Running = new Map();

  constructor(private readonly onLine: (line: string) => void) {}

  add(printed: string): void {
    const passed = this.ctests.size > 0 ? CTEST_PASSED.exec(printed)?.[1] : undefined;
    if (passed) return this.forget(this.ctests, passed);

    const [prefix = '', number = ''] = CTEST_PREFIX.exec(printed) ?? [];
    const startsCtest = CTEST_COMMAND.test(printed);
    const isOwned = startsCtest || this.ctests.has(number);
    const line = isOwned
      ? { text: printed.slice(prefix.length), owner: number }
      : { text: printed, owner: '' };
    const mark = GTEST_MARK.exec(line.text)?.[1]?.trim();
    if (mark && mark !== 'RUN') return this.forget(this.gtests, line.owner);

    if (startsCtest) this.ctests.set(line.owner, line);
    if (mark) this.gtests.set(line.owner, line);
    this.held.push(line);
    this.heldLength += lengthOf(line.text);
    if (this.heldLength > 2 * MOST_HELD) this.release(MOST_HELD);
  }

  end(): void {
    this.release(0);
  }

  /** Drops a passed test's buffered output. Tests may run in parallel, so other owners' lines are kept. */
  private forget(running: Running, owner: string): void {
    const start = running.get(owner);
    if (!start) return;
    running.delete(owner);
    for (const line of this.held.splice(Math.max(0, this.held.lastIndexOf(start)))) {
      if (line.owner === owner) this.heldLength -= lengthOf(line.text);
      else this.held.push(line);
    }
  }

  /** Passes on the oldest lines until at most `length` characters are buffered. */
  private release(length: number): void {
    let count = 0;
    for (const { text } of this.held) {
      if (this.heldLength <= length) break;
      this.heldLength -= lengthOf(text);
      this.onLine(text);
      count++;
    }
    this.held = this.held.slice(count);
  }
}
