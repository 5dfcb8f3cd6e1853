import type MarkdownIt from 'markdown-it';
import type Token from 'markdown-it/lib/token.mjs';
import { loadMarkdownIt } from '../../package/markdown-it.js';
import { codeSpan } from './markdown.js';

// A workaround is repeated on every report of a flood, so its Markdown is parsed and written anew. Paragraphs, lists,
// emphasis, code and links stay. Mentions, backlinks, images and HTML do not. Every line is quoted, so none starts
// like a marker of ours or a command to a bot.

const UNPRINTABLE = /(?![\t\n])[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;
const SYNTAX = /[\\`~|[\]&<]/g;
/** GitHub makes no mention or reference of these once a zero-width space follows. */
const REFERENCE = /@|#(?=\d)|\bGH-(?=\d)|^\s*\/|:(?=\/\/)|\bwww(?=\.)/gi;
const THREAD_PATH = /^\/[^/]+\/[^/]+\/(?:issues|pull|discussions)\/\d/;

let markdown: MarkdownIt | undefined;

function createParser(): MarkdownIt {
  const parser = loadMarkdownIt()({ html: false, linkify: true });
  parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
  return parser;
}

function plainText(text: string): string {
  return text
    .replace(SYNTAX, (character) => (character === '<' ? '&lt;' : `\\${character}`))
    .replace(REFERENCE, '$&&#8203;');
}

/** Only github.com has an address for an issue that leaves no backlink on it. */
function addressWithoutBacklink(address: string): string {
  const url = URL.parse(address);
  if (!url?.protocol.startsWith('http')) return codeSpan(address, Infinity);
  if (!THREAD_PATH.test(url.pathname)) return `<${url.href}>`;
  if (!/^(?:www\.|redirect\.)?github\.com$/.test(url.host)) return codeSpan(url.href, Infinity);
  return `<https://redirect.github.com${url.pathname}${url.hash}>`;
}

function linesOf(inline: Token): string[] {
  let text = '';
  let link: Token | null = null;
  for (const token of inline.children ?? []) {
    const isBare = link?.info === 'auto';
    if (token.type === 'link_open') link = token;
    else if (token.type === 'link_close') {
      const address = addressWithoutBacklink(link?.attrGet('href') ?? '');
      text += isBare ? address : ` (${address})`;
      link = null;
    } else if (token.type === 'image') text += `(${addressWithoutBacklink(token.attrGet('src') ?? '')})`;
    // Two spans that touched would be read as one.
    else if (token.type === 'code_inline')
      text += `${text.endsWith('`') ? ' ' : ''}${codeSpan(token.content, Infinity)}`;
    else if (token.type.endsWith('break')) text += '\n';
    else if (token.type === 'text') text += isBare ? '' : plainText(token.content.replace(/\s+/g, ' '));
    else if (/^(?:em|strong)_/.test(token.type)) text += token.markup;
  }
  return text.split('\n').map((line) => line.trim());
}

function fenced(code: string): string {
  const fence = '`'.repeat(Math.max(3, ...(code.match(/`+/g) ?? []).map((run) => run.length + 1)));
  return `${fence}text\n${code.trimEnd()}\n${fence}`;
}

export function wordWorkaround(written: string): string {
  markdown ??= createParser();
  const blocks: string[] = [];
  let bullet = '';
  for (const token of markdown.parse(written, {})) {
    if (token.type === 'list_item_open') bullet = token.info ? `${token.info}. ` : '- ';
    if (token.type === 'fence' || token.type === 'code_block') blocks.push(fenced(token.content));
    if (token.type !== 'inline') continue;
    // Make each line its own paragraph, or the next line could turn it into a table or a heading.
    blocks.push(...`${bullet}${linesOf(token).join('\n')}`.split('\n').filter(Boolean));
    bullet = '';
  }
  const lines = blocks.join('\n\n').replace(UNPRINTABLE, ' ').toWellFormed().split('\n');
  return ['A maintainer suggests this workaround:', ...lines.map((line) => `> ${line}`.trimEnd())].join('\n');
}
