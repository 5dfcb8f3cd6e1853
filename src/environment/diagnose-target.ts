import { toolkitsFor } from './cuda-releases.js';
import type { Diagnosis, Environment, Evidence } from './environment.js';
import { sightingsOf } from './hardware.js';
import { findInReport } from './passage.js';
import { buildToolkit, compilerToolkit } from './toolkit.js';
import { compareVersions } from './versions.js';

const PYTORCH_DEVICE = /with cuda capability sm_(\d{2,3}) is not compatible/;
const PYTORCH_TARGETS = /supports cuda capabilities((?: (?:sm|compute)_\d{2,3}[af]?){1,24})/;
const REJECTED_TARGET = /'(?:compute|sm)_(\d{2,3}[af]?)'/;
const ROCM_TARGETS =
  /(?:gpu_targets|pytorch_rocm_arch)(?::string)?[=:] ?["']?((?:gfx[\da-f]{3,4}[;, ]{0,2}){1,24})(?![\w-])/;

function theGpu({ gpu }: Environment): string {
  return gpu ? `The ${gpu}` : 'This GPU';
}

/** With several kinds of GPU in the report, we cannot tell which one failed. */
function hasOneKindOfGpu({ documents, environment }: Evidence): boolean {
  const { gpu, vendor } = environment;
  return sightingsOf(documents).every(
    ({ name, weight, vendor: maker }) =>
      maker !== vendor || weight <= 1 || !gpu || name.startsWith(gpu) || gpu.startsWith(name),
  );
}

/** Machine code runs on later GPUs of the same major version, and PTX on all later ones. */
function covers(target: string, capability: number): boolean {
  const built = Number(/\d+/.exec(target)?.[0]);
  if (target.endsWith('a')) return built === capability;
  return (
    built <= capability &&
    (target.startsWith('compute') || Math.floor(built / 10) === Math.floor(capability / 10))
  );
}

export function gpuOutsideBuild({ documents }: Evidence): Diagnosis | null {
  const device = findInReport(documents, PYTORCH_DEVICE)?.[1];
  const targets = findInReport(documents, PYTORCH_TARGETS)?.[1]?.trim().split(' ');
  if (!device || !targets || targets.some((target) => covers(target, Number(device)))) return null;
  const built = targets.filter((target) => target.startsWith('sm_'));
  if (built.length === 0) return null;
  const isNewer = built.every((target) => parseInt(target.slice(3)) < Number(device));
  const first = toolkitsFor(device)?.first;
  const remedy =
    isNewer && first
      ? `A build for CUDA ${first} or newer can include it.`
      : `It needs a build that includes sm_${device}.`;
  return {
    id: 'gpu-outside-build',
    text: `This GPU is sm_${device}, and this PyTorch build has code only for ${built.join(', ')}. ${remedy}`,
  };
}

function outsideToolkit(
  subject: string,
  target: string,
  toolkit: string | null,
  remedyForOld: string,
): Diagnosis | null {
  const range = toolkitsFor(target);
  if (!range || !toolkit) return null;
  if (compareVersions(toolkit, range.first) < 0) {
    return {
      id: 'gpu-newer-than-toolkit',
      text: `${subject} needs CUDA ${range.first} or newer, and this build uses ${toolkit}.`,
    };
  }
  if (!range.last || compareVersions(toolkit, range.last) <= 0) return null;
  return {
    id: 'gpu-older-than-toolkit',
    text: `${subject} is supported up to CUDA ${range.last}, and this build uses ${toolkit}.${remedyForOld}`,
  };
}

export function gpuOutsideToolkit(evidence: Evidence): Diagnosis | null {
  const { environment, documents } = evidence;
  const target = /^sm_(\d+)$/.exec(environment.architecture ?? '')?.[1];
  if (!target || !hasOneKindOfGpu(evidence)) return null;
  const toolkit = buildToolkit(documents);
  const diagnosis = outsideToolkit(`${theGpu(environment)} (sm_${target})`, target, toolkit, '');
  // An sm_89 GPU runs sm_80 code, so a toolkit that knows the major version is no explanation.
  const firstOfMajor = toolkitsFor(`${target.slice(0, -1)}0`)?.first;
  const hasOlderCode = toolkit && firstOfMajor && compareVersions(toolkit, firstOfMajor) >= 0;
  return diagnosis?.id === 'gpu-newer-than-toolkit' && hasOlderCode ? null : diagnosis;
}

export function targetOutsideToolkit({ message, documents }: Evidence): Diagnosis | null {
  const target = REJECTED_TARGET.exec(message)?.[1];
  if (!target) return null;
  return outsideToolkit(
    `Compiling for sm_${target}`,
    target,
    compilerToolkit(documents),
    ' Remove that target, or use an older toolkit.',
  );
}

export function gpuOutsideRocmBuild(evidence: Evidence): Diagnosis | null {
  const { environment, documents } = evidence;
  const { architecture } = environment;
  if (!architecture?.startsWith('gfx') || !hasOneKindOfGpu(evidence)) return null;
  // The override makes the GPU pass for another, and a second list may be the one that was used.
  if (findInReport(documents, /hsa_override_gfx_version/)) return null;
  const targets = findInReport(documents, ROCM_TARGETS)?.[1]?.match(/gfx[\da-f]+/g);
  if (
    !targets ||
    findInReport(documents, new RegExp(`(?:targets|arch)(?::string)?[=:][^\\n]{0,200}${architecture}`))
  )
    return null;
  return {
    id: 'gpu-outside-build',
    text: `${theGpu(environment)} is ${architecture}, and this build has code only for ${targets.join(', ')}. Add ${architecture} to its targets.`,
  };
}
