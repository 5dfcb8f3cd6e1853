import {
  newestCudaFor,
  CUDA_RELEASES,
  cudaRelease,
  floorBranch,
  isOlderThanBranch,
  type CudaRelease,
} from './cuda-releases.js';
import type { Diagnosis, DiagnosisInput } from './environment.js';
import { about, inUse, statedVersionsIn } from './stated-versions.js';
import { findInReport } from './passage.js';
import { buildToolkit } from './toolkit.js';
import { compareVersions, majorOf } from './versions.js';

const PTX_MISMATCH = /unsupported \.version (\d\.\d); current version is '(\d\.\d)'/;
const IMAGE_REQUIREMENT = /unsatisfied condition: cuda>=(\d\d\.\d)/;
/** These lift or replace the driver's ceiling, so the table does not apply. */
const OUTSIDE_THE_TABLE = /cuda-compat|cuda[\d.-]{0,6}\/compat|forward compatibility mode|jetson|\btegra/;

/** The newest CUDA that the driver supports, and a phrase that says so. A value in the report wins over the table. */
function readCeiling({
  environment,
  documents,
}: DiagnosisInput): { release: CudaRelease; words: string } | null {
  if (environment.vendor !== 'nvidia' || findInReport(documents, OUTSIDE_THE_TABLE)) return null;
  const printed = inUse(about(statedVersionsIn(documents), ['cudaCeiling']));
  const { driver } = environment;
  const release = printed ? cudaRelease(printed.version) : driver ? newestCudaFor(driver) : null;
  return (
    release && {
      release,
      words: `${driver ? `Driver ${driver}` : 'This driver'} supports CUDA up to ${release.cuda}`,
    }
  );
}

export function ptxTooNewForDriver(input: DiagnosisInput): Diagnosis | null {
  const ceiling = readCeiling(input);
  const build = cudaRelease(buildToolkit(input.documents));
  // A release whose PTX we do not know writes at least that of the one before it.
  const written = build && CUDA_RELEASES.findLast(({ branch, ptx }) => ptx && branch <= build.branch)?.ptx;
  if (!build || !written || !ceiling?.release.ptx) return null;
  if (compareVersions(written, ceiling.release.ptx) <= 0) return null;
  return {
    id: 'ptx-newer-than-driver',
    text: `${ceiling.words}, and this build uses ${build.cuda}. A driver from branch ${build.branch} or newer should load it.`,
  };
}

export function driverTooOld(input: DiagnosisInput): Diagnosis | null {
  const { driver, vendor } = input.environment;
  const build = cudaRelease(buildToolkit(input.documents));
  if (!build || vendor !== 'nvidia' || findInReport(input.documents, OUTSIDE_THE_TABLE)) return null;
  const floor = floorBranch(build);
  const remedy = `A driver from branch ${build.branch} or newer should run it.`;
  const ceiling = readCeiling(input);
  if (!ceiling) {
    if (!driver || !isOlderThanBranch(driver, floor)) return null;
    return {
      id: 'driver-too-old',
      text: `Driver ${driver} is too old for CUDA ${build.cuda}, which this build uses. ${remedy}`,
    };
  }
  // Within one major version from 11 on, an older driver runs a newer toolkit's machine code.
  const isCovered = majorOf(build.cuda) >= 11 && majorOf(ceiling.release.cuda) >= majorOf(build.cuda);
  if (isCovered || compareVersions(build.cuda, ceiling.release.cuda) <= 0) return null;
  return { id: 'driver-too-old', text: `${ceiling.words}, and this build uses ${build.cuda}. ${remedy}` };
}

export function driverTooOldForImage(input: DiagnosisInput): Diagnosis | null {
  const image = cudaRelease(IMAGE_REQUIREMENT.exec(input.message)?.[1] ?? null);
  const ceiling = image && readCeiling(input);
  if (!image || !ceiling || image.branch <= ceiling.release.branch) return null;
  return {
    id: 'driver-too-old',
    text: `${ceiling.words}, and this image asks for ${image.cuda}. A driver from branch ${image.branch} or newer should start it.`,
  };
}

export function ptxTooNewForAssembler({ message, documents }: DiagnosisInput): Diagnosis | null {
  const [, wanted, current] = PTX_MISMATCH.exec(message) ?? findInReport(documents, PTX_MISMATCH) ?? [];
  const needed = CUDA_RELEASES.find((release) => release.ptx === wanted);
  const present = CUDA_RELEASES.filter((release) => release.ptx === current);
  if (!needed || !present[0] || needed.branch <= present[0].branch) return null;
  const from = present.map((release) => release.cuda).join(' or ');
  return {
    id: 'ptx-newer-than-assembler',
    text: `The code is PTX ${needed.ptx}, which came with CUDA ${needed.cuda}, and the assembler that read it is from CUDA ${from}. A \`ptxas\` or driver for CUDA ${needed.cuda} or newer should accept it.`,
  };
}
