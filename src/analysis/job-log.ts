import { setupStatedIn } from './environment/setup-line.js';
import { stripTerminalCodes } from './logs/escapes.js';
import { StepSplitter, withoutTimes, type StepListener } from './logs/job-steps.js';
import { MaskedLines } from './logs/masked-lines.js';
import { PassingTestFilter } from './logs/passing-tests.js';
import { copyOf } from './logs/copy-of.js';
import { GAP, type Sieve } from './logs/sieve.js';
import { excerptFrom, logSieve, type Excerpt } from './long-log.js';
import type { Catalogue } from './signatures/catalogue.js';
import { hasWord } from './signatures/word-classes.js';

/** A report can link several jobs, so each gets less room than an attached log. */
const ROOM = 512 * 1024;
const MOST_SETUP_LINES = 100;
/** What the runner adds under any failing step. */
const VERDICT =
  /^##\[error\](?:Process completed with exit code|The operation was canceled|Executing the custom container implementation failed|(?:Error: )?failed to run script step|(?:Error: )?The process '[^']*' failed with exit code)/;

/** When the failing step ran. GitHub's API gives whole seconds. */
export interface StepTimes {
  startedAt: number;
  completedAt: number;
}

/**
 * How surely a step is the one that failed the job. An error alone does not show it: a step may be allowed to fail,
 * and one that runs after the failure often fails too.
 */
const Fit = { cleanUp: 0, quiet: 1, hasError: 2, hasVerdict: 3, errsInTime: 4, errsAtTheEnd: 5 };
/** In a tie the earlier step wins, except at these levels. A job that fails silently, say, died in its last step. */
const LATER_WINS = [Fit.quiet, Fit.errsInTime];

interface Step {
  fit: number;
  sieve: Sieve;
  output: PassingTestFilter;
}

class FailingStepFinder implements StepListener {
  private current: Step;
  private best: Step | undefined;
  /**
   * Lines that give a version or a GPU, keyed by what they state. They mostly come from a step before the failing one.
   */
  private readonly setupLines = new Map<string, string>();

  constructor(
    private readonly failed: StepTimes | null,
    private readonly catalogue: Catalogue,
  ) {
    this.current = this.newStep(Fit.quiet);
  }

  get isDone(): boolean {
    return this.best?.fit === Fit.errsAtTheEnd;
  }

  onStep(isCleanUp: boolean): void {
    this.chooseBest();
    this.current = this.newStep(isCleanUp ? Fit.cleanUp : Fit.quiet);
  }

  onInput(line: string): void {
    if (this.isDone || this.setupLines.size === MOST_SETUP_LINES) return;
    const stated = setupStatedIn(line.toLowerCase());
    if (stated && !this.setupLines.has(stated) && !hasWord('failing', line) && !hasWord('faulty', line))
      this.setupLines.set(copyOf(stated), copyOf(line));
  }

  onOutput(printed: string): void {
    if (this.isDone) return;
    const line = printed.includes('\x1b') ? stripTerminalCodes(printed) : printed;
    this.onInput(line);
    this.current.output.add(line);
  }

  onError(line: string, time: number): void {
    const isVerdict = VERDICT.test(line);
    const { startedAt = NaN, completedAt = NaN } = this.failed ?? {};
    const isInTime = time >= startedAt && time < completedAt + 1000;
    const timed = time >= completedAt ? Fit.errsAtTheEnd : Fit.errsInTime;
    this.current.fit = Math.max(
      this.current.fit,
      isInTime ? timed : isVerdict ? Fit.hasVerdict : Fit.hasError,
    );
    if (!isVerdict) this.onOutput(line);
  }

  excerpt(): Excerpt {
    const step = this.chooseBest();
    step.output.end();
    const { text, cut } = excerptFrom(step.sieve);
    const setup = [...this.setupLines.values()].filter((line) => !text.includes(line));
    return { text: [...setup, ...(setup.length > 0 ? [GAP] : []), text].join('\n'), ...(cut && { cut }) };
  }

  private newStep(fit: number): Step {
    const sieve = logSieve(this.catalogue, ROOM);
    return { fit, sieve, output: new PassingTestFilter((line) => sieve.add(line)) };
  }

  private chooseBest(): Step {
    const { current, best = current } = this;
    const wins = current.fit > best.fit || (current.fit === best.fit && LATER_WINS.includes(best.fit));
    return (this.best = wins ? current : best);
  }
}

/** What a job's failing step printed, after the versions that other steps gave. `failed` is null where GitHub names no step. */
export async function excerptOfJobLog(
  parts: AsyncIterable<string> | Iterable<string>,
  failed: StepTimes | null,
  catalogue: Catalogue,
): Promise<Excerpt> {
  const finder = new FailingStepFinder(failed, catalogue);
  const steps = new StepSplitter(finder);
  // Timestamps are removed before masking, or a private key that spans several lines would not be recognised.
  const lines = new MaskedLines((line) => steps.add(line), withoutTimes);
  for await (const part of parts) {
    lines.write(part);
    if (finder.isDone) return finder.excerpt();
  }
  lines.end();
  return finder.excerpt();
}
