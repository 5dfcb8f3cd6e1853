import type { LogDocument } from '../logs/document.js';
import { about, inUse, mentionsOf, type Mention } from './mentions.js';
import { findInReport } from './passage.js';
import { Trust } from './subjects.js';
import { releaseOf } from './versions.js';

const NVCC_VERSION =
  /(?:compilation tools, release|cuda compiler identification is nvidia|cuda runtime version:) (\d{1,2}\.\d)/;
const NVCC_PATH = /cuda[-/\\]{1,2}v?(\d{1,2}\.\d)[\w./\\-]{0,60}(?:nvcc|host_config\.h)/;

/** A diagnosis must not rest on a guess, so equally good sources have to agree on the release. */
function undisputed(mentions: Mention[]): string | null {
  const best = inUse(mentions);
  if (!best || best.stance === 'doubtful') return null;
  const release = releaseOf(best.version);
  const isRival = (other: Mention): boolean =>
    other.trust >= best.trust &&
    other.stance === best.stance &&
    other.version.includes('.') &&
    releaseOf(other.version) !== release;
  return release.includes('.') && (best.corrects || !mentions.some(isRival)) ? release : null;
}

const cudaMentions = (documents: LogDocument[]): Mention[] =>
  about(mentionsOf(documents), ['cuda'], ['cuda']);

/** The CUDA release that the failing program was built with. A wheel brings its own, whatever is installed. */
export function buildToolkit(documents: LogDocument[]): string | null {
  const mentions = cudaMentions(documents);
  const [, major, minor] = findInReport(documents, /torch[^\n]{0,30}\+cu(1\d)(\d)\b/) ?? [];
  const isLoadedKnown = mentions.some((mention) => mention.trust === Trust.loaded);
  return major && !isLoadedKnown ? `${major}.${minor}` : undisputed(mentions);
}

/** The CUDA release of the nvcc that ran, which is never a wheel's. */
export function compilerToolkit(documents: LogDocument[]): string | null {
  const printed = findInReport(documents, NVCC_PATH) ?? findInReport(documents, NVCC_VERSION);
  return (
    printed?.[1] ?? undisputed(cudaMentions(documents).filter((mention) => mention.trust === Trust.statement))
  );
}
