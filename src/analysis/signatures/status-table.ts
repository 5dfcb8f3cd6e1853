import { KINDS, type Kind } from '../logs/vocabulary.js';
import { LiteralIndex, tabulateLiterals, type LiteralTable } from './literal-index.js';
import type { Signature } from './schema.js';
import { STATUS_APIS } from './status-apis.js';

/** One failing status of a vendor's API. */
export interface Status {
  api: string;
  kind: Kind;
  /** Every name that the vendor has for it; the first is the one we report. */
  names: [string, ...string[]];
  numbers: number[];
  messages: string[];
}

/** Bindings change a name's case and underscores. */
function nameKey(name: string): string {
  return name.replaceAll('_', '').toLowerCase();
}

/** status-codes.tsv as plain JSON, so that the build can parse it. */
export interface ParsedStatuses {
  statuses: Status[];
  /** For each status, the keys of its names. */
  keys: string[][];
  /** The same without its API's prefix, so that several APIs may share one. */
  shortKeys: string[][];
  messages: LiteralTable;
}

export function parseStatuses(tsv: string): ParsedStatuses {
  const statuses = tsv
    .split(/\r?\n/)
    .filter((row) => row && !row.startsWith('#'))
    .map(parseRow);
  return {
    statuses,
    keys: statuses.map(({ names }) => names.map(nameKey)),
    shortKeys: statuses.map(({ api, names }) =>
      names.map((name) => nameKey(name.replace(STATUS_APIS[api]?.prefix ?? '', ''))),
    ),
    messages: tabulateLiterals(
      statuses.flatMap(({ messages }) => messages.map((text) => [text.toLowerCase()])),
    ),
  };
}

/** The rows of status-codes.tsv, by each way that a log can spell them. */
export class StatusTable {
  readonly byName = new Map<string, Status>();
  private readonly byShortName = new Map<string, Status[]>();
  readonly byMessage: LiteralIndex<{ status: Status; message: string }>;
  private readonly all: Status[];

  constructor({ statuses, keys, shortKeys, messages }: ParsedStatuses) {
    const spellings: { status: Status; message: string }[] = [];
    statuses.forEach((status, row) => {
      keys[row]?.forEach((key) => this.byName.set(key, status));
      shortKeys[row]?.forEach((key) =>
        this.byShortName.set(key, this.byShortName.get(key)?.concat(status) ?? [status]),
      );
      status.messages.forEach((message) => spellings.push({ status, message: message.toLowerCase() }));
    });
    this.byMessage = new LiteralIndex(messages, spellings);
    this.all = statuses;
  }

  named(name: string): Status | undefined {
    return this.byName.get(nameKey(name));
  }

  numbered(api: string, number: number): Status | undefined {
    return this.all.findLast((status) => status.numbers.includes(number) && status.api === api);
  }

  shortNamed(name: string): Status[] | undefined {
    return this.byShortName.get(nameKey(name));
  }
}

function parseRow(row: string): Status {
  const [api = '', kindName, names = '', numbers = '', ...messages] = row.split('\t');
  const kind = KINDS.find((known) => known === kindName);
  const [name, ...aliases] = names.split(' ');
  if (!kind || !name || !STATUS_APIS[api]) throw new Error(`status-codes.tsv has a bad row: ${row}`);
  return {
    api,
    kind,
    names: [name, ...aliases],
    numbers: numbers ? numbers.split(' ').map(Number) : [],
    messages,
  };
}

const ID_PREFIX = 'status/';

export function isStatusSignature({ id }: Signature): boolean {
  return id.startsWith(ID_PREFIX);
}

/** Names a status that no signature claims. */
export function signatureOfStatus({ api, kind, names: [name], messages: [message] }: Status): Signature {
  const { title = api, vendor } = STATUS_APIS[api] ?? {};
  return {
    id: `${ID_PREFIX}${api}/${name}`,
    kind,
    title: `${title} returned ${name}`,
    ...(message && { explanation: `${title} describes this status as "${message}".` }),
    ...(vendor && { vendor }),
    patterns: [],
    statuses: [name],
    ignore_case: false,
    unless: [],
    requires: [],
    role: 'symptom',
    generic: true,
    examples: { match: [], no_match: [] },
  };
}
