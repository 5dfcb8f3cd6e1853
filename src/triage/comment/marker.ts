import { createHash } from 'node:crypto';
import { beforeTicks, keepingTicks } from './ticks.js';

// The hidden last line of our comments. It carries what we asked and a checksum of the text, so the
// comment itself says both, even when GitHub's reply to the write was lost or the issue was transferred.

const TRIAGE_MARKER = /^<!-- faultline:triage asked=([\w,-]*) after=(\d+) sum=([0-9a-f]+) -->$/;
const REPLY_PREFIX = '<!-- faultline:reply';

/** A checklist that we posted. */
export interface PostedRequest {
  /** The facts that it asked for. */
  asked: string[];
  /** The thread's last comment when we asked. A reply has a greater id than this and than our comment. */
  afterCommentId: number;
  commentId?: number | undefined;
}

function checksum(text: string): string {
  return createHash('sha256').update(text.replaceAll('\r\n', '\n').trim()).digest('hex').slice(0, 12);
}

export function withMarker(text: string, request: PostedRequest): string {
  const fields = `asked=${request.asked.join(',')} after=${request.afterCommentId} sum=${checksum(text)}`;
  return `${text}\n\n<!-- faultline:triage ${fields} -->`;
}

function parse(body: string): { request: PostedRequest | null; shown: string[]; written: string[] | null } {
  const lines = body.trimEnd().split(/\r?\n/);
  const position = lines.findLastIndex((line) => TRIAGE_MARKER.test(line));
  const [, asked, after, sum] = TRIAGE_MARKER.exec(lines[position] ?? '') ?? [];
  const shown = lines.slice(0, position);
  const isLast = position === lines.length - 1;
  return {
    request: asked ? { asked: asked.split(','), afterCommentId: Number(after) } : null,
    shown,
    written: isLast ? beforeTicks(shown, (text) => sum === checksum(text.join('\n'))) : null,
  };
}

export function readMarker(body: string): { request: PostedRequest | null; edited: boolean } {
  const { request, written } = parse(body);
  return { request, edited: written === null };
}

/**
 * Copies people's checkbox clicks from the posted comment into the next text. The checksum still covers only our own
 * ticks.
 */
export function withTicksOf(posted: string, next: string): string {
  const { shown, written } = parse(posted);
  return written ? keepingTicks(next.split('\n'), written, shown).join('\n') : next;
}

export function replyMarker(commandCommentId: number): string {
  return `${REPLY_PREFIX} to=${commandCommentId} -->`;
}

/** Whether a comment of ours answers a command. Any other is the triage comment, even with its marker edited out. */
export function isReply(body: string): boolean {
  // Our marker is the comment's last line, so the last one counts. An earlier one was quoted from a report.
  const marker = body
    .split(/\r?\n/)
    .findLast((line) => line.startsWith(REPLY_PREFIX) || TRIAGE_MARKER.test(line));
  return marker?.startsWith(REPLY_PREFIX) ?? false;
}

export const SETTINGS_MARKER = '<!-- faultline:settings -->';

/** Whether it bears the marker of a triage comment, edited or not. */
export function hasMarker(body: string): boolean {
  return body.split(/\r?\n/).some((line) => TRIAGE_MARKER.test(line.trimEnd()));
}
