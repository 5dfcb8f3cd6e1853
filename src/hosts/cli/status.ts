import { systemClock as clock } from '../../clock.js';
import { printNote } from './output.js';
import { startProgress, type Progress } from './progress.js';

const LINE_INTERVAL_MS = 10_000;

/** Announces a wait for the rate limit, and agrees to it. */
export function announceWait(until: number): true {
  printNote(describeWait(until));
  return true;
}

function describeWait(until: number): string {
  const end = new Date(until).toISOString().slice(11, 19);
  return `Waiting ${describeSpan(until - clock())} for GitHub's rate limit, until ${end} UTC. If you stop, the same command resumes.`;
}

export function describeSpan(ms: number): string {
  const seconds = Math.max(1, Math.ceil(ms / 1000));
  if (seconds < 100) return `${seconds} s`;
  return seconds < 6000 ? `${Math.ceil(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** Progress of work that can take hours: a bar on a terminal, and elsewhere a line now and then. */
export class Status {
  private bar: Progress | null = null;
  private label = '';
  private total: number | null = null;
  private done = 0;
  private saidAt = 0;

  start(label: string, total: number | null): void {
    this.stop();
    Object.assign(this, { label, total, done: 0, saidAt: clock(), bar: startProgress(label, total) });
  }

  show(done: number): void {
    this.bar?.advance(done - this.done);
    this.done = done;
    if (!process.stderr.isTTY && clock() - this.saidAt >= LINE_INTERVAL_MS)
      this.say(`${this.label}: ${done}${this.total === null ? '' : ` of ${this.total}`}`);
  }

  advance(): void {
    this.show(this.done + 1);
  }

  /** Like `announceWait`, for use while the progress bar is showing. */
  waitFor(until: number): true {
    this.say(describeWait(until));
    return true;
  }

  stop(): void {
    this.bar?.stop();
    this.bar = null;
  }

  /** Prints a line, removing the progress bar first and redrawing it afterwards. */
  private say(text: string): void {
    const { label, total, done, bar } = this;
    this.stop();
    printNote(text);
    if (!bar) return;
    this.start(label, total);
    this.show(done);
  }
}
