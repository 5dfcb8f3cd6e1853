import type { Cut } from './logs/cut.js';

export type IssueState = 'open' | 'completed' | 'not_planned' | 'duplicate';

export interface Author {
  /** Null for a deleted account, or where an export does not say. */
  readonly login: string | null;
  readonly isBot: boolean;
}

export interface ThreadComment {
  readonly id: number;
  readonly author: Author;
  /** A hint for reading the thread. Commands are authorised by the permission endpoint instead. */
  readonly byMaintainer: boolean;
  readonly body: string;
  readonly createdAt: string | null;
}

export type ArtifactState = 'read' | 'try-again' | 'refused';

/** How reading a link to a run or a gist went. */
export interface LinkRecord {
  readonly kind: 'run' | 'gist';
  readonly state: ArtifactState;
  /** The number of failed attempts so far. */
  readonly faults?: number;
  /** The run is another repository's. */
  readonly isForeign?: boolean;
}

/** A log that the reporter uploaded or links to. A link gives one for each failed job, or each file of a gist. */
export interface Attachment {
  readonly url: string;
  /** Null where the file could not be read. */
  readonly text: string | null;
  /** What was left out, if `text` is an excerpt. */
  readonly cut?: Cut;
  /** Set for a linked log, and absent for an uploaded file. */
  readonly link?: LinkRecord;
}

export interface IssueRef {
  readonly number: number;
  /** `owner/name`, or null for the same repository. */
  readonly repository: string | null;
}

/** The issue chosen in GitHub's "Close as duplicate". Nothing is kept of one in another, private repository. */
export type MarkedOriginal = IssueRef | 'private';

/** What is known of the commit that closed an issue, and of the releases around it. */
export interface ClosingCommit {
  /** Null where no commit of this repository closed it. */
  readonly sha: string | null;
  /** The tag of the oldest release that was found to hold it. */
  readonly heldBy: string | null;
  /** False where a release that we could not list or compare may have held it sooner. */
  readonly isFirst: boolean;
  /** The tag of the highest release that is known to come before it. */
  readonly lackedBy: string | null;
  /** The tags already compared with it without success, so that none is compared twice. */
  readonly tried: readonly string[];
}

/** What GitHub was asked about a closed issue when a report first linked to it. */
export interface Closing {
  /** The `openedAt` of the last such report. GitHub is asked again only for a newer report. */
  readonly askedFor: number;
  /** More may be learnt later: no release holds the commit yet, or a call failed. */
  readonly isPending: boolean;
  readonly commit?: ClosingCommit;
}

/** An issue or pull request as it stands, from GitHub, an export or the store. Times are ISO 8601. */
export interface Thread {
  readonly number: number;
  readonly title: string;
  readonly body: string;
  readonly author: Author;
  readonly byMaintainer: boolean;
  /** The author has a commit in the repository. Stored format 1 does not say. */
  readonly byContributor?: boolean;
  readonly createdAt: string | null;
  readonly state: IssueState;
  readonly closedAt: string | null;
  /** Both are absent until GitHub has been asked, and go when the issue is reopened. */
  readonly markedOriginal?: MarkedOriginal;
  readonly closing?: Closing;
  readonly labels: string[];
  readonly isPullRequest: boolean;
  readonly comments: ThreadComment[];
  readonly attachments: Attachment[];
  /** What its title, body and comments lost to the limits on size. */
  readonly cut?: Cut;
}

/** A tracker's threads. An array is one; a long export reads each thread back only when it is asked for. */
export interface ThreadList extends Iterable<Thread> {
  readonly length: number;
  at(place: number): Thread | undefined;
}

/** A list that makes each thread from its key whenever it is asked for. */
export function lazyList<Key>(keys: Key[], threadOf: (key: Key) => Thread | undefined): ThreadList {
  const at = (place: number): Thread | undefined => {
    const key = keys[place];
    return key === undefined ? undefined : threadOf(key);
  };
  return {
    length: keys.length,
    at,
    *[Symbol.iterator]() {
      for (let place = 0, thread = at(0); thread; thread = at(++place)) yield thread;
    },
  };
}

export function isByReporter(comment: ThreadComment, thread: Thread): boolean {
  return comment.author.login !== null && comment.author.login === thread.author.login;
}

/** GitHub compares label names and logins without regard to case. */
export function includesName(names: readonly string[], name: string): boolean {
  const wanted = name.toLowerCase();
  return names.some((candidate) => candidate.toLowerCase() === wanted);
}

/** In milliseconds since 1970; 0 where an export does not say. */
export function openedAt(thread: Thread): number {
  return thread.createdAt === null ? 0 : Date.parse(thread.createdAt);
}
