import type { LogDocument } from '../logs/document.js';
import { VENDORS, type Vendor } from '../logs/vocabulary.js';
import { everyOf } from './any-of.js';
import { gpuInUse, gpusNamedIn, speaksOfGpus } from './hardware.js';
import { isInInventory, isInAddress, isInPathOrFrame } from './incidental.js';
import { lineAfter, lineBefore, matchesOf, passagesOf, type Passage } from './passage.js';
import { stanceAt } from './stance.js';

/** Words that point to a vendor without naming a product, from the surest to the weakest. */
interface VendorPatterns {
  /** A GPU of this vendor is in the machine. */
  device: RegExp;
  /** The vendor's own software is in use. */
  stack?: RegExp;
  /** Names that other vendors' stacks print too, or that may mean a processor. They count in a report on GPUs. */
  hint?: RegExp;
}

const r = String.raw;
/** A form whose GPU field holds the maker alone. */
const inGpuField = (maker: string): string => r`\bgpus?: ${maker}(?=\n|$)`;

const VENDOR_PATTERNS: Record<Vendor, VendorPatterns> = {
  nvidia: {
    device: everyOf(
      r`nvidia-smi \d|geforce|\bnvrm\b|\bjetson\b|\btegra\b|\bnouveau\b`,
      'nvlddmkm|nvoglv|nvwgf2um|nvd3dum',
      inGpuField('nvidia'),
      r`nvidia(?<!you have an nvidia) (?:gpu|card|graphics)\b`,
    ),
    stack: everyOf(
      r`nvidia|\bnvcc\b|\bptxas\b|\bnv(?:ml|rtc|link|ptx|jitlink)|tensorrt`,
      r`\bsm_\d\d|\+cu1\d\d|libcu(?:da|dart|dnn|blas)\b`,
    ),
    hint: everyOf('cuda(?<![a-z]cuda)|cudnn|cublas|cusolver|cufft|cusparse|nccl|cupy|libdevice'),
  },
  amd: {
    device: everyOf(
      r`radeon(?<!(?:with|w/) radeon)(?!\.com|opencompute)|\bamd (?:(?:\w{5} )?apu|i?gpu|card|graphics card|instinct)`,
      inGpuField('amd'),
      r`\bradv\b|\bzluda\b|adrenalin|strix halo|steam deck`,
      r`atio6axx|atidxx|amdxc64|amdkmdag|\bamd (?:tonga|fiji|hawaii|iceland|polaris|ellesmere|vega|raven|renoir)`,
      r`\bgfx(?:[6-9]\d[\da-f]|1[0-3]\d\d)\b|\bnavi ?[1-4]\d\b|\b[rc]dna ?\d\b`,
    ),
    stack: everyOf(
      r`rocm(?<![a-z]rocm|cuda/rocm)(?!_v\d)|amdgpu|amdgcn|amdhip|amdkfd|amdvlk|rocblas|miopen|\brccl|hipblas|hipify`,
      'hsa_status|hsa_override_gfx_version=|/dev/kfd',
    ),
    hint: everyOf(
      r`\bhip(?:cc|rtc|error|malloc)?\b|\bamd (?:driver|hardware|opencl|vulkan)|\bon (?:an? |my )?amd\b(?! (?:cpu|ryzen|epyc|threadripper|processor|zen|fx))|vendor:? (?:amd|advanced micro)`,
    ),
  },
  intel: {
    device: everyOf(
      r`\bintel (?:arc\b|[id]?gpu|integrated|data center gpu|graphics \[0x|xe\b)|gpu is (?:an )?intel`,
      inGpuField('intel'),
      r`ponte vecchio|battlemage|libigdrcl|libze_intel_gpu|\bchipstar\b|\bchip-spv\b|\bchip error\b`,
      r`\bigd(?:10iumd|12umd|umdim|kmd)|\bigvk64|\big\d{1,2}icd|igxelpicd`,
    ),
    stack: everyOf(
      r`level[ _-]zero|\bze_result|\bocloc\b|\bigc\b|compute-runtime|\bdrm_neo|intel[_-](?:opencl|gpu)`,
      r`\+xpu|torch\.xpu|\bxpu(?::\d|-smi| device| out of)|\bipex\b|intel[_-]extension[_-]for|\bdpnp\b|\bdpctl\b`,
    ),
    hint: everyOf(
      r`\bi915\b|\bintel (?:(?:u?hd |iris )?graphics|driver)|mesa intel|oneapi|\bicpx\b|\blake igpu|gpu: intel|igpu[^\n]{0,20}core ultra|core ultra[^\n]{0,20}igpu`,
    ),
  },
  apple: {
    device: everyOf(r`\bagx(?:metal|g\d)|\bkiogpu|\bapple gpu`, inGpuField('apple')),
    stack: everyOf(
      r`moltenvk|ggml_metal|\bmlx\b|\bmps(?: backend| device|ndarray|graph|core|:0)|\bmtl(?:device|library|command|compiler)`,
      r`\bmetal(?<!bare.metal) (?:backend|device|api|shader|gpu|performance|compiler)|backends?: metal`,
    ),
    hint: everyOf(r`\bmetal(?<!bare.metal)\b|apple silicon`),
  },
  other: {
    device: everyOf(
      r`\badreno\b|\bmali(?: gpu|-[gt])|powervr|videocore|\bv3dv\b|\bv3d \d|panfrost|xclipse|vivante`,
      'moore threads|musa error',
    ),
  },
};

/** Other vendors' stacks print CUDA's and HIP's errors, and NVIDIA's names are in every framework's messages. */
const Weight = {
  processor: 0.2,
  nvidiaHint: 0.5,
  hint: 1,
  title: 2,
  nvidiaStack: 2,
  errorSpelling: 2.5,
  stack: 3,
  device: 5,
};

const MOST_CLUES = 40;
/** Most reports hold no clue, which one scan settles. It runs faster without the word boundaries. */
const ANY_CLUE = new RegExp(
  Object.values(VENDOR_PATTERNS)
    .flatMap(({ device, stack, hint }) => [device, stack, hint].flatMap((clue) => clue?.source ?? []))
    .join('|')
    .replaceAll('\\b', ''),
);
/** Only AMD's own GPUs fail this way, whatever other card is in the machine. HIP's errors prove no such thing. */
const AMD_KERNEL_INTERFACE = /rock module is not|open \/dev\/kfd|hsa_status_error/g;
/** The rest of `ROCM used to build PyTorch: N/A` and of `USE_CUDA=OFF`. */
const NOT_PRESENT =
  /^[\w ()/-]{0,44}[:=] ?(?:n\/?a\b|none|false|off\b|no\b|0$|(?<== )0\b(?!\.)|could not collect|not (?:applicable|installed|found|available|used)|_?no response|$)/;
const DENIED =
  /(?:\b(?:no|without|non|not an?|not using|unlike|like)|(?:not|n't|used to) have(?: an?y?)?|there (?:was|has been) an?)[ -]$|\(amd, $/;

function counts(lower: string, match: RegExpExecArray): boolean {
  const end = match.index + match[0].length;
  if (NOT_PRESENT.test(lineAfter(lower, end, 70)) || DENIED.test(lineBefore(lower, match.index, 20)))
    return false;
  if (isInInventory(lower, match.index, end) || isInAddress(lower, match.index)) return false;
  return stanceAt(lower, match.index, end) !== 'works';
}

function countsAsHint(lower: string, match: RegExpExecArray): boolean {
  return counts(lower, match) && !isInPathOrFrame(lower, match.index, match.index + match[0].length);
}

const isLinked = (lower: string, match: RegExpExecArray): boolean => isInAddress(lower, match.index);

function holds(passages: Passage[], clue: RegExp | undefined, isValid = counts): boolean {
  return (
    clue !== undefined &&
    passages.some(({ lower }) => matchesOf(clue, lower, MOST_CLUES).some((match) => isValid(lower, match)))
  );
}

/** The vendor of the GPU that the report is about. Hardware outranks software, which outranks the error's spelling. */
export function readVendor(documents: LogDocument[], errorVendor: Vendor | null): Vendor | null {
  const passages = passagesOf(documents).filter(({ lower }) => ANY_CLUE.test(lower));
  if (passages.length === 0 && gpusNamedIn(documents).length === 0) return errorVendor;
  const title = passages.filter(({ source }) => source === 'title');

  const scoreOf = (vendor: Vendor): number => {
    const { device, stack, hint } = VENDOR_PATTERNS[vendor];
    const hardware = Math.max(
      gpuInUse(documents, vendor)?.weight ?? 0,
      holds(passages, device) ? Weight.device : 0,
      vendor === 'amd' && errorVendor === 'amd' && holds(passages, AMD_KERNEL_INTERFACE) ? Weight.device : 0,
    );
    const ownStack = holds(passages, stack) ? (vendor === 'nvidia' ? Weight.nvidiaStack : Weight.stack) : 0;
    const software = ownStack + (vendor === errorVendor ? Weight.errorSpelling : 0);
    if (hardware <= 1 && software === 0) {
      if (!speaksOfGpus(documents)) return 0;
      if (holds(passages, hint, countsAsHint)) return vendor === 'nvidia' ? Weight.nvidiaHint : Weight.hint;
      // A link to a vendor's project names no GPU, but it says whose "CUDA" is meant.
      if (
        vendor !== 'nvidia' &&
        holds(passages, stack, isLinked) &&
        holds(passages, VENDOR_PATTERNS.nvidia.hint, countsAsHint)
      )
        return Weight.hint;
      return hardware > 0 ? Weight.processor : 0;
    }
    const isInTitle = holds(title, device) || (vendor !== 'nvidia' && holds(title, stack));
    return hardware + software + (isInTitle ? Weight.title : 0);
  };

  const [best] = VENDORS.map((vendor) => ({ vendor, score: scoreOf(vendor) })).sort(
    (a, b) => b.score - a.score,
  );
  return best && best.score > 0 ? best.vendor : null;
}
