import type { LogDocument } from '../logs/document.js';
import { about, inUse, statedVersionsIn, type StatedVersion } from './stated-versions.js';
import { findInReport, matchesOf, passagesOf } from './passage.js';
import { Trust } from './subjects.js';
import { releaseOf } from './versions.js';

const NVCC_VERSION =
  /(?:compilation tools, release|cuda compiler identification is nvidia|cuda runtime version:) (\d{1,2}\.\d)/;
const NVCC_PATH = /cuda[-/\\]{1,2}v?(\d{1,2}\.\d)[\w./\\-]{0,60}(?:nvcc|host_config\.h)/;
/** In a wheel's version, in the address of its index, or as `collect_env` prints it. */
const WHEEL_ROCM = /(?:\d\+rocm|\/whl\/(?:nightly\/)?rocm|rocm used to build pytorch: )(\d{1,2}\.\d{1,2})/g;

/** The release in use, or null if equally reliable statements disagree. A diagnosis must not rest on a guess. */
function undisputed(statements: StatedVersion[]): string | null {
  const best = inUse(statements);
  if (!best || best.stance === 'doubtful') return null;
  const release = releaseOf(best.version);
  const isRival = (other: StatedVersion): boolean =>
    other.trust >= best.trust &&
    other.stance === best.stance &&
    other.version.includes('.') &&
    releaseOf(other.version) !== release;
  return release.includes('.') && (best.corrects || !statements.some(isRival)) ? release : null;
}

const cudaVersions = (documents: LogDocument[]): StatedVersion[] =>
  about(statedVersionsIn(documents), ['cuda'], ['cuda']);

/** The CUDA release that the failing program was built with. A wheel brings its own, whatever is installed. */
export function buildToolkit(documents: LogDocument[]): string | null {
  const statements = cudaVersions(documents);
  const [, major, minor] = findInReport(documents, /torch[^\n]{0,30}\+cu(1\d)(\d)\b/) ?? [];
  const isLoadedKnown = statements.some((statement) => statement.trust === Trust.loaded);
  return major && !isLoadedKnown ? `${major}.${minor}` : undisputed(statements);
}

/** The CUDA release of the nvcc that ran, which is never a wheel's. */
export function compilerToolkit(documents: LogDocument[]): string | null {
  const printed = findInReport(documents, NVCC_PATH) ?? findInReport(documents, NVCC_VERSION);
  return (
    printed?.[1] ??
    undisputed(cudaVersions(documents).filter((statement) => statement.trust === Trust.statement))
  );
}

/** The ROCm release that the failing program loads. PyTorch's wheels bring their own, so the system's says nothing. */
export function buildRocm(documents: LogDocument[]): { release: string; isWheel: boolean } | null {
  const isWheel = findInReport(documents, /torch/) !== null;
  const release = isWheel
    ? wheelRocm(documents)
    : undisputed(about(statedVersionsIn(documents), ['rocm'], ['rocm']));
  return release ? { release, isWheel } : null;
}

function wheelRocm(documents: LogDocument[]): string | null {
  const named = passagesOf(documents).flatMap(({ lower }) => matchesOf(WHEEL_ROCM, lower));
  const [release = null, ...rivals] = new Set(named.map((match) => match[1]));
  return rivals.length === 0 ? release : null;
}
