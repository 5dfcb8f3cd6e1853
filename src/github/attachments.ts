import { download, MIB } from './download.js';

/** GitHub's own limit on an upload, applied after unpacking too. */
const LARGEST_FILE = 25 * MIB;

/** The hosts to which github.com redirects a download. */
const FILE_HOSTS = [
  'https://objects.githubusercontent.com',
  'https://github-production-repository-file-5c1aeb.s3.amazonaws.com',
];
const UPLOAD_PATH = /^\/(?:user-attachments|storage|[\w.-]+\/[\w.-]+\/files)\//;

/** Whether we may fetch this address, given the GitHub that we serve. */
export function isAttachmentAddress(url: URL, webUrl: string): boolean {
  const { origin, protocol, host } = new URL(webUrl);
  if (url.username || url.password) return false;
  if (url.origin === origin) return UPLOAD_PATH.test(url.pathname);
  return host === 'github.com'
    ? FILE_HOSTS.includes(url.origin)
    : url.origin === `${protocol}//media.${host}`;
}

/** Fetches an attached log without any credentials, which no attachment host accepts from an App. */
export function fetchAttachment(
  address: string,
  webUrl: string,
  timeoutMs: number,
): Promise<AsyncIterable<string>> {
  const isAllowed = (url: URL): boolean => isAttachmentAddress(url, webUrl);
  return download(address, { isAllowed, maxBytes: LARGEST_FILE, timeoutMs });
}
