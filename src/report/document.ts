import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { html, Html } from './html.js';

/** The assets need no compiling, so the package ships them where they are. */
const ASSETS = new URL('../../src/report/assets/', import.meta.url);
const STYLE_SHEETS = ['page.css', 'overview.css', 'lists.css', 'reports.css', 'print.css'];
/** Each comes after those that it imports, so that joined they make one module. */
const SCRIPTS = ['dom.js', 'address.js', 'search.js', 'list.js', 'filter.js', 'copy.js', 'page.js'];
const IMPORT = /^import .*\n/gm;

/** Wraps a body into a page that can load nothing, and can run only its own script and styles. */
export function selfContainedPage(title: string, body: Html): Html {
  const styles = STYLE_SHEETS.map(readAsset).join('');
  const script = SCRIPTS.map(readAsset).join('').replace(IMPORT, '');
  const policy = [
    "default-src 'none'",
    `style-src ${hashOf(styles)}`,
    `script-src ${hashOf(script)}`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ].join('; ');
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${policy}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="referrer" content="no-referrer" />
        <title>${title}</title>
        ${new Html(`<style>${styles}</style>`)}
      </head>
      <body>
        ${body} ${new Html(`<script type="module">${script}</script>`)}
      </body>
    </html>`;
}

/** Browsers hash the text after making its line ends LF, which a checkout on Windows may not have. */
function readAsset(name: string): string {
  return readFileSync(new URL(name, ASSETS), 'utf8').replaceAll('\r\n', '\n');
}

function hashOf(source: string): string {
  return `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
}
