import type { Analysis } from '../../analysis/analysis.js';
import { hasWord } from '../../analysis/signatures/word-classes.js';
import { answerTo, isAskedForByCompiler, type Request } from './answers.js';
import { isFromGpuStack, RUN_TIME_KINDS } from './relevant-facts.js';
import { ASKING, isTerse, isWish, reportTextOf } from './report-text.js';
import { setupOf } from './setup.js';

/** A GPU's own software failed at run time. That is what the driver, the runtime and a way to run it are for. */
function explainsGpuFailure(request: Request, analysis: Analysis): boolean {
  const [root] = analysis.failures;
  if (!root || !isFromGpuStack(root)) return false;
  if (!RUN_TIME_KINDS.includes(root.kind) && !(root.kind === 'other' && root.status !== null)) return false;
  const { vendor } = analysis.environment;
  if ((vendor ?? root.status) === null) return false;
  // Whoever gives a version has described their setup, and the model weighs the rest.
  const givesNoVersion = answerTo('driver', analysis) === null && answerTo('runtime', analysis) === null;
  if (request === 'reproducer') return givesNoVersion && root.kind === 'memory-fault';
  // Some errors of a library depend on its release alone, and their signatures leave the driver out.
  if (request === 'driver') return givesNoVersion || (root.signature?.ask?.includes('driver') ?? true);
  return request === 'runtime';
}

/** A GPU's compiler comes with the toolkit or the driver, whose release decides whether a crash is still there. */
function namesCrashedGpuCompiler(request: Request, analysis: Analysis): boolean {
  const isGpuCompiler = analysis.environment.vendor !== null && setupOf(analysis).compilerSource !== 'host';
  return (
    analysis.failures[0]?.kind === 'compiler-crash' &&
    isGpuCompiler &&
    (request === 'runtime' || request === 'driver' || request === 'compiler')
  );
}

/** There is only a wrapper such as "failed to load model", only "it crashes", or only a picture of "this error". */
function lacksAnyError(analysis: Analysis): boolean {
  const { title, prose, links, hasPicture } = reportTextOf(analysis);
  if (!isTerse(analysis)) return false;
  if (hasPicture) return !hasWord('quality', title);
  if (links.length > 0) return false;
  return (
    analysis.failures.length > 0 ||
    (hasWord('crashing', `${title}\n${prose}`) && !ASKING.test(title) && !title.includes('?'))
  );
}

/** Whether a missing fact is so clearly needed that the model is not consulted. */
export function isCertainNeed(request: Request, analysis: Analysis): boolean {
  if (isWish(analysis)) return false;
  if (request === 'error-text') return lacksAnyError(analysis);
  return (
    (request === 'reproducer' && isAskedForByCompiler(analysis)) ||
    explainsGpuFailure(request, analysis) ||
    namesCrashedGpuCompiler(request, analysis)
  );
}
