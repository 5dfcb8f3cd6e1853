import { parseDocument } from 'yaml';

const WIDTH = 110;
const MOST_LISTED = 12;

/** A YAML scalar: unquoted if that is safe, and otherwise in single quotes, which keep backslashes as they are. */
export function scalar(text: string): string {
  const isPlain = /^[a-z][\w/-]*$/i.test(text) && parseDocument(text, { version: '1.1' }).toJS() === text;
  return isPlain ? text : `'${text.replaceAll("'", "''")}'`;
}

export function indented(lines: string[]): string[] {
  return lines.map((line) => line && `  ${line}`);
}

function wrapped(pieces: string[]): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.pop() ?? '#';
    lines.push(...(last.length + piece.length < WIDTH ? [`${last} ${piece}`] : [last, `# ${piece}`]));
  }
  return lines;
}

export function comment(text: string): string[] {
  return wrapped(text.split(' '));
}

/** The first few names, none of them broken across lines, and how many more there are. */
export function commentedList(heading: string, names: string[]): string[] {
  const more = names.length - MOST_LISTED;
  const items = [...names.slice(0, MOST_LISTED), ...(more > 0 ? [`and ${more} more`] : [])];
  return wrapped([
    `${heading}:`,
    ...items.map((item, index) => (index < items.length - 1 ? `${item},` : item)),
  ]);
}

/** Each group that has lines, with an empty line between. */
export function paragraphs(...groups: string[][]): string[] {
  return groups
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index > 0 ? ['', ...lines] : lines));
}
