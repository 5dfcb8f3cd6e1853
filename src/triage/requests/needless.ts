import type { Analysis } from '../../analysis/analysis.js';
import { hasSource } from '../../analysis/environment/reproducer.js';
import { BUILD_KINDS } from '../../analysis/logs/vocabulary.js';
import { answerTo, type Request } from './answers.js';
import { ASKING, DIAGNOSING, isTerse, NAMING_AN_ERROR, reportTextOf } from './report-text.js';

// Plain reasons not to ask, which no weight may override.

/**
 * The size limits for a paste that is only a wrapper error, such as "failed to load model", and perhaps its command.
 */
const BARE_WRAPPER = { characters: 120, lines: 2 };
const COMMIT = /\b(?=\d*[a-f])(?=[a-f]*\d)[0-9a-f]{7,40}\b/g;
const QUOTED_WORDS = /(?<!\w)["“'`]\w+ [^"”'`\n]{5,200}["”'`]/;

/** The reporter has found the cause, the culprit change or a reduced case, or only asks what is supported. */
export function needsNothing(analysis: Analysis): boolean {
  const { title, prose } = reportTextOf(analysis);
  // Two commits in a reporter's own words are a good one and a bad one.
  const commits = new Set(prose.match(COMMIT)?.map((commit) => commit.slice(0, 7)));
  return DIAGNOSING.test(prose) || commits.size > 1 || (ASKING.test(title) && title.includes('?'));
}

/** Whether there is no more error text to be had, or a maintainer has a quicker way to it. */
function needsNoErrorText(analysis: Analysis): boolean {
  const { title, prose, pasted, hasPicture } = reportTextOf(analysis);
  const [wrapper] = analysis.failures;
  if (hasSource(analysis.documents)) return true;
  // A pasted log already holds the lines around its wrapper, and a long wrapper holds its own reason.
  if (wrapper)
    return (
      !isTerse(analysis) ||
      pasted.length > BARE_WRAPPER.lines ||
      wrapper.message.length > BARE_WRAPPER.characters
    );
  return hasPicture && (!NAMING_AN_ERROR.test(prose) || QUOTED_WORDS.test(`${title}\n${prose}`));
}

/** Intel's runtime mostly ships with the program, and the command for the driver prints its version too. */
function needsNoRuntime(analysis: Analysis): boolean {
  const isBuild = BUILD_KINDS.some((kind) => kind === analysis.failures[0]?.kind);
  return analysis.environment.vendor === 'intel' && !isBuild && answerTo('driver', analysis) === null;
}

export function isNeedless(request: Request, analysis: Analysis): boolean {
  if (request === 'runtime') return needsNoRuntime(analysis);
  return request === 'error-text' && needsNoErrorText(analysis);
}
