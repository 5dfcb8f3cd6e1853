import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { redact } from '../../analysis/logs/redact.js';

/** The runner refuses a summary above 1 MiB. */
const LARGEST_SUMMARY = 1000 * 1000;
const LONGEST_MESSAGE = 4000;

export interface Streams {
  stdout(text: string): void;
  stderr(text: string): void;
}

/**
 * All of a run's output goes through here. The runner treats `::name::` at the start of a line, and `##[name]`
 * anywhere, as a command on both streams. Text that we pass on must never contain either.
 */
export class Runner {
  constructor(
    private readonly env: NodeJS.ProcessEnv,
    private readonly streams: Streams,
  ) {}

  /** The log's destination. It uses JSON escapes, so each line still parses to the same value. */
  readonly log = {
    write: (line: string): void =>
      this.streams.stderr(
        this.withoutToken(line)
          .replace(/(?<=:):/g, '\\u003a')
          .replaceAll('##[', '##\\u005b'),
      ),
  };

  /** Shows a message in the step's log and on the run's page. */
  annotate(level: 'notice' | 'warning' | 'error', message: string): void {
    const text = redact(this.withoutToken(message))
      .slice(0, LONGEST_MESSAGE)
      .replace(/[^\P{Cc}\n]|[\p{Zl}\p{Zp}]/gu, ' ')
      .replace(/(?<=:):/g, ' :')
      .replaceAll('##[', '## [');
    // The runner decodes `%25` and `%0A` again for display.
    this.streams.stdout(`::${level}::${text.replaceAll('%', '%25').replaceAll('\n', '%0A')}\n`);
  }

  setOutputs(outputs: Record<string, string>): void {
    // A value ends at a line that equals the delimiter, so the delimiter must be impossible to guess.
    const delimiter = `faultline-${randomUUID()}`;
    const blocks = Object.entries(outputs).map(
      ([name, value]) => `${name}<<${delimiter}\n${value}\n${delimiter}\n`,
    );
    this.append(this.env.GITHUB_OUTPUT, blocks.join(''));
  }

  /**
   * Writes the job's summary. Paragraphs that do not fit are dropped whole, since cutting one could break its Markdown.
   */
  summarise(paragraphs: string[]): void {
    let room = LARGEST_SUMMARY;
    const fitting = paragraphs.filter((paragraph) => (room -= Buffer.byteLength(paragraph) + 2) >= 0);
    if (fitting.length < paragraphs.length) fitting.push('The rest does not fit in a summary.');
    this.append(this.env.GITHUB_STEP_SUMMARY, `${fitting.join('\n\n')}\n`);
  }

  private append(path: string | undefined, text: string): void {
    if (path) appendFileSync(path, this.withoutToken(text));
  }

  private withoutToken(text: string): string {
    const token = (this.env.INPUT_TOKEN || this.env.GITHUB_TOKEN)?.trim() ?? '';
    // A very short value is not a real token, and masking it would garble ordinary text.
    return token.length < 12 ? text : text.replaceAll(token, '***');
  }
}
