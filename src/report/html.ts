import { escapeUTF8 } from 'entities/escape';

/** Markup that we wrote. Any other value that goes into `html` is escaped. */
export class Html {
  constructor(readonly source: string) {}
}

export type Content = Html | string | number | null | false | Content[];

/** Characters that would be dropped unseen, or would reorder the text around them. */
const INVISIBLE = /[^\P{Cc}\t\n]|[\u202A-\u202E\u2066-\u2069]/gu;
const INDENTATION = /\n +/g;

export function html(markup: TemplateStringsArray, ...values: Content[]): Html {
  // Unlike `join`, adding strings copies nothing, which counts for a page of many megabytes.
  let source = '';
  for (const [index, part] of markup.entries())
    source += part.replace(INDENTATION, '\n') + sourceOf(values[index] ?? null);
  return new Html(source);
}

function sourceOf(content: Content): string {
  if (content instanceof Html) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join('');
  if (content === null || content === false) return '';
  return escapeUTF8(String(content).toWellFormed().replace(INVISIBLE, '\uFFFD'));
}
