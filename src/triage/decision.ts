/** The labels and comment that an issue should have. */
export interface Decision {
  labels: string[];
  /** What the comment still asks for. */
  missing: string[];
  /** Markdown, or null if there is nothing to say. */
  comment: string | null;
}
