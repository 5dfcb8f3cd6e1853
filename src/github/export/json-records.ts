import { InputError } from '../../files/input-error.js';
import { jsonFault } from './json-fault.js';

export interface JsonRecord {
  value: unknown;
  /** The line on which it starts. */
  line: number;
}

const BETWEEN_RECORDS = /[\s,]/;
const EXCERPT_LENGTH = 40;

/**
 * Finds the objects of a JSON array, of JSON Lines, or of any run or nesting of the two, as paginated tools write
 * them. JSON.parse reads each object; only the brackets around them are read here. The streaming JSON libraries take
 * four times as long or more.
 */
export class JsonRecords {
  /** What has come and is not yet read. It starts on `line`. */
  private rest = '';
  private line = 1;
  /** The line of the last thing that was read, white space aside. */
  private lastLine = 1;
  private openArrays = 0;
  /** An unfinished object is tried again once the text has doubled, so that a long one takes linear time. */
  private wanted = 0;

  constructor(private readonly name: string) {}

  /** The records that this part of the text completes. */
  *read(part: string, isLast: boolean): Generator<JsonRecord> {
    const text = (this.rest += part);
    if (text.length < this.wanted && !isLast) return;
    let at = 0;
    while (at < text.length) {
      const character = text.charAt(at);
      if (character === '{') {
        const end = endOfObject(text, at);
        if (end === null && !isLast) break;
        const source = text.slice(at, end ?? undefined);
        yield { value: this.parse(source), line: this.line };
        this.line += lineEndsIn(source);
        at += source.length;
      } else {
        if (character === '\n') this.line++;
        else if (character === '[') this.openArrays++;
        else if (character === ']' && this.openArrays > 0) this.openArrays--;
        else if (!BETWEEN_RECORDS.test(character)) throw this.strayText(text.slice(at, at + EXCERPT_LENGTH));
        at++;
      }
      if (character.trim() !== '') this.lastLine = this.line;
    }
    this.rest = text.slice(at);
    this.wanted = 2 * this.rest.length;
    if (isLast && this.openArrays > 0) {
      throw errorAt(this.name, this.lastLine, 'the closing ] is missing: the file is cut short');
    }
  }

  private parse(source: string): unknown {
    try {
      return JSON.parse(source);
    } catch {
      const { offset, cause } = jsonFault(source.trimEnd());
      throw errorAt(this.name, this.line + lineEndsIn(source.slice(0, offset)), cause);
    }
  }

  private strayText(text: string): InputError {
    const found = JSON.stringify(text.split('\n')[0]);
    return errorAt(this.name, this.line, `expected an issue as a JSON object, found ${found}`);
  }
}

export function errorAt(name: string, line: number, cause: string): InputError {
  return new InputError(`${name}, line ${line}: ${cause}`);
}

function lineEndsIn(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** Just past the brace that closes the object at `start`. Null where the text ends first. */
function endOfObject(text: string, start: number): number | null {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') at = closingQuote(text, at);
    else if (character === '{') depth++;
    else if (character === '}' && --depth === 0) return at + 1;
  }
  return null;
}

function closingQuote(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at !== -1; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - 1 - backslashes] === '\\') backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}
