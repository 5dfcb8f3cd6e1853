import { Buffer, isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import type * as Zlib from 'node:zlib';
import { InputError } from './input-error.js';

const MIB = 1024 * 1024;
/** Just under the longest string that V8 can hold. */
export const LARGEST_TEXT_BYTES = 500 * MIB;
const SNIFFED_BYTES = 4096;

const GZIP = '1f8b';
const UTF16_LE_BOM = 'fffe';
const UTF16_BE_BOM = 'feff';
const UTF32_BOMS = ['fffe0000', '0000feff'];
const BINARY_FORMATS = {
  '504b0304': 'a zip archive',
  fd377a585a00: 'an xz archive',
  '28b52ffd': 'a Zstandard archive',
  '377abcaf271c': 'a 7-Zip archive',
  '89504e47': 'a PNG image',
  ffd8ff: 'a JPEG image',
  '255044462d': 'a PDF document',
  '7f454c46': 'an ELF binary',
};

// Two carriage returns are what a Windows text-mode write makes of a CRLF.
const WINDOWS_LINE_END = /\r{1,2}\n/g;
const BOM_AT_LINE_START = /^\uFEFF+/gm;
const REPLACEMENT_CHARACTER = 0xfffd;

/**
 * The text of a file, however it was saved, with LF line ends. `maxBytes` caps what a gzip file unpacks to.
 * Throws an InputError that states the cause and leaves naming the file to the caller.
 */
export function decodeText(bytes: Uint8Array, maxBytes: number = LARGEST_TEXT_BYTES): string {
  const packed = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const plain = isGzip(packed) ? gunzip(packed, maxBytes) : packed;
  if (plain.length > LARGEST_TEXT_BYTES) throw new InputError(`larger than ${sizeOf(LARGEST_TEXT_BYTES)}`);
  assertText(plain);
  const utf16 = utf16Encoding(plain);
  return withPlainLineEnds(utf16 ? new TextDecoder(utf16).decode(plain) : decodeEightBit(plain));
}

export function withPlainLineEnds(decoded: string): string {
  // Files that were joined end to end carry a BOM each.
  const text = decoded.replace(BOM_AT_LINE_START, '');
  return text.includes('\n') ? text.replace(WINDOWS_LINE_END, '\n') : text.replaceAll('\r', '\n');
}

function startsWith(bytes: Buffer, hex: string): boolean {
  return bytes.toString('hex', 0, hex.length / 2) === hex;
}

export function isGzip(bytes: Buffer): boolean {
  return startsWith(bytes, GZIP);
}

/** Few files are packed, and zlib takes a share of the start-up time of `faultline analyze`. */
export function loadZlib(): typeof Zlib {
  return createRequire(import.meta.url)('node:zlib') as typeof Zlib;
}

function gunzip(bytes: Buffer, maxBytes: number): Buffer {
  try {
    return loadZlib().gunzipSync(bytes, { maxOutputLength: maxBytes });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ERR_BUFFER_TOO_LARGE') throw new InputError(`unpacks to more than ${sizeOf(maxBytes)}`);
    throw new InputError(`damaged gzip data (${message})`);
  }
}

export function sizeOf(bytes: number): string {
  return bytes % MIB === 0 ? `${bytes / MIB} MiB` : `${bytes} bytes`;
}

/** Refuses, by its first bytes, a file that is no text that we can read. */
export function assertText(bytes: Buffer): void {
  for (const [magic, format] of Object.entries(BINARY_FORMATS)) {
    if (startsWith(bytes, magic)) throw new InputError(`this is ${format}; give plain or gzipped text`);
  }
  if (UTF32_BOMS.some((bom) => startsWith(bytes, bom))) {
    throw new InputError('saved as UTF-32; save it as UTF-8 or UTF-16');
  }
}

/** UTF-8, or else Windows-1252. */
export function decodeEightBit(bytes: Buffer): string {
  const text = bytes.toString('utf8');
  if (isUtf8(bytes) || isMostlyIntact(text)) return text;
  // Unless it streams, Node's decoder reads Windows-1252 as Latin-1 in some releases of 20 to 24.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}

/** Without a BOM, UTF-16 shows in its ASCII characters: every second byte is zero. */
export function utf16Encoding(bytes: Buffer): 'utf-16le' | 'utf-16be' | null {
  if (startsWith(bytes, UTF16_LE_BOM)) return 'utf-16le';
  if (startsWith(bytes, UTF16_BE_BOM)) return 'utf-16be';
  const pairs = Math.floor(Math.min(bytes.length, SNIFFED_BYTES) / 2);
  let littleEndianLead = 0;
  for (let pair = 0; pair < pairs; pair++) {
    littleEndianLead += Number(bytes[2 * pair + 1] === 0) - Number(bytes[2 * pair] === 0);
  }
  if (Math.abs(littleEndianLead) <= pairs / 3) return null;
  return littleEndianLead > 0 ? 'utf-16le' : 'utf-16be';
}

/** A UTF-8 log with a few stray bytes is still UTF-8; legacy text hardly ever forms valid sequences. */
function isMostlyIntact(text: string): boolean {
  let intactLead = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code > 0x7f) intactLead += code === REPLACEMENT_CHARACTER ? -1 : 1;
  }
  return intactLead >= 0;
}
