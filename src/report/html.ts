import { escapeUTF8 } from 'entities/escape';

/** Rows that are made only as the page is written, so that a long list is never in memory whole. */
type LateRows = () => Iterable<Html>;

/** Markup that we wrote. Any other value that goes into `html` is escaped. */
export class Html {
  readonly parts: (string | LateRows)[];

  constructor(...parts: (string | LateRows)[]) {
    this.parts = parts;
  }

  *chunks(): Generator<string> {
    for (const part of this.parts) {
      if (typeof part === 'string') yield part;
      else for (const row of part()) yield* row.chunks();
    }
  }

  get source(): string {
    return [...this.chunks()].join('');
  }
}

export type Content = Html | string | number | null | false | Content[];

/** Characters that would be dropped unseen, or would reorder the text around them. */
const INVISIBLE = /[^\P{Cc}\t\n]|[\u202A-\u202E\u2066-\u2069]/gu;
const INDENTATION = /\n +/g;

export function html(markup: TemplateStringsArray, ...values: Content[]): Html {
  const parts: Html['parts'] = [];
  let text = '';
  for (const [index, piece] of markup.entries()) {
    text += piece.replace(INDENTATION, '\n');
    for (const part of partsOf(values[index] ?? null)) {
      if (typeof part === 'string') text += part;
      else {
        parts.push(text, part);
        text = '';
      }
    }
  }
  return new Html(...parts, text);
}

/** Like `items.map(render)`, for a list that grows with the tracker. */
export function rowsOf<Item>(items: Item[], render: (item: Item) => Html): Html {
  return new Html(function* () {
    for (const item of items) yield render(item);
  });
}

function partsOf(content: Content): Html['parts'] {
  if (content instanceof Html) return content.parts;
  if (Array.isArray(content)) return content.flatMap(partsOf);
  if (content === null || content === false) return [];
  return [escapeUTF8(String(content).toWellFormed().replace(INVISIBLE, '\uFFFD'))];
}
