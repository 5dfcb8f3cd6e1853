import type MarkdownIt from 'markdown-it';
import type Token from 'markdown-it/lib/token.mjs';
import { loadMarkdownIt } from '../../package/markdown-it.js';

export interface Command {
  name: string;
  argument: string;
  /** The Markdown that follows `Workaround:` after a `known`. */
  workaround?: string;
}

const COMMAND_LINE = /^\/faultline(?:[ \t]+(\S+)(?:[ \t]+(\S.*))?)?$/i;
const QUOTING_TAG = /<(\/?)(?:blockquote|pre|code)\b/gi;
const WORKAROUND = /^\s*(?:\*\*|#{1,6} )?work-?around(?:\*\*)?(?::(?:\*\*)?|[ \t]*(?=\n))/i;
const QUOTED_TEXT = /^(["'`]).+?\1(?=\s+work-?around:)/i;
const MOST_COMMANDS = 5;
/** Nobody types a command into a longer comment, and parsing one would be a way to waste our time. */
const LONGEST_COMMENT = 20_000;

let markdown: MarkdownIt | undefined;

/** How many times a paragraph starts a line with a command in plain text, outside any code span or tag. */
function plainCommandCount(inline: Token): number {
  const tokens = inline.children ?? [];
  return tokens.filter(
    (token, i) =>
      token.type === 'text' &&
      /^\/faultline/i.test(token.content) &&
      (tokens[i - 1]?.type ?? 'break').endsWith('break'),
  ).length;
}

/** A workaround starts on the next line, or after a quoted text, and runs to the next command or the comment's end. */
function withWorkaround(command: Command, linesAfter: string[]): Command {
  const argument = QUOTED_TEXT.exec(command.argument)?.[0] ?? command.argument;
  const end = linesAfter.findIndex((line) => COMMAND_LINE.test(line.trim()));
  const rest = [
    command.argument.slice(argument.length),
    ...linesAfter.slice(0, end < 0 ? undefined : end),
  ].join('\n');
  return WORKAROUND.test(rest)
    ? { ...command, argument, workaround: rest.replace(WORKAROUND, '').trim() }
    : command;
}

/** The commands in a comment: lines of its own paragraphs, never of a quote, list or code block. */
export function readCommands(body: string): Command[] {
  if (body.length > LONGEST_COMMENT || !/\/faultline/i.test(body)) return [];
  markdown ??= loadMarkdownIt()({ html: true });
  const commands: Command[] = [];
  const source = body.split(/\r\n?|\n/);
  let quotingDepth = 0;
  for (const token of markdown.parse(body, {})) {
    if (token.type === 'inline' && token.level === 1 && quotingDepth <= 0) {
      const lines = token.content.split('\n').flatMap((line, i) => {
        const [whole, name = 'help', argument = ''] = COMMAND_LINE.exec(line.trim()) ?? [];
        if (!whole) return [];
        const command = { name: name.toLowerCase(), argument };
        return command.name === 'known'
          ? withWorkaround(command, source.slice((token.map?.[0] ?? 0) + i + 1))
          : command;
      });
      if (lines.length <= plainCommandCount(token)) commands.push(...lines);
    }
    if (token.type === 'html_block') {
      for (const [, closing] of token.content.matchAll(QUOTING_TAG)) quotingDepth += closing ? -1 : 1;
    }
  }
  return commands.slice(0, MOST_COMMANDS);
}

/** What a comment says besides its commands. */
export function withoutCommands(body: string): string {
  return body
    .split('\n')
    .filter((line) => !COMMAND_LINE.test(line.trim()))
    .join('\n');
}

export const HELP = `| Command | Does |
|---|---|
| \`/faultline duplicate #N\` | Closes this issue as a duplicate of N, of a sister's \`OWNER/REPO#N\`, or with neither of the one suggested |
| \`/faultline close-duplicates\` | Closes the open reports that are linked to this issue |
| \`/faultline similar\` | Lists the closest older issues (the reporter may ask too) |
| \`/faultline not-duplicate\` | Withdraws the link for good (the reporter may say this too) |
| \`/faultline known TEXT\` | Makes this issue the home of every later report that contains TEXT. They are shown what follows \`Workaround:\` on the next line. |
| \`/faultline ask\` | Asks the reporter for what is missing |
| \`/faultline ignore\` | Leaves this issue alone from now on |
| \`/faultline retriage\` | Triages it afresh and lifts earlier overrulings |
| \`/faultline help\` | Shows this table |`;
