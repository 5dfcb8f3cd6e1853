import { createRequire } from 'node:module';
import type * as Jsonc from 'jsonc-parser';

interface JsonFault {
  offset: number;
  cause: string;
}

const EXCERPT_LENGTH = 20;

/** Where and why text that JSON.parse refused is no JSON. JSON.parse itself says so only in words that vary. */
export function jsonFault(source: string): JsonFault {
  // Loaded only for a broken file.
  const { visit, printParseErrorCode } = createRequire(import.meta.url)('jsonc-parser') as typeof Jsonc;
  let fault: JsonFault = { offset: 0, cause: 'not valid JSON' };
  const onError = (code: Jsonc.ParseErrorCode, offset: number, length: number): never => {
    const what = printParseErrorCode(code)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    const [excerpt] = source.slice(offset, offset + EXCERPT_LENGTH).split('\n');
    const isCut = offset + length >= source.length && !/^[\]}]$/.test(source.slice(offset));
    const cause = isCut
      ? 'the file is cut short in the middle of an issue'
      : `not valid JSON: ${what} at ${JSON.stringify(excerpt)}`;
    fault = { offset, cause };
    throw new SyntaxError(cause);
  };
  try {
    visit(source, { onError }, { disallowComments: true });
  } catch {
    // Throwing is the only way to stop the parser at the first fault.
  }
  return fault;
}
