import type { Example } from './examples.js';

const MENTION = /@[\w-]+/g;

/** Removes the names from mentions. Who gets pinged changes over time, and people should not appear in the settings. */
export function withoutMentions(text: string): string {
  return text.replace(MENTION, '@');
}

/** Tells whether a term in lower case holds a mention, or the login of one of the tracker's reporters. */
export function personTest(examples: Example[]): (term: string) => boolean {
  const logins = new Set(examples.flatMap(({ author }) => author?.toLowerCase() ?? []));
  return (term) => term.includes('@') || term.split(/[^\w-]+/).some((word) => logins.has(word));
}

/** Counts distinct reporters. Each issue by an unknown author or a bot counts as another reporter. */
export function reporterCount(examples: Example[]): number {
  return new Set(examples.map(({ author }, at) => author ?? at)).size;
}
