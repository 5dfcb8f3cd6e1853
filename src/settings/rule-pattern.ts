import { RE2JS } from 're2js';
import { KINDS } from '../analysis/logs/vocabulary.js';
import type { Pattern, RuleKey } from './settings.js';

/** The `/pattern/flags` form of github/issue-labeler. Only real flags count, so that `/dev/kfd` is read as a path. */
const DELIMITED = /^\/(.+)\/([gimsu]{0,5})$/s;
const FLAGS: Record<string, number> = { i: RE2JS.CASE_INSENSITIVE, m: RE2JS.MULTILINE, s: RE2JS.DOTALL };
const LOOKAROUND = /\(\?<?[=!]/;
const SPELT_OUT_IDS = /^[\w.-]+\/[\w./-]*\w(?:\|[\w.-]+\/[\w./-]*\w)*$/;

function compile(written: string): RE2JS {
  const [, inner, letters = ''] = DELIMITED.exec(written) ?? [];
  if (inner !== undefined) {
    const flags = [...letters].reduce((sum, letter) => sum | (FLAGS[letter] ?? 0), 0);
    return RE2JS.compile(RE2JS.translateRegExp(inner), flags);
  }
  try {
    return RE2JS.compile(written, RE2JS.CASE_INSENSITIVE);
  } catch {
    // Try it as JavaScript syntax, which differs in a few escapes such as `\u00e9`.
    return RE2JS.compile(RE2JS.translateRegExp(written), RE2JS.CASE_INSENSITIVE);
  }
}

/** Why a rule cannot use the pattern, or null where it can. */
export function rulePatternProblem(written: string): string | null {
  try {
    compile(written);
    return null;
  } catch (error) {
    if (LOOKAROUND.test(written)) return 'RE2 has no lookaround; put what must not match under `unless`';
    return error instanceof Error ? error.message : String(error);
  }
}

/**
 * Compiles a rule's pattern. A whole kind or signature id matches only itself, so `compile` is not `compiler-crash`.
 */
export function compileRulePattern(written: string, key: RuleKey | 'field'): Pattern {
  if (key === 'signature' && SPELT_OUT_IDS.test(written)) return compile(`^(?:${written})(?:/|$)`);
  const pattern = compile(written);
  const namesKind = key === 'kind' && KINDS.some((kind) => pattern.matches(kind));
  return namesKind ? { test: (kind) => pattern.matches(kind) } : pattern;
}
