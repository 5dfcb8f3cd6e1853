import type { Analysis } from '../../analysis/analysis.js';
import { speaksOfGpus } from '../../analysis/environment/hardware.js';
import type { Fact, Kind } from '../../analysis/logs/vocabulary.js';
import { hasWord } from '../../analysis/signatures/word-classes.js';
import type { Features } from '../../knowledge/model.js';
import type { Knowledge } from '../../knowledge/schemas.js';
import { answerTo, type Request } from './answers.js';
import { BUILD_KINDS } from '../../analysis/logs/vocabulary.js';
import { isFromGpuStack, RUN_TIME_KINDS } from './relevant-facts.js';
import { ASKING, COMPLAINING, EXPLAINING, isTerse, isWish, reportTextOf, STALLING } from './report-text.js';

export type RequestFeature = keyof Knowledge['requests']['model']['weights'];

const CHANGE_OR_SOURCE = /\/(?:pull|commit|blob)\//;
const LOG_LINK = /\/files\/\d|gist\.|paste|\.(?:log|txt)\b/;

/** The features from which the model judges whether a missing fact is worth asking for. */
export function describeNeed(request: Request, analysis: Analysis): Features<RequestFeature> {
  const { failures, environment, contrast, documents, hasReproducer } = analysis;
  const [root] = failures;
  const { title, prose, pasted, links, hasPicture } = reportTextOf(analysis);
  const isVersion = request === 'driver' || request === 'runtime';
  const ofGpu = isVersion || request === 'gpu';
  const [isCompiler, isReproducer, isError] = [
    request === 'compiler',
    request === 'reproducer',
    request === 'error-text',
  ];
  const kindIn = (kinds: Kind[]): boolean => root !== undefined && kinds.includes(root.kind);
  const isGiven = (fact: Fact): boolean => answerTo(fact, analysis) !== null;
  const listed: readonly string[] | undefined = root?.signature?.ask;
  const titleFails = hasWord('failing', title) || STALLING.test(title);
  const titleDocument = documents.filter(({ source }) => source === 'title');
  const fromGpu = root !== undefined && isFromGpuStack(root);
  return {
    driver: request === 'driver',
    runtime: request === 'runtime',
    compiler: isCompiler,
    reproducer: isReproducer,
    errorText: isError,

    showsFailure: root !== undefined,
    saysItFails: !root && titleFails,
    saysItIsWrong:
      !root && (hasWord('quality', title) || hasWord('faulty', title) || COMPLAINING.test(title)),
    proseFails: !root && (hasWord('failing', prose) || STALLING.test(prose)),
    requests: isWish(analysis),
    wishes: hasWord('wishing', prose),
    asks: title.includes('?') || ASKING.test(title),
    explains: EXPLAINING.test(prose),
    citesCode: links.some((link) => CHANGE_OR_SOURCE.test(link)),
    proseLength: Math.log(1 + prose.length / 500),
    tellsItsCause: root?.signature?.role === 'cause' && !root.signature.generic,
    errorOnlyInTitle: root?.source === 'title',
    listedBySignature: listed?.includes(request) ?? false,
    leftOutBySignature: listed !== undefined && !listed.includes(request) && !isError,

    gpuRunTimeFailure: ofGpu && kindIn(RUN_TIME_KINDS) && fromGpu,
    gpuInError: ofGpu && fromGpu,
    gpuUnrelatedError: ofGpu && root !== undefined && !fromGpu && !kindIn(RUN_TIME_KINDS),
    crashOutsideGpuStack: ofGpu && !fromGpu && kindIn(RUN_TIME_KINDS),
    gpuInTitle: ofGpu && speaksOfGpus(titleDocument),
    vendorKnown: ofGpu && environment.vendor !== null,
    worksElsewhere: ofGpu && contrast !== null,
    stalls: ofGpu && STALLING.test(title),
    otherVersionGiven: ofGpu && (isGiven('driver') || isGiven('runtime')),
    versionOfNamedGpu: isVersion && isGiven('gpu'),
    modelForSetupError: request === 'gpu' && kindIn(['driver', 'kernel-image', 'out-of-memory']),

    compilerCrash: (isCompiler || isReproducer) && kindIn(['compiler-crash']),
    buildError: isReproducer && kindIn(BUILD_KINDS),
    loadError: isReproducer && kindIn(['load', 'kernel-image']),
    crashOfUnknownRun: isReproducer && kindIn(['memory-fault', 'launch', 'library', 'hang', 'communication']),
    linksSomething: isReproducer && links.length > 0,
    terseWithoutCommand: isReproducer && isTerse(analysis),

    picture: isError && hasPicture,
    pictureOfError: isError && hasPicture && (titleFails || hasWord('failing', prose)),
    crashWithoutOutput: isError && !root && (hasWord('crashing', title) || hasWord('failing', title)),
    onlyQuality: isError && (hasWord('quality', title) || STALLING.test(title)),
    wrapperOnly: isError && root?.signature?.role === 'wrapper',
    terseWithoutError: isError && isTerse(analysis),
    linksLog: isError && links.some((link) => LOG_LINK.test(link)),
    pastedWithoutError: isError ? Math.log(1 + pasted.length / 5) : 0,
    errorOfGivenRun: isError && hasReproducer,
  };
}
