import type { Fact, Kind, Vendor } from '../analysis/logs/vocabulary.js';
import type { Signature } from '../analysis/signatures/schema.js';

/** GitHub's limit on the length of a label's name. */
export const LONGEST_LABEL = 50;

/** A label's name, or false for none. */
export type LabelName = string | false;

/** Who a report comes from. `ci` is a report that links to a run of the project's own workflows. */
export const ROLES = ['stranger', 'contributor', 'team', 'ci'] as const;
export type Role = (typeof ROLES)[number];

/** How readily an older issue is shown as related. `closest` also folds in the top three, however unsure. */
export const READINESS = ['sure', 'likely', 'closest'] as const;
export type Readiness = (typeof READINESS)[number];

export interface Pattern {
  test(text: string): boolean;
}

/** A fact of the project's own, such as its version. */
export interface OwnField {
  id: string;
  name: string;
  command?: string | undefined;
  /** The kinds of failure for which it is asked; all where this is absent. */
  kinds?: Kind[] | undefined;
  /** The value that a line gives for this field, or null. */
  find: (line: string) => string | null;
}

/** The project's own wording of a built-in request. Absent fields keep the built-in wording. */
export interface OwnWording extends Pick<OwnField, 'command' | 'find'> {
  name?: string | undefined;
  /** Markdown, in place of a command. */
  how?: string | undefined;
}

/** What a rule can look for in a report's own words. Each takes one pattern or several. */
export const RULE_TEXTS = ['title', 'body', 'text', 'error', 'frame'] as const;
/** What a rule can look for in the facts that we extracted. Each takes one pattern. */
export const RULE_FACTS = [
  'kind',
  'signature',
  'status',
  'diagnosis',
  'vendor',
  'gpu',
  'architecture',
  'driver',
  'runtime',
  'compiler',
  'framework',
  'os',
] as const;
export type RuleKey = (typeof RULE_TEXTS)[number] | (typeof RULE_FACTS)[number];

/** One pattern of a rule, and where it is looked for. */
export type Condition = { key: RuleKey; pattern: Pattern } | { key: 'field'; name: string; pattern: Pattern };

export interface LabelRule {
  /** False for a rule that only replies. */
  label: LabelName;
  /** Markdown for our comment. */
  reply: string | null;
  /** The rule applies where all of `when` match, and none of `unless`. */
  when: Condition[];
  unless: Condition[];
}

/** A repository's `.github/faultline.yml`, with defaults filled in. */
export interface Settings {
  dry_run: boolean;
  features: Record<
    | 'labels'
    | 'requests'
    | 'duplicates'
    | 'related'
    | 'diagnosis'
    | 'commands'
    | 'attachments'
    | 'pull_requests',
    boolean
  >;
  labels: Record<'failure' | 'gpu' | 'needs_info' | 'duplicate' | 'regression', LabelName> & {
    kinds: Partial<Record<Kind, LabelName>>;
    vendors: Partial<Record<Vendor, LabelName>>;
    signatures: Record<string, LabelName>;
    rules: LabelRule[];
  };
  ask: {
    facts: (Fact | 'error-text')[];
    fields: OwnField[];
    wording: Partial<Record<Fact | 'error-text', OwnWording>>;
    roles: Role[];
    on_labels: string[];
    on_patterns: Pattern[];
    skip_labels: string[];
    skip_patterns: Pattern[];
  };
  skip: { authors: string[]; team_members: boolean; labels: string[] };
  show_related: Readiness;
  footer: string;
  sister_repositories: string[];
  signatures: Signature[];
}
