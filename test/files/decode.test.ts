import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { decodeText } from '../../src/files/decode.js';
import { InputError } from '../../src/files/input-error.js';

const TEXT = 'error: ‘naïve’ was not declared\n\nmake: *** [all] Error 1\n';
const utf16le = (text: string) => Buffer.from(text, 'utf16le');
const utf16be = (text: string) => utf16le(text).swap16();

const SAVED_AS: [string, (text: string) => Buffer][] = [
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a BOM', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16 LE with a BOM', (text) => utf16le(`\uFEFF${text}`)],
  ['UTF-16 BE with a BOM', (text) => utf16be(`\uFEFF${text}`)],
  ['UTF-16 LE', utf16le],
  ['UTF-16 BE', utf16be],
  ['CRLF', (text) => Buffer.from(text.replaceAll('\n', '\r\n'))],
  ['CRLF converted twice', (text) => Buffer.from(text.replaceAll('\n', '\r\r\n'))],
  ['CR', (text) => Buffer.from(text.replaceAll('\n', '\r'))],
  ['gzip', (text) => gzipSync(text)],
  ['gzip in two members', (text) => Buffer.concat([gzipSync(text.slice(0, 5)), gzipSync(text.slice(5))])],
  ['gzipped UTF-16 with CRLF', (text) => gzipSync(utf16le(`\uFEFF${text.replaceAll('\n', '\r\n')}`))],
];

describe('decodeText', () => {
  test.each(SAVED_AS)('reads %s', (_, save) => {
    expect(decodeText(save(TEXT))).toBe(TEXT);
  });

  test('reads Windows-1252', () => {
    expect(decodeText(Buffer.from('\x91na\xefve\x92 \x80', 'latin1'))).toBe('‘naïve’ €');
  });

  test('keeps reading UTF-8 past a stray byte', () => {
    expect(decodeText(Buffer.concat([Buffer.from(TEXT), Buffer.from([0xff])]))).toBe(`${TEXT}\uFFFD`);
  });

  test('does not take a run of NULs for UTF-16', () => {
    const text = `${'\0'.repeat(501)}Segmentation fault\n`;
    expect(decodeText(Buffer.from(text))).toBe(text);
  });

  test('drops the BOM of each file in a concatenation', () => {
    expect(decodeText(Buffer.from('\uFEFFone\n\uFEFFtwo\n'))).toBe('one\ntwo\n');
  });

  test("leaves a progress bar's carriage returns to the log reader", () => {
    expect(decodeText(Buffer.from('10%\r90%\r\ndone\r\n'))).toBe('10%\r90%\ndone\n');
  });

  test('reads only its own window of a shared buffer', () => {
    expect(decodeText(new TextEncoder().encode('abcdef').subarray(2, 4))).toBe('cd');
  });

  test('caps what gzip unpacks to', () => {
    const packed = gzipSync('x'.repeat(1001));
    expect(decodeText(packed, 1001)).toHaveLength(1001);
    expect(() => decodeText(packed, 1000)).toThrow(new InputError('unpacks to more than 1000 bytes'));
  });

  test.each([
    [/damaged gzip data \(unexpected end of file\)/, gzipSync(TEXT).subarray(0, 20)],
    [/zip archive/, Buffer.from('PK\x03\x04rest')],
    [/PNG image/, Buffer.from('\x89PNG\r\n', 'latin1')],
    [/UTF-32/, Buffer.from('fffe000061000000', 'hex')],
  ])('refuses with %s', (message, bytes) => {
    expect(() => decodeText(bytes)).toThrow(message);
    expect(() => decodeText(bytes)).toThrow(InputError);
  });

  test('gives well-formed text for any bytes', () => {
    fc.assert(
      fc.property(fc.uint8Array(), (bytes) => decodeText(bytes).isWellFormed()),
      { seed: 1, numRuns: 300 },
    );
  });
});
