import type { Analysis } from '../../analysis/analysis.js';
import { speaksOfGpus } from '../../analysis/environment/hardware.js';
import { gpuApiOf, versionInUse } from '../../analysis/environment/implied.js';
import { findInReport } from '../../analysis/environment/passage.js';
import { hasSource } from '../../analysis/environment/reproducer.js';
import { BUILD_KINDS, FACTS, type Fact, type Kind } from '../../analysis/logs/vocabulary.js';
import { wholeWords } from '../../analysis/logs/whole-words.js';
import type { Failure } from '../../analysis/signatures/failure.js';
import { readKnowledge } from '../../knowledge/knowledge.js';
import { setupOf } from './setup.js';

// The facts that could bear on a report at all. Each rule here has a reason; what is left is for the model to weigh.

const GPU_FACTS: Fact[] = ['driver', 'runtime', 'gpu'];
export const RUN_TIME_KINDS: Kind[] = [
  'driver',
  'kernel-image',
  'memory-fault',
  'launch',
  'library',
  'hang',
  'communication',
];

const BUNDLING_PRODUCT = wholeWords(readKnowledge('requests').bundling_products);
const USES_ROCM = /rocm|amdgpu-(?:install|dkms)|kfd|amdgcn|\bhcc\b/;
const USES_ONEAPI = /sycl|one ?api|icpx|dpc|\bxpu|ipex|dpnp|\b(?:ur_result|pi_error)/;
const GPU_CODE = /gpu|device|driver|nvidia|radeon|\bnv[a-z]|\bamd|metal|vulkan/i;
const ALLOCATION = /malloc|allocat|\d ?[kmg]i?b\b/i;
const ASSERTION = /assert|check failed/i;

/** Whether the error itself, or a frame of its trace, comes from a GPU's software. */
export function isFromGpuStack({ status, vendor, message, frames }: Failure): boolean {
  const places = frames.map((frame) => `${frame.function ?? ''} ${frame.file ?? ''}`).join('\n');
  // Every frame of a Python program under PyTorch names it, whatever failed.
  const text = `${message}\n${places}`.replace(/torch|tensorflow/gi, '');
  return status !== null || vendor !== null || gpuApiOf(text, []) !== null || GPU_CODE.test(text);
}

/** The driver and runtime cannot explain a fault in the program's own host code, its own check, or too large a request. */
function isUnrelatedToGpuVersions(root: Failure): boolean {
  const { kind, message, frames, signature } = root;
  // A bare status can also mean that the driver failed to start.
  if (kind === 'out-of-memory') return ALLOCATION.test(message) || !signature?.ask?.includes('driver');
  // A kernel's own assertion is the program's logic too.
  if (isFromGpuStack(root)) return ASSERTION.test(signature?.title ?? '') && kind === 'memory-fault';
  const showsHostFrames = frames.some((frame) => frame.function !== null);
  return (kind === 'other' && ASSERTION.test(message)) || (kind === 'memory-fault' && showsHostFrames);
}

/** No release of ROCm brings NVIDIA's libraries: the program is a build for the other vendor. */
function lacksOtherVendorsLibrary(
  { kind, signature }: Failure,
  { environment: { vendor } }: Analysis,
): boolean {
  return kind === 'load' && vendor !== null && (signature?.vendor ?? vendor) !== vendor;
}

function involvesGpu({ environment, documents, failures: [root] }: Analysis): boolean {
  return environment.vendor !== null || speaksOfGpus(documents) || Boolean(root?.status ?? root?.vendor);
}

/** Replaces the driver and the runtime by the versions that this vendor's stack really has. */
function fitToStack(facts: Set<Fact>, analysis: Analysis): void {
  const { environment, documents } = analysis;
  const { vendor, driver, runtime } = environment;
  const { api, platform, isMac, compilerSource } = setupOf(analysis);
  const replace = (from: Fact, to: Fact): void => {
    if (facts.delete(from)) facts.add(to);
  };
  if (compilerSource === 'driver') replace('compiler', 'driver');
  if (isMac || vendor === 'other' || api === 'graphics') facts.delete('runtime');
  else if (vendor === 'amd' && platform !== 'windows') {
    // Under Linux, an AMD GPU runs on ROCm, which has a release, or on Mesa, which is a driver.
    const isRocm = api === 'compute' || runtime || !facts.has('driver') || findInReport(documents, USES_ROCM);
    // OpenCL's driver version tells one release from another, whichever stack it is from.
    if (isRocm && !(api === 'opencl' && driver && !runtime)) replace('driver', 'runtime');
    else replace('runtime', 'driver');
  } else if (api === 'opencl' || (vendor === 'intel' && !findInReport(documents, USES_ONEAPI))) {
    facts.delete('runtime');
  } else if (vendor === 'nvidia' && runtime && !versionInUse(documents, ['cuda', 'unnamed'])) {
    // The runtime in use is another stack's, such as HIP or SYCL, and would be shown as CUDA's.
    facts.delete('runtime');
  }
  // ROCm's release also stands for the driver under Linux, which no product brings along.
  const standsForDriver = vendor === 'amd' && platform !== 'windows';
  if (!standsForDriver && findInReport(documents, BUNDLING_PRODUCT)) facts.delete('runtime');
  // One question, not two, where the compiler's version is the toolkit's.
  if (compilerSource === 'toolkit' && facts.has('runtime')) facts.delete('compiler');
}

/** Those of the wanted facts that exist on the reporter's stack. */
export function fittedToStack(wanted: Iterable<Fact>, analysis: Analysis): Fact[] {
  const facts = new Set(wanted);
  if (involvesGpu(analysis)) fitToStack(facts, analysis);
  else for (const fact of GPU_FACTS) facts.delete(fact);
  return FACTS.filter((fact) => facts.has(fact));
}

/** The facts that could help, whether the reporter gave them or not. */
export function relevantFacts(analysis: Analysis): Fact[] {
  const [root] = analysis.failures;
  const facts = new Set(FACTS);
  const drop = (...dropped: Fact[]): void => dropped.forEach((fact) => facts.delete(fact));
  if (!root) {
    if (involvesGpu(analysis) || !hasSource(analysis.documents)) drop('compiler');
    return fittedToStack(facts, analysis);
  }

  const listed = root.signature?.ask;
  // A line beside the root cause may be the one that says why, such as "this GPU is not supported".
  const isExplained = analysis.failures.some(
    ({ kind, signature }) => kind === root.kind && signature?.ask?.length === 0,
  );
  if (isExplained || lacksOtherVendorsLibrary(root, analysis)) return [];
  if (!BUILD_KINDS.includes(root.kind)) drop('compiler');
  // Nothing has run yet, so only a GPU compiler's own version matters.
  else drop(...GPU_FACTS.filter((fact) => !listed?.includes(fact)));
  if (isUnrelatedToGpuVersions(root)) drop('driver', 'runtime');
  // Whatever is run fails alike while the driver is down.
  if (root.kind === 'driver' && !listed?.includes('reproducer')) drop('reproducer');
  return fittedToStack(facts, analysis);
}
