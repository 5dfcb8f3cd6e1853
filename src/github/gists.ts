import { text } from 'node:stream/consumers';
import { z } from 'zod';
import { download, MIB, Unreadable } from './download.js';
import { gistPathOf, type GistLink } from './log-links.js';

/** GitHub's own limit on a file that it serves without a clone. It bounds the API's reply too. */
const LARGEST_FILE = 10 * MIB;

const fileShape = z.object({
  filename: z.string(),
  raw_url: z.string(),
  truncated: z.boolean().default(false),
  content: z.string().optional(),
  encoding: z.string().default('utf-8'),
});
export type GistFile = z.output<typeof fileShape>;
const gistShape = z.object({ files: z.record(z.string(), fileShape.nullable()) });

/** Lists a gist's files anonymously, because the API accepts no installation token for gists. */
export async function fetchGistFiles(
  { id, revision }: GistLink,
  apiUrl: string,
  timeoutMs: number,
): Promise<GistFile[]> {
  const address = `${apiUrl}/gists/${id}${revision ? `/${revision}` : ''}`;
  const isAllowed = ({ href }: URL): boolean => href.startsWith(`${new URL(apiUrl).origin}/`);
  // The API's errors are JSON. Any other error comes from a proxy, and is worth a retry.
  const isFinal = ({ headers }: Response): boolean => /json/.test(headers.get('content-type') ?? '');
  const reply = await text(
    await download(address, { isAllowed, isFinal, maxBytes: LARGEST_FILE, timeoutMs }),
  );
  const gist = gistShape.safeParse(JSON.parse(reply)).data;
  if (!gist) throw new Unreadable('GitHub sent no gist');
  return Object.values(gist.files).flatMap((file) => file ?? []);
}

export function fetchRawGistFile(
  address: string,
  webUrl: string,
  timeoutMs: number,
): Promise<AsyncIterable<string>> {
  const isAllowed = (url: URL): boolean => gistPathOf(url, webUrl) !== null;
  return download(address, { isAllowed, maxBytes: LARGEST_FILE, timeoutMs });
}
