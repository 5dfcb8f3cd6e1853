import { logOdds, type Features, type Model } from '../../knowledge/model.js';
import type { Knowledge } from '../../knowledge/schemas.js';
import { isGuess, type ErrorCandidate } from './candidate.js';
import { strengthOf, outrankedTest } from './strength.js';
import { hasWord } from './word-classes.js';
import { wordingOf, type Wording } from './wording.js';

export type CauseFeature = keyof Knowledge['failures']['cause']['weights'];

export interface DescribedCandidate {
  candidate: ErrorCandidate;
  wording: Wording;
  features: Features<CauseFeature>;
  /** Whether a more informative candidate outranks this one, whatever the model says. */
  isOutranked: boolean;
}

const ABOUT_GPU = /gpu|cuda|cudnn|cublas|device|rocm/i;
const WORD = /[a-z][a-z\d_]{2,}/g;
/** A title that repeats this many words of an error in a row quotes it. */
const QUOTED_WORDS = 3;
/** Errors this few lines apart are one chain of cause and consequence. */
const NEAR_LINES = 3;
/** Beyond this many, another earlier error makes no difference. */
const MAX_EARLIER = 8;
const GIVES_REASON = /: .{1,200}: \S{1,80} \S/;
const TOOL_LABEL = /^\S{2,200}: /;

/** The features of each candidate. They come in the order of the text. */
export function describeCandidates(candidates: ErrorCandidate[], title: string): DescribedCandidate[] {
  if (candidates.length === 0) return [];
  const titleWords = new Set(wordsOf(title));
  const titlePhrases = new Set(phrasesOf(wordsOf(title)));
  const inTitle = new Set(
    candidates.flatMap(({ source, signature }) => (source === 'title' && signature?.id) || []),
  );
  const gpuWasWanted = candidates.some((one) => !one.noise && !isGuess(one) && ABOUT_GPU.test(one.message));
  const isError = (one: ErrorCandidate): boolean =>
    !isGuess(one) && !one.warning && !one.noise && one.sentence === null;
  const lastError = candidates.findLastIndex(isError);

  const isOutranked = outrankedTest(candidates.filter(isError), candidates);
  const earlier: number[] = [];
  return candidates.map((candidate, position) => {
    const { by, signature, kind, message, source, sentence } = candidate;
    const words = wordsOf(message);
    const wording = wordingOf(candidate);
    const role = by === 'closing' ? null : signature?.role;
    const quotedInTitle =
      source !== 'title' &&
      (inTitle.has(signature?.id ?? '') || phrasesOf(words).some((phrase) => titlePhrases.has(phrase)));
    const isNear = (other: ErrorCandidate | undefined): boolean =>
      other?.lines === candidate.lines &&
      Math.abs(other.index - candidate.index) <= NEAR_LINES &&
      isError(other);
    const strength = strengthOf(candidate);
    const next = candidates[position + 1];
    const unnamed = by === 'worded' || by === 'loose';
    const features = {
      cause: role === 'cause',
      symptom: role === 'symptom',
      wrapper: role === 'wrapper',
      firm: by === 'firm',
      loose: by === 'loose',
      closing: by === 'closing',
      trace: by === 'trace',
      assertion: 'assertion' in candidate.captures,
      crashSite: candidate.atCrashSite,
      knownKind: kind !== 'other' && role !== 'wrapper',
      compilerCrash: kind === 'compiler-crash' && role !== 'wrapper' && by !== 'closing',
      specificCrash: kind === 'compiler-crash' && role === 'cause',
      failingWord: unnamed && hasWord('failing', message),
      recoveringWord: unnamed && hasWord('recovering', message),
      toolLabel: unnamed && TOOL_LABEL.test(message),
      givesReason: unnamed && GIVES_REASON.test(message),
      unfencedGuess: by === 'worded' && candidate.heading !== null && sentence === null,
      warning: candidate.warning,
      bystander: candidate.noise && !quotedInTitle && !gpuWasWanted,
      inTitle: source === 'title',
      inSentence: sentence !== null && source !== 'title',
      introduced: wording.introduced,
      quotedInTitle: quotedInTitle && strength > 1,
      vagueInTitle: quotedInTitle && strength <= 1 && role !== 'wrapper',
      titleWords:
        source === 'title' || role === 'wrapper'
          ? 0
          : new Set(words.filter((word) => titleWords.has(word))).size /
            Math.max(titleWords.size, QUOTED_WORDS),
      earlierPeers: Math.log1p(Math.min(earlier[strength] ?? 0, MAX_EARLIER)),
      lastError: position === lastError,
      beforeError: isNear(next),
      beforeWrapper:
        isNear(next) &&
        (next?.by === 'closing' || next?.signature?.role === 'wrapper') &&
        role !== 'wrapper' &&
        by !== 'closing',
    };
    if (isError(candidate) && by !== 'closing')
      for (let level = 0; level <= strength; level++) earlier[level] = (earlier[level] ?? 0) + 1;
    return { candidate, wording, features, isOutranked: isOutranked(candidate, wording, quotedInTitle) };
  });
}

/** The likeliest root cause first, and among equals the earliest. A project knows its own errors best. */
export function byLikelihood(
  described: DescribedCandidate[],
  model: Model<CauseFeature>,
): DescribedCandidate[] {
  return described
    .map((one) => ({ one, isOwn: Number(one.candidate.by === 'own'), odds: logOdds(model, one.features) }))
    .sort(
      (a, b) => b.isOwn - a.isOwn || Number(a.one.isOutranked) - Number(b.one.isOutranked) || b.odds - a.odds,
    )
    .map(({ one }) => one);
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(WORD) ?? [];
}

function phrasesOf(words: string[]): string[] {
  return words.slice(QUOTED_WORDS - 1).map((_, index) => words.slice(index, index + QUOTED_WORDS).join(' '));
}
