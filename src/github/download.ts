import { decodeStream } from '../files/decode-stream.js';
import { sizeOf } from '../files/decode.js';
import { InputError } from '../files/input-error.js';

export const MIB = 1024 * 1024;
const MOST_REDIRECTS = 3;

/** A permanent failure: fetching the file again would end the same way. Other errors are worth a retry. */
export class Unreadable extends Error {}

export interface DownloadLimits {
  /** Checked for the first address and for each redirect. */
  isAllowed(url: URL): boolean;
  /** The size limit, both before and after decompression. */
  maxBytes: number;
  /** For the whole download. */
  timeoutMs: number;
  /** Whether an error reply, such as a 404, is permanent. The default is yes. */
  isFinal?(refusal: Response): boolean;
}

export function addressOf(text: string, base?: URL): URL {
  if (!URL.canParse(text, base?.href)) throw new Unreadable('its address is not valid');
  return new URL(text, base);
}

function isTransient({ status, headers }: Response): boolean {
  const isRateLimit = headers.get('x-ratelimit-remaining') === '0' || headers.has('retry-after');
  return status >= 500 || status === 408 || status === 429 || (status === 403 && isRateLimit);
}

async function* textOf(body: AsyncIterable<Uint8Array>, maxBytes: number): AsyncGenerator<string> {
  try {
    yield* decodeStream(body, maxBytes);
  } catch (cause) {
    throw cause instanceof InputError ? new Unreadable(cause.message, { cause }) : cause;
  }
}

/**
 * A file's text, in parts as it arrives. No credentials are ever sent. An address may be signed, so no error names it.
 */
export async function download(address: string, limits: DownloadLimits): Promise<AsyncIterable<string>> {
  const { maxBytes } = limits;
  const signal = AbortSignal.timeout(limits.timeoutMs);
  let url = addressOf(address);
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    if (url.username || url.password || !limits.isAllowed(url))
      throw new Unreadable("it is not on one of GitHub's hosts for such files");
    const response = await fetch(url, { redirect: 'manual', signal, headers: { 'user-agent': 'faultline' } });
    const isTooLarge = Number(response.headers.get('content-length')) > maxBytes;
    if (response.ok && response.body && !isTooLarge)
      return textOf(response.body as ReadableStream<Uint8Array>, maxBytes);

    await response.body?.cancel();
    if (response.ok && isTooLarge) throw new Unreadable(`larger than ${sizeOf(maxBytes)}`);
    const location = response.headers.get('location');
    const isFinal = !isTransient(response) && (limits.isFinal?.(response) ?? true);
    if (!location) throw new (isFinal ? Unreadable : Error)(`its host answered ${response.status}`);
    url = addressOf(location, url);
  }
  throw new Unreadable('it redirects too often');
}
