import type { LogDocument } from '../analysis/logs/document.js';

const MOST_NAMES = 12;
const MOST_LINES = 30;
const LONGEST_LINE = 600;
const SHORTEST_NAME = 4;
const LONGEST_NAME = 60;

const ADDRESS = /https?:\/\/\S+/g;
/** Not a mention of a person, nor a directory in someone's path. */
const TOKEN = /(?<![\w@.:-])[A-Za-z_]\w*(?:(?:::|[.-])\w+)*(?![\w/\\@])/g;
/** No ordinary word is spelt so: `pool_grow`, `Pool::grow`, `poolGrow`, `os.Open`, `gfx90a`. */
const SPELT_AS_CODE = /_|::|[a-z][A-Z]|\w\w\.[A-Za-z]\w|[A-Za-z]-?\d/;
const COMMIT_OR_VERSION = /^(?:[0-9a-f]{7,}|v\d.*)$/;

export function isSpeltAsCode(text: string): boolean {
  return SPELT_AS_CODE.test(text);
}

/** The first identifiers of a report's title and prose: functions, options, files, models and devices. */
export function namesIn(documents: LogDocument[]): string[] {
  const names = new Map<string, string>();
  const prose = documents.flatMap(({ lines }) => lines.filter(({ fenced }) => !fenced).slice(0, MOST_LINES));
  for (const { text } of prose.slice(0, MOST_LINES)) {
    const line = text.slice(0, LONGEST_LINE).replace(ADDRESS, '');
    if (!SPELT_AS_CODE.test(line)) continue;
    for (const name of line.match(TOKEN) ?? []) {
      if (name.length < SHORTEST_NAME || name.length > LONGEST_NAME) continue;
      if (SPELT_AS_CODE.test(name) && !COMMIT_OR_VERSION.test(name)) names.set(name.toLowerCase(), name);
      if (names.size === MOST_NAMES) return [...names.values()];
    }
  }
  return [...names.values()];
}
