import {
  gpuApiOf,
  hasBareVersion,
  impliesCompiler,
  impliesDriver,
  impliesGpu,
  impliesRuntime,
  versionInUse,
  type GpuApi,
} from '../environment/implied.js';
import { platformOf, type Platform } from '../environment/operating-system.js';
import { findInReport } from '../environment/passage.js';
import type { Subject } from '../environment/subjects.js';
import { FACTS, type Fact, type Kind, type Vendor } from '../logs/vocabulary.js';
import type { Failure } from '../signatures/failure.js';
import type { Analysis } from './analysis.js';

export type Request = Fact | 'error-text';

const USUAL_FACTS: Record<Kind, Fact[]> = {
  compile: ['compiler', 'reproducer'],
  'compiler-crash': ['compiler', 'reproducer'],
  link: ['compiler', 'reproducer'],
  load: ['runtime'],
  'kernel-image': ['driver', 'runtime', 'gpu'],
  driver: ['driver', 'runtime', 'gpu'],
  'out-of-memory': ['gpu', 'reproducer'],
  'memory-fault': ['driver', 'runtime', 'reproducer'],
  launch: ['driver', 'runtime', 'gpu', 'reproducer'],
  library: ['driver', 'runtime', 'reproducer'],
  communication: ['driver', 'runtime', 'reproducer'],
  hang: ['driver', 'runtime', 'gpu', 'reproducer'],
  other: [],
};
const RUN_TIME_KINDS: Kind[] = ['driver', 'kernel-image', 'memory-fault', 'launch', 'library', 'hang'];

/** A compiler that ships in a GPU toolkit, so that the toolkit's version is its own. */
const TOOLKIT_COMPILER =
  /nvcc|ptxas|nvlink|nvrtc|cicc|cudafe|\.cuh?\b|hipcc|hiprtc|amdclang|amdgcn|'amdgpu|rocm[\w.-]{0,12}\/(?:lib\/)?llvm|\bhcc\b|\bhip\b|comgr|miopen|icpx|\bicx\b|dpc\+\+|dpcpp|sycl|ocloc|oneapi/;
/** A compiler that ships in the driver. */
const DRIVER_COMPILER =
  /cl_build_program|clbuildprogram|cl_compile_program|\bigc\b|program_source|mtllibrary|vkcreate\w*pipeline/;
const USES_ROCM = /rocm|amdgpu-(?:install|dkms)|kfd|amdgcn|\bhcc\b/;
const USES_ONEAPI = /sycl|one ?api|icpx|dpc|\bxpu|ipex|dpnp|\b(?:ur_result|pi_error)/;
const HOST_COMPILERS: [RegExp, Subject[]][] = [
  [/rustc|\.rs\b/, ['rustc']],
  [/\b(?:lnk|c)\d{4}\b/, ['msvc']],
];
const POINTS_TO_ERROR =
  /\b(?:this|these|following|below|above|an?|the|same) (?:\w{1,12} )?(?:errors?|exception|traceback|stack ?trace)\b|\berrors? (?:message|log|output|below|as follows|is|when|while|occur)|\berror ?:|报错|错误|エラー|오류|ошибк|fehlermeldung/;
const NO_BUG_REPORT =
  /^\W{0,3}(?:feature|feat\b|request|rfc|proposal|doc|enhancement|idea)|feature request|\btypo\b/i;
const DOCUMENTATION = /\b(?:documentation|docs|readme|web ?site|web ?page|404)\b/i;

/** What decides which facts help, and how they are found. */
interface Setting {
  api: GpuApi | null;
  platform: Platform | null;
  /** The GPU's driver comes with macOS. */
  isMac: boolean;
  /** Where the compiler that failed comes from. */
  compilerSource: 'toolkit' | 'driver' | 'host';
}

export function settingOf({ failures: [root], environment, documents }: Analysis): Setting {
  const words = root ? [root.message, ...root.context].join('\n').toLowerCase() : '';
  const api = gpuApiOf(root?.message ?? '', documents);
  const isToolkit = TOOLKIT_COMPILER.test(words) || (Boolean(root?.vendor) && api === 'compute');
  const compilerSource = isToolkit ? 'toolkit' : DRIVER_COMPILER.test(words) ? 'driver' : 'host';
  const platform = platformOf(environment.os, documents);
  const isMac = environment.vendor === 'apple' || (platform === 'macos' && environment.vendor !== 'nvidia');
  return { api, platform, isMac, compilerSource };
}

/** Replaces the driver and the runtime by the versions that this vendor's stack really has. */
function fitToStack(
  facts: Set<Fact>,
  { environment, documents }: Analysis,
  { api, platform, isMac }: Setting,
): void {
  const { vendor, runtime } = environment;
  const replace = (from: Fact, to: Fact): void => {
    if (facts.delete(from)) facts.add(to);
  };
  if (isMac || vendor === 'other' || api === 'graphics') facts.delete('runtime');
  else if (vendor === 'amd' && platform !== 'windows') {
    // Under Linux, an AMD GPU runs on ROCm, which has a release, or on Mesa, which is a driver.
    if (api === 'compute' || runtime || findInReport(documents, USES_ROCM)) replace('driver', 'runtime');
    else replace('runtime', 'driver');
  } else if (api === 'opencl' || (vendor === 'intel' && !findInReport(documents, USES_ONEAPI))) {
    facts.delete('runtime');
  }
}

function fitted(wanted: Fact[], analysis: Analysis, involvesGpu: boolean): Fact[] {
  const facts = new Set(wanted);
  const setting = settingOf(analysis);
  if (!involvesGpu) for (const fact of ['driver', 'runtime', 'gpu'] as const) facts.delete(fact);
  else {
    if (setting.compilerSource === 'driver' && facts.delete('compiler')) facts.add('driver');
    fitToStack(facts, analysis, setting);
    // One question, not two, where the compiler's version is the toolkit's.
    if (setting.compilerSource === 'toolkit' && facts.has('runtime')) facts.delete('compiler');
  }
  return FACTS.filter((fact) => facts.has(fact));
}

function errorIsOnlyInPicture({ documents }: Analysis): boolean {
  const title = documents.find(({ source }) => source === 'title')?.lines[0]?.text ?? '';
  if (NO_BUG_REPORT.test(title) || DOCUMENTATION.test(title)) return false;
  if (!documents.some(({ source, imageCount }) => source === 'body' && imageCount > 0)) return false;
  const hasLog = documents.some(
    ({ source, lines }) =>
      source === 'attachment' || lines.some((line) => line.fenced && /error|fail/i.test(line.text)),
  );
  return !hasLog && findInReport(documents, POINTS_TO_ERROR) !== null;
}

/** Whether the failure happened at run time on a GPU that its signature's own list of facts could not foresee. */
function needsWholeStack({ kind, status, signature }: Failure, vendor: Vendor): boolean {
  if (!RUN_TIME_KINDS.includes(kind) && !(kind === 'other' && status !== null)) return false;
  if (!signature?.ask) return true;
  if (signature.ask.length === 0 || signature.vendor === vendor) return false;
  // Any segfault may be a GPU's, and a HIP error's "runtime" stands for the driver only on AMD.
  return signature.generic || signature.ask.includes('runtime');
}

function concernsGpu(
  { kind, status, message, signature, vendor: spelledBy }: Failure,
  vendor: Vendor | null,
): boolean {
  if (signature?.ask?.some((fact) => fact === 'driver' || fact === 'gpu') && kind !== 'out-of-memory')
    return true;
  const namesGpuApi = status !== null || spelledBy !== null || gpuApiOf(message, []) !== null;
  // A missing library is a GPU's matter only where it is one of a GPU's.
  return kind === 'load' ? namesGpuApi && vendor !== null : namesGpuApi || vendor !== null;
}

/** The facts that help with the root cause, whether the reporter gave them or not. */
export function neededFacts(analysis: Analysis): Request[] {
  const [root] = analysis.failures;
  if (!root) return errorIsOnlyInPicture(analysis) ? ['error-text'] : [];
  const { vendor } = analysis.environment;

  const wanted = [...(root.signature?.ask ?? USUAL_FACTS[root.kind])];
  if (vendor && needsWholeStack(root, vendor)) wanted.push('driver', 'runtime');
  return fitted(wanted, analysis, concernsGpu(root, vendor));
}

/** The facts for a hang or a wrong result that prints no error. */
export function factsForSilentFailure(analysis: Analysis): Fact[] {
  const { environment, documents } = analysis;
  const involvesGpu =
    environment.vendor !== null ||
    gpuApiOf('', documents) !== null ||
    findInReport(documents, /\bgpus?\b/) !== null;
  return involvesGpu ? fitted(USUAL_FACTS.hang, analysis, true) : ['compiler', 'reproducer'];
}

function compilerAnswer(analysis: Analysis): string | true | null {
  const { environment, documents, failures } = analysis;
  if (settingOf(analysis).compilerSource === 'toolkit') {
    const toolkit = versionInUse(documents, ['cuda', 'rocm', 'oneapi']);
    if (environment.runtime)
      return toolkit?.endsWith(` ${environment.runtime}`) ? toolkit : environment.runtime;
    if (impliesRuntime(documents)) return true;
    // A list of the machine's software names GCC, which says nothing of nvcc or icpx.
    return (
      versionInUse(documents, ['nvhpc', 'igc', 'triton']) ??
      (environment.vendor === 'nvidia' ? null : versionInUse(documents, ['clang', 'llvm'])) ??
      (impliesCompiler(documents) || null)
    );
  }
  const message = failures[0]?.message.toLowerCase() ?? '';
  const failing = HOST_COMPILERS.find(([words]) => words.test(message))?.[1];
  const named =
    (failing && versionInUse(documents, failing)) ??
    environment.compiler ??
    versionInUse(documents, ['triton', 'rocm', 'oneapi', 'vulkanSdk']);
  return (
    named ??
    (impliesCompiler(documents) ||
      hasBareVersion(documents, [environment.driver, environment.runtime]) ||
      null)
  );
}

function driverAnswer(analysis: Analysis): string | true | null {
  const { environment, documents } = analysis;
  const { vendor, driver, runtime, os } = environment;
  if (os && /^(?:macOS|iOS) ./.test(os) && settingOf(analysis).isMac) return os;
  const takesAnyNumber = vendor !== 'nvidia' && hasBareVersion(documents, [runtime]);
  return driver ?? (impliesDriver(documents, vendor) || takesAnyNumber || null);
}

/** The value that the reporter gave, true where it is given or plainly implied without one to show, else null. */
export function answerTo(request: Request, analysis: Analysis): string | true | null {
  const { environment, documents } = analysis;
  switch (request) {
    case 'driver':
      return driverAnswer(analysis);
    case 'runtime':
      return environment.runtime ?? (impliesRuntime(documents) || null);
    case 'gpu':
      return environment.gpu ?? environment.architecture ?? (impliesGpu(documents) || null);
    case 'compiler':
      return compilerAnswer(analysis);
    case 'reproducer':
      return analysis.hasReproducer || null;
    case 'error-text':
      return analysis.failures.length > 0 || null;
  }
}
