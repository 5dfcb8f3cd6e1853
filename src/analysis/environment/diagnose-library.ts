import { isIntegrated, reporterSays, soleArchitecture, theGpu } from './diagnose-facts.js';
import type { Diagnosis, DiagnosisInput } from './environment.js';
import { gpusNamedIn } from './hardware.js';
import { findInReport } from './passage.js';
import { about, statedVersionsIn } from './stated-versions.js';
import { SUBJECTS } from './subjects.js';
import { buildRocm, buildToolkit } from './toolkit.js';
import { majorOf } from './versions.js';

/** The libraries whose file name has the toolkit's major version. cuFFT, cuDNN and rocBLAS have their own numbering. */
const CUDA_LIBRARY = /\b(?:lib)?(?:cudart|cublas|cublaslt|nvrtc|nvjitlink)(?:\.so\.|64_)(9|1\d)/;
const ROCM_LIBRARY = /\blibamdhip64\.so\.([4-9])\b/;
/** An error that stopped the program. Programs for several vendors log a missing CUDA and go on. */
const FATAL = /^\w{0,20}error: |error while loading shared libraries/;
const USES_NVIDIA_TOO = /zluda|nvidia-smi|geforce/;

function otherMajor(
  subject: 'cuda' | 'rocm',
  needed: number,
  installed: string | null | undefined,
  { documents }: DiagnosisInput,
): Diagnosis | null {
  // With the needed version anywhere in the report, the library may only be off the search path.
  const isNamed = about(statedVersionsIn(documents), [subject]).some(
    ({ version }) => majorOf(version) === needed,
  );
  if (!installed || isNamed || majorOf(installed) === needed) return null;
  const { name } = SUBJECTS[subject];
  return {
    id: 'built-for-other-toolkit',
    text: `The missing library belongs to ${name} ${needed}, and this report has ${name} ${installed}. One major version cannot stand in for another: the package that loads it needs a build for ${name} ${majorOf(installed)}, or ${name} ${needed}'s libraries.`,
  };
}

export function libraryOfOtherCuda(input: DiagnosisInput): Diagnosis | null {
  const needed = CUDA_LIBRARY.exec(input.message)?.[1];
  if (!needed || input.environment.vendor !== 'nvidia') return null;
  // pip's packages of that version: nvidia-cublas-cu12.
  if (findInReport(input.documents, new RegExp(`nvidia[\\w-]{1,30}cu${needed}\\b`))) return null;
  return otherMajor('cuda', Number(needed), buildToolkit(input.documents), input);
}

export function libraryOfOtherRocm(input: DiagnosisInput): Diagnosis | null {
  const needed = ROCM_LIBRARY.exec(input.message)?.[1];
  return needed ? otherMajor('rocm', Number(needed), buildRocm(input.documents)?.release, input) : null;
}

export function cudaBuildOnAmd(input: DiagnosisInput): Diagnosis | null {
  const { message, environment, documents } = input;
  const target = environment.gpu ? soleArchitecture(input) : null;
  // A laptop with integrated Radeon graphics may well have an NVIDIA GPU too.
  if (!target?.startsWith('gfx') || isIntegrated(target) || !FATAL.test(message)) return null;
  if (gpusNamedIn(documents).some(({ vendor }) => vendor === 'nvidia')) return null;
  if (findInReport(documents, USES_NVIDIA_TOO) || reporterSays(documents, /cuda|nvidia/, /rocm|amd/))
    return null;
  return {
    id: 'built-for-other-vendor',
    text: `${theGpu(environment)} is an AMD GPU, and the package that fails here is a build for NVIDIA's CUDA. It needs that package's ROCm build, if there is one; installing CUDA will not help.`,
  };
}
