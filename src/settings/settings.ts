import type { Fact, Kind, Vendor } from '../logs/vocabulary.js';
import type { Signature } from '../signatures/schema.js';

/** A label's name, or false for none. */
export type LabelSetting = string | false;

/** A fact of the project's own, such as its version. */
export interface OwnField {
  id: string;
  name: string;
  command?: string | undefined;
  /** The value that a line gives for this field, or null. */
  find(line: string): string | null;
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
  labels: Record<'failure' | 'gpu' | 'needs_info' | 'duplicate' | 'regression', LabelSetting> & {
    kinds: Partial<Record<Kind, LabelSetting>>;
    vendors: Partial<Record<Vendor, LabelSetting>>;
    signatures: Record<string, LabelSetting>;
  };
  ask: { facts: (Fact | 'error-text')[]; fields: OwnField[]; on_labels: string[] };
  skip: { authors: string[]; team_members: boolean; labels: string[] };
  footer: string;
  sister_repositories: string[];
  signatures: Signature[];
}
