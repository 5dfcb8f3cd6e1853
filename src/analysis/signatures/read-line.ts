import type { Kind } from '../logs/vocabulary.js';
import type { Catalogue, SignaturePattern } from './catalogue.js';
import { readStatus, type SpeltStatus } from './read-status.js';
import type { PatternMatch, CompiledSignature } from './compiled-signature.js';
import type { Signature } from './schema.js';
import { STATUS_APIS } from './status-apis.js';
import { isStatusSignature, signatureOfStatus, type Status } from './status-table.js';
import { readUnknownError, type Firmness } from './unknown-errors.js';

/** One way to read a line as an error. */
export interface Reading extends PatternMatch {
  by: 'own' | 'pattern' | 'status' | Firmness | 'worded' | 'trace';
  signature: Signature | null;
  kind: Kind;
  status: Status | null;
}

/** Reads single lines of one text. The whole text settles `requires`, and which API a shared spelling means. */
export class LineReader {
  private readonly supported = new Map<CompiledSignature, boolean>();
  private readonly apisInText = new Map<string, boolean>();

  constructor(
    private readonly catalogue: Catalogue,
    private readonly lines: readonly string[],
  ) {}

  /** The best reading of the line, or null if it shows no error. */
  read(text: string): Reading | null {
    const spelt = readStatus(text, this.catalogue.statuses, this.isInText);
    const status = spelt?.status ?? null;
    const known =
      mostTelling(this.byOwnSignatures(text, spelt)) ??
      mostTelling([...this.byPatterns(text), ...this.byStatus(text, spelt)]);
    if (known) return { ...known, status };

    const unknown = readUnknownError(text);
    return unknown && { signature: null, captures: {}, status, ...unknown };
  }

  /** For text that we joined ourselves, where only a whole pattern is evidence enough. */
  readPatterns(text: string): Reading | null {
    return mostTelling(this.byPatterns(text)) ?? null;
  }

  private byPatterns(text: string): Reading[] {
    return this.catalogue.patterns
      .find(text.toLowerCase())
      .flatMap((entry) => this.byPattern(entry, text, 'pattern'));
  }

  private byOwnSignatures(text: string, spelt: SpeltStatus | null): Reading[] {
    return this.catalogue.own.flatMap((compiled) => {
      const { patterns, statuses } = compiled.signature;
      const readings = patterns.flatMap((pattern) => this.byPattern({ compiled, pattern }, text, 'own'));
      const claims = spelt && statuses.some((name) => this.catalogue.statuses.named(name) === spelt.status);
      return claims
        ? [...readings, ...this.confirm(compiled, text, { captures: {}, ...spelt }, 'own')]
        : readings;
    });
  }

  private byPattern({ compiled, pattern }: SignaturePattern, text: string, by: Reading['by']): Reading[] {
    const match = compiled.match(pattern, text);
    return match ? this.confirm(compiled, text, match, by) : [];
  }

  private byStatus(text: string, spelt: SpeltStatus | null): Reading[] {
    if (!spelt) return [];
    const match = { captures: {}, ...spelt };
    const claimants = this.catalogue.claims.get(spelt.status) ?? [];
    const claimed = claimants.flatMap((compiled) => this.confirm(compiled, text, match, 'status'));
    if (claimed.length > 0 || claimants.some((compiled) => compiled.excludes(text))) return claimed;
    return [{ by: 'status', signature: signatureOfStatus(spelt.status), kind: spelt.status.kind, ...match }];
  }

  private confirm(
    compiled: CompiledSignature,
    text: string,
    { start, end, captures }: PatternMatch,
    by: Reading['by'],
  ): Reading[] {
    const isReplaced =
      by !== 'own' && this.catalogue.own.some(({ signature }) => signature.id === compiled.signature.id);
    if (isReplaced || compiled.excludes(text)) return [];
    const supported = this.supported.get(compiled) ?? compiled.isSupportedBy(this.lines);
    this.supported.set(compiled, supported);
    return supported
      ? [
          {
            start,
            end,
            captures,
            by,
            signature: compiled.signature,
            kind: compiled.signature.kind,
            status: null,
          },
        ]
      : [];
  }

  private readonly isInText = (api: string): boolean => {
    const found = this.apisInText.get(api) ?? this.lines.some((line) => STATUS_APIS[api]?.cue.test(line));
    this.apisInText.set(api, found);
    return found;
  };
}

/** These signatures know only a failure's family, so any other reading of the line tells more. */
const LAST_RESORT = 'general/';
const ROLE_ORDER = { cause: 2, symptom: 1, wrapper: 0 };

/** The criteria for ranking the readings of one line, the most important first. */
function merits({ signature, by, start, end }: Reading): number[] {
  if (!signature) return [];
  return [
    Number(!signature.id.startsWith(LAST_RESORT)),
    ROLE_ORDER[signature.role],
    Number(signature.role === 'cause' || signature.kind !== 'other'),
    Number(!isStatusSignature(signature)),
    Number(!signature.generic),
    Number(signature.requires.length > 0),
    Number(by === 'pattern'),
    end - start,
  ];
}

function mostTelling(readings: Reading[]): Reading | undefined {
  return readings.sort((a, b) => {
    const ofA = merits(a);
    return (
      merits(b)
        .map((merit, index) => merit - (ofA[index] ?? 0))
        .find(Boolean) ?? 0
    );
  })[0];
}
