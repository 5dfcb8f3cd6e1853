import type { Cut } from './cut.js';

export type Source = 'title' | 'body' | 'comment' | 'attachment';

export type Level = 'error' | 'warning';

export interface Line {
  /** Without Markdown, colour codes, escapes and line prefixes such as CI timestamps. */
  text: string;
  /** Inside a code fence, or part of an attached log. */
  fenced: boolean;
  /** The heading or issue-form field that the line stands under. */
  section: string | null;
  /** The log level that a removed prefix gave. */
  level?: Level;
}

/** One title, body, comment or attachment as clean lines. Quoted e-mail and template comments are left out. */
export interface LogDocument {
  source: Source;
  lines: Line[];
  /** Addresses of links and attached files, images aside. */
  links: string[];
  imageCount: number;
  /** What was left out, if it has too many lines. */
  cut?: Cut;
  /** Whether this is the output of a CI job's failing step. */
  isFailedStep?: boolean;
}

export interface Frame {
  /** As printed, mangled or not. */
  function: string | null;
  file: string | null;
}
