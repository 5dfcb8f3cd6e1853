import type { IssueRef, IssueState } from '../analysis/thread.js';

export type Verdict = 'duplicate' | 'regression' | 'related' | 'similar';

/** Something that two reports share, such as `{ aspect: 'symbol', value: 'foo::bar' }`. */
export interface Sameness {
  /** Our own word, fit for a sentence: error, symbol, assertion, kernel, function, frame, test, name, wording. */
  aspect: string;
  /** Untrusted text. Null if the aspect needs no value, as with `wording`. */
  value: string | null;
}

export interface Difference {
  /** Our own word, fit for a sentence: driver, runtime, GPU, function. */
  aspect: string;
  here: string;
  there: string;
}

/** Whether a report's build has a fix. */
export type FixStanding = 'has' | 'lacks' | 'unknown';

/** What is known of an original's fix, as it bears on one report. */
export interface FixNews {
  standing: FixStanding;
  /** What the versions are of, where a maintainer named it. Untrusted text, like the versions. */
  product: string | null;
  /** Null while only the commit is known. */
  version: string | null;
  /** False where an earlier version may hold the fix too. */
  isFirst: boolean;
  commit: string | null;
  /** The report's own version; null where the standing is unknown. */
  build: string | null;
}

/** An older issue that resembles this one. */
export interface Match {
  number: number;
  /** `owner/name` for an issue of a sister repository, else null. */
  repository: string | null;
  title: string;
  state: IssueState;
  verdict: Verdict;
  /** The probability that the two are the same bug. */
  score: number;
  /** Only on a link, where the report itself names this issue. */
  isCited?: true;
  /** Only on a link. */
  fix?: FixNews;
  /** The issue of another repository that it was closed as a duplicate of. */
  movedTo?: IssueRef;
  same: Sameness[];
  differs: Difference[];
  /** What a maintainer wrote with `/faultline known`, as their own Markdown. */
  workaround?: string;
}

/** Whether a comment may show it. A `similar` one has evidence only where the closest issues were asked for. */
export function isShowable({ verdict, same }: Match): boolean {
  return verdict !== 'similar' || same.length > 0;
}

export function isSameBug({ verdict }: Pick<Match, 'verdict'>): boolean {
  return verdict === 'duplicate' || verdict === 'regression';
}
