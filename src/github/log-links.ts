/** A link to a run of GitHub Actions, or to one of its jobs. */
export interface RunLink {
  kind: 'run';
  /** The normalised address, without query or fragment. */
  url: string;
  /** `owner/name`. */
  repository: string;
  run: number;
  attempt: number | null;
  job: number | null;
}

export interface GistLink {
  kind: 'gist';
  url: string;
  id: string;
  revision: string | null;
  /** The link is to the text of one file, not to the gist's page. */
  isRaw: boolean;
  /** The anchor of the file that the link points to, as in `file-build-log`. */
  anchor: string | null;
}

export type LogLink = RunLink | GistLink;

const RUN_PATH =
  /^\/(?<repository>[\w.-]{1,100}\/[\w.-]{1,100})\/actions\/runs\/(?<run>\d{1,15})(?!\w)(?:\/attempts\/(?<attempt>\d{1,4}))?(?:\/job\/(?<job>\d{1,15})(?!\w))?/;
/** A gist from before 2013 has a number for its id, which without its owner could as well be a user's name. */
const GIST_PATH =
  /^(?:\/[\w-]{1,100}\/(?<id>[\da-f]{20,32}|\d{1,10})|\/(?<bareId>[\da-f]{20,32}))(?![\w-]|\.\w)(?:\/(?<revision>[\da-f]{40})|(?<raw>\/raw)(?:\/|$))?/;
const FILE_ANCHOR = /^#(file-[a-z\d_-]{1,255}?)(?:-L\d.*)?$/;
const CLOSING_PUNCTUATION = /[.,;:!?*_`]{1,8}$/;

/** The path of a gist's address, without any `/gist` prefix. Null if it is not a gist on the GitHub that we serve. */
export function gistPathOf(url: URL, webUrl: string): string | null {
  const { origin, protocol, host } = new URL(webUrl);
  if (url.origin === `${protocol}//gist.${host}`) return url.pathname;
  if (host === 'github.com') return url.origin === 'https://gist.githubusercontent.com' ? url.pathname : null;
  // An Enterprise Server may be set up without subdomains.
  return url.origin === origin && url.pathname.startsWith('/gist/')
    ? url.pathname.slice('/gist'.length)
    : null;
}

function gistLinkOf(url: URL, path: string): GistLink | null {
  const match = GIST_PATH.exec(path);
  if (!match?.groups) return null;
  const { id, bareId = '', revision = null, raw } = match.groups;
  const anchor = raw ? null : (FILE_ANCHOR.exec(url.hash)?.[1] ?? null);
  const page = url.pathname.slice(0, url.pathname.length - path.length) + match[0];
  return {
    kind: 'gist',
    url: url.origin + (raw ? url.pathname : page) + (anchor ? `#${anchor}` : ''),
    id: id ?? bareId,
    revision,
    isRaw: raw !== undefined,
    anchor,
  };
}

/** Null for an address that is no run, job or gist on the GitHub that we serve. */
export function logLinkOf(written: string, webUrl: string): LogLink | null {
  const address = written.replace(CLOSING_PUNCTUATION, '');
  if (!URL.canParse(address)) return null;
  const url = new URL(address);
  const gistPath = gistPathOf(url, webUrl);
  const gist = gistPath === null ? null : gistLinkOf(url, gistPath);
  if (gist) return gist;

  const match = url.origin === new URL(webUrl).origin ? RUN_PATH.exec(url.pathname) : null;
  if (!match?.groups) return null;
  const { repository = '', run, attempt, job } = match.groups;
  return {
    kind: 'run',
    url: url.origin + match[0],
    repository,
    run: Number(run),
    attempt: attempt ? Number(attempt) : null,
    job: job ? Number(job) : null,
  };
}
