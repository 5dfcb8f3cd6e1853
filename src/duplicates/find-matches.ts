import { findCandidates, type Candidate, type Source } from './candidates.js';
import { differencesOf, samenessOf } from './explain.js';
import type { FixCheck } from './fix-check.js';
import type { IssueIndex } from './issue-index.js';
import { parentOf } from './keys.js';
import { isShowable, type Match, type Verdict } from './match.js';
import { chooseOriginal, follow, wasFixedBefore, type Lead } from './original.js';
import { compareAge, type IssueProfile } from './profile.js';
import { judge, type Show } from './verdict.js';

export const MOST_MATCHES = 10;
const MOST_RELATED = 3;
const MOST_CLOSEST = 3;

interface Options {
  show?: Show;
  /** Checks whether the report's build has the original's fix. If absent, versions are ignored. */
  fixes?: FixCheck;
}

function toMatch({ candidate, original }: Lead, verdict: Verdict): Match {
  const { number, title, state, duplicateElsewhere } = original;
  const { source, score } = candidate;
  return {
    number,
    repository: source.repository,
    title,
    state,
    verdict,
    score,
    ...(typeof duplicateElsewhere === 'object' && { movedTo: duplicateElsewhere }),
    same: [],
    differs: [],
  };
}

function toShownMatch(profile: IssueProfile, lead: Lead, verdict: Verdict): Match {
  return {
    ...toMatch(lead, verdict),
    same: samenessOf(profile, lead.candidate.comparison),
    differs: differencesOf(profile, lead.original),
  };
}

function toLink(profile: IssueProfile, lead: Lead): Match {
  const { candidate, original } = lead;
  const isCited = candidate.source.repository === null && profile.cited.includes(original.number);
  return {
    ...toShownMatch(profile, lead, wasFixedBefore(original, profile) ? 'regression' : 'duplicate'),
    ...(isCited && { isCited }),
  };
}

/** Up to ten older issues, best first: at most one `duplicate` or `regression`, then `related`, then `similar`. */
export async function findMatches(
  profile: IssueProfile,
  index: IssueIndex,
  sisters: { repository: string; index: IssueIndex }[] = [],
  { show = 'likely', fixes }: Options = {},
): Promise<Match[]> {
  const sources: Source[] = [{ repository: null, index }, ...sisters];
  const candidates: Candidate[] = [];
  for (const source of sources) candidates.push(...(await findCandidates(profile, source)));
  candidates.sort((a, b) => b.score - a.score || compareAge(a.profile, b.profile));

  const twins: Lead[] = [];
  const related: Lead[] = [];
  for (const candidate of candidates) {
    const verdict = judge(profile, candidate, show);
    if (verdict === 'similar') continue;
    const lead = await follow(profile, candidate, sources);
    if (!lead) continue;
    if (verdict === 'duplicate') twins.push(lead);
    // There is no need to show the reporter an issue that they cited.
    if (!candidate.features.cited) related.push(lead);
  }

  const matches: Match[] = [];
  const chosen = await chooseOriginal(profile, twins, fixes);
  if (chosen) {
    const link = toLink(profile, chosen);
    matches.push(fixes ? await fixes.complete(link, chosen.original) : link);
  }
  const isNew = (source: Source, issue: IssueProfile): boolean =>
    !matches.some((match) => match.number === issue.number && match.repository === source.repository);
  const mostShown = matches.length + MOST_RELATED;
  for (const lead of related) {
    if (matches.length === mostShown) break;
    if (isNew(lead.candidate.source, lead.original)) matches.push(toShownMatch(profile, lead, 'related'));
  }
  // Further reports of a bug that is already shown add nothing, and could crowd out the other matches.
  const isCopy = ({ source, profile: other }: Candidate): boolean =>
    matches.some(
      (match) =>
        isShowable(match) && match.number === parentOf(other) && match.repository === source.repository,
    );
  let toExplain = show === 'closest' ? MOST_CLOSEST : 0;
  for (const candidate of candidates) {
    if (matches.length === MOST_MATCHES) break;
    if (!isNew(candidate.source, candidate.profile)) continue;
    const lead = { candidate, original: candidate.profile };
    const explains = !isCopy(candidate) && toExplain-- > 0;
    matches.push(explains ? toShownMatch(profile, lead, 'similar') : toMatch(lead, 'similar'));
  }
  return matches;
}
