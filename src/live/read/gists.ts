import { excerptOfLog, type Excerpt } from '../../analysis/long-log.js';
import type { Catalogue } from '../../analysis/signatures/catalogue.js';
import { apiUrlOf } from '../../github/actions.js';
import { Unreadable } from '../../github/download.js';
import { fetchGistFiles, fetchRawGistFile, type GistFile } from '../../github/gists.js';
import type { GistLink } from '../../github/log-links.js';
import type { Host } from '../host.js';

const MOST_FILES = 3;
/** Source code contains error messages too, so only files that are named like output are read. */
const OUTPUT = /\.(?:txt|log|out|err|output|stdout|stderr|trace|md)$|^[^.]*$/i;
const BUILD_FILE = /^(?:CMakeLists\.txt|Dockerfile|Makefile|BUILD|WORKSPACE)$/;

function isLog(name: string): boolean {
  return OUTPUT.test(name) && !BUILD_FILE.test(name);
}

function anchorOf({ filename }: GistFile): string {
  return `file-${filename.toLowerCase().replace(/[^a-z\d_]+/g, '-')}`;
}

/** One excerpt for each log in a gist, or for the one that the link points to. */
export async function readGist(host: Host, catalogue: Catalogue, link: GistLink): Promise<Excerpt[]> {
  const { github, webUrl, timeoutMs } = host;
  const readRaw = async (address: string): Promise<Excerpt> =>
    excerptOfLog(await fetchRawGistFile(address, webUrl, timeoutMs), catalogue);
  if (link.isRaw)
    return isLog(link.url.slice(link.url.lastIndexOf('/') + 1)) ? [await readRaw(link.url)] : [];

  const logs = (await fetchGistFiles(link, apiUrlOf(github.client), timeoutMs)).filter(({ filename }) =>
    isLog(filename),
  );
  const pointedTo = logs.filter((file) => anchorOf(file) === link.anchor);
  const excerpts: Excerpt[] = [];
  for (const { content, truncated, encoding, raw_url } of (pointedTo.length > 0 ? pointedTo : logs).slice(
    0,
    MOST_FILES,
  )) {
    try {
      const isWhole = content !== undefined && !truncated && encoding === 'utf-8';
      excerpts.push(await (isWhole ? excerptOfLog([content], catalogue) : readRaw(raw_url)));
    } catch (err) {
      if (!(err instanceof Unreadable)) throw err;
      host.log.info({ err, url: link.url }, "cannot read one of a gist's files");
    }
  }
  return excerpts;
}
