/** What an issue should carry. */
export interface Decision {
  labels: string[];
  /** What the comment still asks for. */
  missing: string[];
  /** Markdown, or null where there is no news. */
  comment: string | null;
}
