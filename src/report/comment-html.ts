import MarkdownIt from 'markdown-it';
import type { RenderRule } from 'markdown-it/lib/renderer.mjs';
import type Token from 'markdown-it/lib/token.mjs';
import { html, Html } from './html.js';
import type { IssueLink } from './widgets.js';

interface Rendering {
  link: IssueLink;
  /** The tags that the comment has opened and not yet closed. */
  openTags: string[];
}

const HIDDEN = /<!--[^]*?-->/g;
/** What our comments and a maintainer's footer use. With an attribute, or by any other name, a tag stays text. */
const HARMLESS_TAG = /(<\/?(?:details|summary|sub|sup|kbd|b|i|em|strong|code|br)>)/;
const ISSUE_NUMBER = /(?<![\w&/])#(\d{1,9})\b/;
const TASK = /^\[([ x])\] /;

const markdown = new MarkdownIt({ html: true, linkify: true, breaks: true });
markdown.linkify.set({ fuzzyLink: false, fuzzyEmail: false });

function rule(render: (token: Token, rendering: Rendering, before: Token[]) => Html): RenderRule {
  return (tokens, index, _options, rendering: Rendering) => {
    const token = tokens[index];
    return token ? render(token, rendering, tokens.slice(0, index)).source : '';
  };
}

const renderText = rule(({ content }, { link }, before) => {
  const isInLink = before.findLast(({ type }) => type.startsWith('link_'))?.type === 'link_open';
  const task = before.length === 0 ? TASK.exec(content) : null;
  const box =
    task && html`<input type="checkbox" disabled aria-label="Given" ${task[1] === 'x' && 'checked'} /> `;
  const pieces = content.slice(task?.[0].length).split(ISSUE_NUMBER);
  return isInLink
    ? html`${content}`
    : html`${box}${pieces.map((piece, at) => (at % 2 ? link(Number(piece)) : piece))}`;
});

const renderTags = rule(({ content }, { openTags }) => {
  const pieces = content.replace(HIDDEN, '').split(HARMLESS_TAG);
  return html`${pieces.map((piece, at) => (at % 2 && keepsBalance(piece, openTags) ? new Html(piece) : piece))}`;
});

/** A stray closing tag would end an element of the page around the comment. */
function keepsBalance(tag: string, openTags: string[]): boolean {
  if (tag === '<br>') return true;
  if (!tag.startsWith('</')) return openTags.push(tag) > 0;
  return openTags.at(-1) === tag.replace('/', '') && openTags.pop() !== undefined;
}

Object.assign(markdown.renderer.rules, {
  text: renderText,
  html_block: renderTags,
  html_inline: renderTags,
  // The page loads nothing.
  image: rule(({ content }) => html`[image: ${content}]`),
});

/** A comment of ours as GitHub would show it. Issue text is in it only as code. */
export function commentHtml(comment: string, link: IssueLink): Html {
  const rendering: Rendering = { link, openTags: [] };
  const rendered = markdown.render(comment, rendering);
  const closing = rendering.openTags.toReversed().map((tag) => tag.replace('<', '</'));
  return html`<div class="comment">${new Html(rendered + closing.join(''))}</div>`;
}
