import type { LogDocument } from '../logs/document.js';
import { VENDORS, type Vendor } from '../logs/vocabulary.js';
import { gpuInUse, speaksOfGpus } from './hardware.js';
import { lineAfter, lineBefore, matchesOf, passagesOf } from './passage.js';
import { stanceAt } from './stance.js';

/** Words that point to a vendor without naming a product. */
interface Clue {
  vendor: Vendor;
  weight: number;
  pattern: RegExp;
}

/** Other vendors' stacks print CUDA's and HIP's names, so an error's spelling counts for less than a stack. */
const Weight = { borrowedName: 1, errorSpelling: 2.5, stack: 3, device: 4 };

const CLUES: Clue[] = [
  {
    vendor: 'nvidia',
    weight: Weight.device,
    pattern:
      /nvidia-smi \d|geforce|\bnvrm\b|\bnvidia (?:gpu|card|graphics|driver|corporation)|\bjetson\b|\btegra\b|\bnouveau\b/g,
  },
  {
    vendor: 'nvidia',
    weight: Weight.stack - 1,
    pattern:
      /nvidia|\bnvcc\b|\bptxas\b|\bnv(?:ml|rtc|link|ptx|jitlink)|tensorrt|\bsm_\d\d|\+cu1\d\d|libcu(?:da|dart|dnn|blas)\b/g,
  },
  {
    vendor: 'nvidia',
    weight: Weight.borrowedName,
    pattern: /(?<![a-z])(?:cuda|cudnn|cublas|cusolver|cufft|cusparse|nccl|cupy|libdevice)/g,
  },
  {
    vendor: 'amd',
    weight: Weight.device,
    pattern:
      /(?<!(?:with|w\/) )radeon(?!\.com|opencompute)|\bamd (?:i?gpu|card|graphics card|instinct)|\bradv\b|\bzluda\b|\bgfx(?:[6-9]\d[\da-f]|1[0-3]\d\d)\b|\bnavi ?[1-4]\d\b|\b[rc]dna ?\d\b|adrenalin|strix halo|steam deck/g,
  },
  {
    vendor: 'amd',
    weight: Weight.stack,
    pattern:
      /(?<![a-z])(?:rocm|amdgpu|amdgcn|amdhip|amdkfd|amdvlk|rocblas|miopen|rccl|hsa_status|hsa_override|hipblas|hipify|rocminfo)|\/dev\/kfd/g,
  },
  { vendor: 'amd', weight: Weight.borrowedName, pattern: /\bhip(?:cc|rtc|error|malloc)?\b/g },
  {
    vendor: 'intel',
    weight: Weight.device,
    pattern:
      /\bintel (?:arc\b|[id]?gpu|data center gpu|graphics \[0x|xe\b)|\bchipstar\b|\bchip-spv\b|\bchip error\b|ponte vecchio|battlemage|libigdrcl|libze_intel_gpu|\b(?:whose|my|the|sole) gpu is (?:an )?intel/g,
  },
  {
    vendor: 'intel',
    weight: Weight.stack,
    pattern:
      /level[ _-]zero|\bze_result|\bocloc\b|\bigc\b|\+xpu|torch\.xpu|\bxpu(?::\d|-smi| device| out of)|\bipex\b|intel[_-]extension[_-]for|intel[_-](?:opencl|gpu)|compute-runtime|\bdrm_neo|\bdpnp\b|\bdpctl\b/g,
  },
  {
    vendor: 'intel',
    weight: Weight.borrowedName,
    pattern: /\bi915\b|\bintel (?:u?hd |iris )?graphics|\bmesa intel/g,
  },
  {
    vendor: 'apple',
    weight: Weight.stack,
    pattern:
      /\bmoltenvk\b|\bmps(?: backend| device|ndarray|graph|:0)|ggml_metal|\bmtl(?:device|library|commandbuffer|compiler)|\bagx(?:metal|g\d)|\bkiogpu|\bmetal (?:backend|device|api|shader|gpu|performance|compiler)|backend: metal|\bapple gpu|\bmlx\b/g,
  },
  {
    vendor: 'other',
    weight: Weight.device,
    pattern:
      /\badreno\b|\bmali(?: gpu|-[gt])|\bpowervr\b|\bvideocore\b|\bv3dv?\b|\bpanfrost\b|\bmoore threads\b|\bmusa error|\bxclipse\b|\bvivante\b/g,
  },
];

/** Any clue holds one of these, and most reports hold none. */
const ANY_CLUE = new RegExp(CLUES.map((clue) => clue.pattern.source).join('|'));
/** The rest of `ROCM used to build PyTorch: N/A` and of `USE_CUDA=OFF`. */
const NOT_PRESENT =
  /^[\w ()/-]{0,44}[:=] ?(?:n\/?a\b|none|false|off\b|no\b|0$|could not collect|not (?:applicable|installed|found|available|used)|_?no response|$)/;
const DENIED =
  /\b(?:no|without|non|not an?|not using|not have(?: an?y?)?|n't have(?: an?y?)?|unlike|like|etc)[ -]$|\(amd, $/;

function counts(lower: string, match: RegExpExecArray): boolean {
  const end = match.index + match[0].length;
  if (NOT_PRESENT.test(lineAfter(lower, end, 70)) || DENIED.test(lineBefore(lower, match.index, 20)))
    return false;
  return stanceAt(lower, match.index, end) !== 'works';
}

/** The vendor of the GPU that the report is about. Hardware outranks software, which outranks the error's spelling. */
export function readVendor(documents: LogDocument[], errorVendor: Vendor | null): Vendor | null {
  const texts = passagesOf(documents)
    .map((passage) => passage.lower)
    .filter((lower) => ANY_CLUE.test(lower));
  const isPresent = ({ pattern }: Clue): boolean =>
    texts.some((lower) =>
      matchesOf(pattern, lower)
        .slice(0, 16)
        .some((match) => counts(lower, match)),
    );

  let best: Vendor | null = null;
  let bestScore = 0;
  for (const vendor of VENDORS) {
    const clue = CLUES.find((candidate) => candidate.vendor === vendor && isPresent(candidate))?.weight ?? 0;
    const hardware = gpuInUse(documents, vendor)?.weight ?? 0;
    const spelling = vendor === errorVendor ? Weight.errorSpelling : 0;
    // The error's own words are a clue too, and must not count twice.
    const software = clue > Weight.borrowedName ? clue + spelling : Math.max(clue, spelling);
    const isOnlyAProcessor = hardware <= 1 && software === 0 && !speaksOfGpus(documents);
    const score = isOnlyAProcessor ? 0 : hardware + software;
    if (score > bestScore) [best, bestScore] = [vendor, score];
  }
  return best;
}
