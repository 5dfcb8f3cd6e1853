import type { Line, LogDocument, Source } from '../logs/document.js';
import { isFrame } from '../logs/frames.js';
import { isCode, isProse, isWarning } from '../logs/line-shape.js';
import { MAX_PIECE_LENGTH, splitPieces } from '../logs/pieces.js';
import type { Kind } from '../logs/vocabulary.js';
import type { Catalogue, RulePattern } from './catalogue.js';
import { readStatus } from './read-status.js';
import type { Rule, Span } from './rule.js';
import type { Signature } from './schema.js';
import { STATUS_APIS } from './status-apis.js';
import { signatureOfStatus, type Status } from './status-table.js';
import { readUnknownError, type Firmness } from './unknown-errors.js';

/** One reading of one line as an error. */
export interface Reading extends Span {
  by: 'own' | 'pattern' | 'status' | Firmness;
  signature: Signature | null;
  kind: Kind;
  captures: Record<string, string>;
}

export interface Sighting extends Reading {
  status: Status | null;
  source: Source;
  /** The printed lines of the document, and which of them this is. */
  pieces: readonly string[];
  index: number;
  text: string;
  prose: boolean;
  warning: boolean;
}

/** Every line of the document that reads as an error, in order, each with its most telling reading. */
export function scanDocument(document: LogDocument, catalogue: Catalogue): Sighting[] {
  return new Scanner(document, catalogue).scan();
}

class Scanner {
  private readonly pieces: string[] = [];
  /** The line that each piece is from. */
  private readonly origins: Line[] = [];
  private readonly supported = new Map<Rule, boolean>();
  private readonly apisInText = new Map<string, boolean>();

  constructor(
    private readonly document: LogDocument,
    private readonly catalogue: Catalogue,
  ) {
    for (const line of document.lines) {
      for (const piece of splitPieces(line.text)) {
        this.pieces.push(piece);
        this.origins.push(line);
      }
    }
  }

  scan(): Sighting[] {
    const sightings: Sighting[] = [];
    const seen = new Set<string>();
    for (const [index, text] of this.pieces.entries()) {
      if (seen.has(text)) continue;
      seen.add(text);
      const sighting = this.read(text, index);
      if (sighting) sightings.push(sighting);
    }
    return sightings;
  }

  private read(text: string, index: number): Sighting | null {
    const { catalogue, pieces, document } = this;
    const line = this.origins[index];
    const spelt = readStatus(text, catalogue.statuses, this.isInText);
    const status = spelt?.status ?? null;
    const own = catalogue.own.flatMap((rule) => [
      ...rule.signature.patterns.flatMap((pattern) => this.byPattern({ rule, pattern }, index, 'own')),
      ...(spelt && rule.signature.statuses.some((name) => catalogue.statuses.named(name) === status)
        ? this.reading(rule, text, { ...spelt, captures: {} }, 'own')
        : []),
    ]);
    const known = catalogue.patterns.find(text.toLowerCase()).flatMap((found) => this.byPattern(found, index, 'pattern'));
    if (spelt) {
      const span = { start: spelt.start, end: spelt.end, captures: {} };
      const claimants = catalogue.claims.get(spelt.status) ?? [];
      const claimed = claimants.flatMap((rule) => this.reading(rule, text, span, 'status'));
      known.push(...claimed);
      if (claimed.length === 0 && !claimants.some((rule) => rule.excludes(text))) {
        known.push({ ...span, by: 'status', signature: signatureOfStatus(spelt.status), kind: spelt.status.kind });
      }
    }
    const unknown = own.length + known.length === 0 ? readUnknownError(text) : null;
    const reading: Reading | null =
      mostTelling(own) ??
      mostTelling(known) ??
      (unknown && { ...unknown, by: unknown.firmness, signature: null, captures: {} });
    if (!reading || !line) return null;
    if (reading.by !== 'own' && (isCode(text) || (reading.by !== 'pattern' && isFrame(text)))) return null;

    const prose = !line.fenced && isProse(text);
    const warning = line.level === 'warning' || isWarning(text);
    if (!reading.signature && (warning || (prose && reading.by === 'loose'))) return null;
    return { ...reading, status, source: document.source, pieces, index, text, prose, warning };
  }

  private byPattern({ rule, pattern }: RulePattern, index: number, by: Reading['by']): Reading[] {
    const text = this.pieces[index] ?? '';
    const match = rule.match(pattern, text);
    if (match) return this.reading(rule, text, match, by);
    // The pattern may reach across a place where we took the line to be two.
    const whole = this.origins[index]?.text ?? text;
    const across = whole !== text && whole.length <= MAX_PIECE_LENGTH ? rule.match(pattern, whole) : null;
    return across ? this.reading(rule, whole, { ...across, start: 0, end: Math.min(text.length, across.end - across.start) }, by) : [];
  }

  private reading(rule: Rule, text: string, match: Span & Pick<Reading, 'captures'>, by: Reading['by']): Reading[] {
    const { signature } = rule;
    if (rule.excludes(text)) return [];
    const supported = this.supported.get(rule) ?? rule.isSupportedBy(this.pieces);
    this.supported.set(rule, supported);
    return supported ? [{ ...match, by, signature, kind: signature.kind }] : [];
  }

  private readonly isInText = (api: string): boolean => {
    const found = this.apisInText.get(api) ?? this.pieces.some((piece) => STATUS_APIS[api]?.cue.test(piece));
    this.apisInText.set(api, found);
    return found;
  };
}

const ROLE_ORDER = { cause: 2, symptom: 1, wrapper: 0 };

function tellingness({ signature, by, start, end }: Reading): number {
  if (!signature) return 0;
  return (
    ROLE_ORDER[signature.role] * 1e5 +
    (signature.id.startsWith('status/') ? 0 : 4e4) +
    (signature.generic ? 0 : 2e4) +
    (signature.requires.length > 0 ? 1e4 : 0) +
    (by === 'pattern' ? 5e3 : 0) +
    (end - start)
  );
}

function mostTelling(readings: Reading[]): Reading | undefined {
  return readings.sort((a, b) => tellingness(b) - tellingness(a))[0];
}
