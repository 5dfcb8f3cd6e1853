import { Trust, type Subject } from './subjects.js';
import { releaseOf } from './versions.js';

/** One way in which a version is printed or told. Patterns see lower-case text with single spaces. */
export interface VersionRule {
  /** The version belongs to the first of these that accepts its shape. */
  subjects: Subject[];
  trust: Trust;
  /** Group 1 is the version, and ends the match. */
  pattern: RegExp;
  convert?: (found: string) => string;
}

/** Rules that are tried only on a text that holds one of the `words`. */
interface RuleGroup {
  words: string[];
  rules: VersionRule[];
}

const r = String.raw;
const NOT_A_QUANTITY = r`(?!\d|\.\d| ?(?:[kmg]i?b|[mg]hz|ms|bits?|gpus?|times|cores|devices?|errors?)\b|%|:\d\d)`;
export const VERSION = r`(\d{1,4}(?:\.\d{1,8}){0,4})${NOT_A_QUANTITY}`;
const DOTTED = r`(\d{1,4}(?:\.\d{1,8}){1,4})${NOT_A_QUANTITY}`;
const FILLER = r`versions?|vers[ií][oó]n|versão|versione|ver\.?|v\.?|release|toolkit|sdk|runtime|stack|installed|used|using|currently|now|number|is|was|are|ist|est|es|at|to|from|in use|i use|i have|i'm using|i am using|on my \w{2,8}|\(if \w{1,12}\)|\([^()\d\n]{3,40}\):`;
/** What may stand between a name and its version. Letters outside ASCII stand for "version is" in other scripts. */
const GAP = r`(?:[ :=|()\[\]"'@_~-]|${FILLER}|[^\x00-\x7f]|(?<=:|version|: )\n(?!\d\. )){0,16}?`;
const NOT_IN_PATH = r`(?<![/\\][\w.+-]{0,40})(?<![a-z])`;

function rule(
  subjects: Subject | Subject[],
  trust: Trust,
  source: string,
  convert?: (found: string) => string,
): VersionRule {
  return { subjects: [subjects].flat(), trust, pattern: new RegExp(source, 'g'), convert };
}

/** "NAME 1.2", "NAME version is 1.2", "NAME: v1.2" and their like. */
function told(subjects: Subject | Subject[], names: string, trust: Trust = Trust.statement): VersionRule {
  return rule(subjects, trust, `(?=${names})${NOT_IN_PATH}(?:${names})${GAP}${VERSION}`);
}

/** "1.2 NAME", as in "the 535 driver". */
function toldBackwards(subjects: Subject | Subject[], names: string): VersionRule {
  return rule(
    subjects,
    Trust.listing,
    r`(?:\b(?:the|with|on|using|to|latest|nvidia|installed|have) |\()v?${VERSION}(?= (?:version of )?(?:${names})\b)`,
  );
}

/** `cu121` and `cu92`. */
const wheelTag = (digits: string): string => `${digits.slice(0, -1)}.${digits.slice(-1)}`;
/** `11070` is 11.7. */
const cudaInteger = (digits: string): string =>
  `${Math.floor(Number(digits) / 1000)}.${Math.floor((Number(digits) % 1000) / 10)}`;
const dashed = (found: string): string => found.replace(/[-_]/g, '.');
const ANY_DRIVER: Subject[] = ['nvidiaDriver', 'intelDriver', 'driver'];

/** Where two rules read the same number, the earlier one has it. */
export const RULE_GROUPS: RuleGroup[] = [
  {
    words: ['cuda', 'nvcc', 'nvidia', 'nvrtc'],
    rules: [
      rule(
        'cudaCeiling',
        Trust.tool,
        r`(?:driver|kmd) version ?: ?[\d.]{3,12} \|? ?cuda (?:umd )?version ?: ?${DOTTED}`,
      ),
      rule(
        'cudaCeiling',
        Trust.tool,
        r`(?:nvsmi log|nvidia-smi version)[^]{0,130}?\ncuda version ?: ${DOTTED}`,
      ),
      rule(
        'cudaCeiling',
        Trust.statement,
        r`nvidia-smi(?: [\d.]{3,12})?[ :(]{1,3}(?:shows?|says|reports?|gives|显示)?[ :]{0,2}(?:that )?cuda${GAP}${DOTTED}`,
      ),
      rule('cudaCeiling', Trust.tool, r`cuda driver version / runtime version ${DOTTED}`),
      rule('cuda', Trust.loaded, r`cuda driver version / runtime version [\d.]{3,5} / ${DOTTED}`),
      rule(
        'cudaCeiling',
        Trust.tool,
        r`(?:driver api version: |\[cuda (?=[\d.]{4}\])|opencl [\d.]{3} cuda |driver supports cuda )${DOTTED}`,
      ),
      rule(
        'cudaCeiling',
        Trust.tool,
        r`(?:cuda ?driver ?version|cudadrivergetversion\(?\)?|too old \(found version)[ :=]{1,3}(\d{3,4}0)\b`,
        cudaInteger,
      ),
      told('cudaCeiling', 'cuda[ _]driver(?: api)?|cuda umd'),
      rule(
        'cuda',
        Trust.loaded,
        r`(?:cuda used to build pytorch: |runtime api version: |torch\.version\.cuda\)?[ :=\n'"]{1,5})${DOTTED}`,
      ),
      rule('cuda', Trust.tool, r`cuda ?(?:runtime|build) ?version[ :=]{1,3}(\d{3,4}0)\b`, cudaInteger),
      rule(
        'cuda',
        Trust.tool,
        r`(?:compilation tools, release [\d.]{3,5}, v|compilation tools, release |cuda compiler identification is nvidia |build cuda_)${DOTTED}`,
      ),
      rule(
        'cuda',
        Trust.tool,
        r`found cuda(?:toolkit)?: [^\n(]{0,120}\(found (?:suitable )?version "${DOTTED}`,
      ),
      rule(
        'cuda',
        Trust.listing,
        r`(?:cuda-(?:toolkit|runtime|cudart|nvcc|nvrtc|version)(?:-cu1\d)?|pytorch-cuda|cudatoolkit)[ =]{1,2}${DOTTED}`,
      ),
      rule('cuda', Trust.listing, r`cuda-(?:(?:toolkit|runtime|cudart|nvcc)-)?(1\d-\d)\b`, dashed),
      told('cuda', r`cuda(?: ?(?:/|&|and) ?cudnn)?|nvcc(?: -v| --version)?|nvrtc|ctk`),
      rule('cuda', Trust.listing, r`(?:nvidia/cuda:|(?<![\w/.-])cuda/)${DOTTED}`),
      toldBackwards('cuda', 'cuda'),
      rule('cuda', Trust.path, r`cuda(?:toolkit)?(?:[-_/]|[/\\]{1,2}v)?${DOTTED}`),
      rule('cuda', Trust.path, r`cupy[-_]cuda(\d{2,3})\b`, wheelTag),
    ],
  },
  {
    words: ['cu1', 'cu9'],
    rules: [rule('cuda', Trust.listing, r`(?<![a-z0-9])cu(9\d|1[0-5]\d)(?![a-z\d])`, wheelTag)],
  },
  {
    words: ['nvidia', 'nvrm', 'nvml', 'libcuda', 'kmd', 'geforce', 'rtx', 'gtx'],
    rules: [
      rule(
        'nvidiaDriver',
        Trust.loaded,
        r`(?:kernel module(?: for \w{3,8})?|kernel module has the version|kmd version:|kernel reported version is:) ${DOTTED}`,
      ),
      rule('nvidiaDriver', Trust.tool, r`driver_version[^\n]{0,80}\n[^\n]{0,60}?\b(?=\d{3}\.)${DOTTED}`),
      rule(
        'nvidiaDriver',
        Trust.listing,
        r`(?:nvidia-smi(?: version)?|nvml(?: library)? version)[ :]{1,3}${DOTTED}`,
      ),
      rule(
        'nvidiaDriver',
        Trust.listing,
        r`(?<!\nrc (?:lib)?)nvidia-[a-z\d-]{2,30}(?::amd64)?[ /-](?:\d:)?(?=\d{3}\.)${DOTTED}`,
      ),
      told('nvidiaDriver', 'nvidia(?:-open|-dkms)?|kernel modules?|game ready|studio'),
      rule('nvidiaDriver', Trust.path, r`(?:libcuda|libnvidia-[a-z-]{2,20})\.so\.(?=\d{3}\.)${DOTTED}`),
    ],
  },
  {
    words: ['rocm', 'roc-', 'hip', 'amdgpu', 'rock'],
    rules: [
      rule(
        'rocm',
        Trust.tool,
        r`(?:\.info/version[\w*-]{0,8}[ :\n]{1,3}|\| rocm version: |llvm-project(?:\.git)? roc-)${DOTTED}`,
      ),
      rule(
        'rocm',
        Trust.listing,
        r`(?:rocm used to build pytorch|hip(?: runtime)? version|hip_version|hipconfig --version|torch\.version\.hip\)?)[ :=\n'"]{1,5}${DOTTED}`,
        releaseOf,
      ),
      rule(
        'rocm',
        Trust.listing,
        r`(?<!\nrc )rocm-(?:core|libs|dev|dkms|hip-(?:sdk|runtime|libraries))(?:/[\w,.-]{1,40}|\nversion:)?[ -]${DOTTED}`,
        withoutBuild,
      ),
      rule(
        'rocm',
        Trust.listing,
        r`(?:\d\+rocm|rocm/[a-z-]{3,20}:rocm|rocm/dev-[a-z]{3,10}-[\d.]{1,5}:|whl/(?:nightly/)?rocm|(?<![\w/.-])rocm/)${DOTTED}`,
      ),
      {
        ...told(
          'rocm',
          r`(?<!tensorflow.|onnxruntime.|cupy.|jax.|torch[_-])rocm(?:[ -](?:platform|software|driver))?|hip sdk`,
        ),
        convert: withoutBuild,
      },
      rule('rocm', Trust.listing, r`\bhip[ :]{1,2}v?(?=[3-9]\.)${DOTTED}`, releaseOf),
      toldBackwards('rocm', 'rocm'),
      rule(
        'rocm',
        Trust.path,
        r`(?:(?<!tensorflow.|onnxruntime.|cupy.)rocm(?:[-_/\\]|-rel-|/apt/|/yum/)?|amdgpu-install[/_-]|repo\.radeon\.com/amdgpu/)${DOTTED}`,
        withoutBuild,
      ),
      rule('amdDriver', Trust.tool, r`(?:rock module version|amdgpu version:) ${DOTTED}`),
      rule(
        'amdDriver',
        Trust.listing,
        r`(?:amdgpu-dkms[ /(]{1,2}(?:\d:)?|(?<![\w/.-])amdgpu[/,] ?)(?=\d\.\d+\.)${DOTTED}`,
      ),
    ],
  },
  {
    words: ['adrenalin', 'catalyst', 'crimson', 'amdgpu-pro', 'amdvlk', 'radeon software'],
    rules: [
      told(
        'amdDriver',
        r`(?:adrenaline?|catalyst|crimson|radeon software)(?: 20\d\d)?(?: edition)?|amdgpu-pro|amdvlk`,
      ),
    ],
  },
  {
    words: ['mesa', 'radv'],
    rules: [
      told(
        'mesa',
        'mesa(?:/radv|-vulkan-drivers(?::amd64)?|-git)?(?: 1:)?|(?:mesa/)?radv|vulkan-radeon(?: 1:)?',
      ),
    ],
  },
  {
    words: [
      'intel',
      'level',
      'oneapi',
      'icpx',
      'icx',
      'dpc',
      'neo',
      'igc',
      'compute-runtime',
      'compute runtime',
      'libze',
    ],
    rules: [
      rule('intelDriver', Trust.tool, r`gpu[:\]][^\n]{0,160}?[\[| ](?=\d{1,2}\.\d{1,2}\.\d{3})${DOTTED}`),
      told(
        'intelDriver',
        r`intel[-_]opencl(?:-icd)?|intel-level-zero-gpu|libze-intel-gpu1|(?:intel[ -])?compute[ -]runtime|level[ _-]zero|neo`,
      ),
      rule(
        'oneapi',
        Trust.tool,
        r`(?:dpc\+\+(?:/c\+\+)? compiler(?: for applications running on intel 64, version)?|intelllvm|dpcpp runtime version:) ${DOTTED}`,
      ),
      told(
        'oneapi',
        r`oneapi(?:[ -](?:base|hpc|basekit|compiler|dpc\+\+))?|basekit|icpx|icx|ifx|dpc\+\+(?: compiler)?|dpcpp`,
      ),
      rule(
        'oneapi',
        Trust.listing,
        r`(?:dpcpp-cpp-rt|intel-sycl-rt|intel-cmplr-lib-rt|oneapi-basekit)[ =:]{1,2}${DOTTED}`,
      ),
      rule('oneapi', Trust.path, r`oneapi[/\\]{1,2}(?:(?:compiler|release|mkl)[/\\]{1,2})?${DOTTED}`),
      told('igc', 'igc|intel-igc-core(?:-2)?'),
    ],
  },
  {
    words: ['vulkan'],
    rules: [
      told('vulkanSdk', 'vulkan[ _-]?sdk|lunarg sdk'),
      rule('vulkanSdk', Trust.path, r`vulkan[_-]?sdk[/\\-]{1,2}${DOTTED}`),
    ],
  },
  {
    words: [
      'driver',
      '驱动',
      '驅動',
      'ドライバ',
      '드라이버',
      'драйвер',
      'treiber',
      'pilote',
      'controlador',
      'sterownik',
    ],
    rules: [
      rule(ANY_DRIVER, Trust.tool, r`nvidia-smi [\d.]{3,12} driver version: ${DOTTED}`),
      rule(ANY_DRIVER, Trust.tool, r`driver_?info[ :="]{1,4}${DOTTED}`),
      rule('driver', Trust.path, r`driver version:? (?=\d{4}\.\d{1,2} \((?:hsa|pal|lc))${DOTTED}`),
      told(
        ANY_DRIVER,
        r`(?:(?<!cuda |compiler |[a-z]db |sql )drivers?|驱动|驅動|ドライバ|드라이버|драйвер|(?:grafik)?treiber|pilotes?|controlador(?:es)?|sterownik)(?: (?:nvidia|amd|intel|branch|package))?(?: r(?=\d{3}))?`,
      ),
      told('nvidiaDriver', 'cuda drivers?'),
      toldBackwards(ANY_DRIVER, '(?:nvidia |amd |intel |open |proprietary |beta )?drivers?'),
    ],
  },
  {
    words: ['gcc', 'g++', 'gnu', 'cc ('],
    rules: [
      rule(
        'gcc',
        Trust.tool,
        r`(?:\b(?:gcc|g\+\+|cc|c\+\+)(?:-\d\d?|\.exe| version:)? \([^()\n]{1,70}\)|compiler identification is gnu|built with gnu) ${DOTTED}`,
      ),
      // Python's banner and the kernel module's name the compiler that built them.
      told('gcc', r`(?<!\[|gcc version: |\(|lib)(?:gcc|g\+\+|gfortran)(?:/compiler)?`),
      rule('gcc', Trust.path, r`(?:/gcc(?:/[\w-]{5,30})?[/-]|(?<![\w/.-])gcc/|/include/c\+\+/)${VERSION}`),
    ],
  },
  {
    words: ['clang', 'llvm'],
    rules: [
      rule('clang', Trust.tool, r`(?:clang version:?|compiler identification is (?:apple)?clang) ${DOTTED}`),
      told('clang', r`(?<!\[)clang(?:\+\+|-cl)?`),
      told('llvm', r`(?<!, |\()llvm`, Trust.listing),
      rule('llvm', Trust.path, r`/(?:lib)?(?:llvm|clang)[/-]${VERSION}`),
    ],
  },
  {
    words: ['msvc', 'visual studio', 'vs20', 'vs 20', 'optimizing compiler'],
    rules: [
      told('msvc', 'msvc|visual studio|vs(?= ?20)|optimizing compiler'),
      rule('msvc', Trust.path, r`msvc[/\\]{1,2}${DOTTED}`),
    ],
  },
  { words: ['rust'], rules: [told('rustc', 'rustc|rust')] },
  {
    words: ['nvhpc', 'nvc++', 'hpc sdk', 'nvfortran'],
    rules: [told('nvhpc', r`nvhpc|nvc\+\+|hpc sdk|nvfortran`)],
  },
  { words: ['dxc'], rules: [told('dxc', r`dxc|dxcompiler(?:\.dll|\.so)?`)] },
  { words: ['torch'], rules: [told('pytorch', r`(?<![_-]|build |compile )(?:py)?torch`)] },
  { words: ['tensorflow'], rules: [told('tensorflow', 'tensorflow(?:[-_](?:gpu|rocm))?')] },
  { words: ['jax'], rules: [told('jax', 'jax(?:lib)?')] },
  { words: ['cupy'], rules: [told('cupy', 'cupy')] },
  { words: ['paddle'], rules: [told('paddle', 'paddle(?:paddle)?(?:-gpu)?')] },
  { words: ['onnx'], rules: [told('onnxruntime', 'onnx ?runtime(?:-gpu)?')] },
  { words: ['tensorrt'], rules: [told('tensorrt', 'tensorrt')] },
  { words: ['openvino'], rules: [told('openvino', 'openvino')] },
  { words: ['triton'], rules: [told('triton', 'triton')] },
  {
    // These numbers are unlike any other, so they need no name beside them.
    words: ['nvidia', 'cuda', 'rtx', 'gtx', 'geforce'],
    rules: [rule('nvidiaDriver', Trust.path, r`(?<![\d.])([3-6]\d[05]\.\d{2,3}\.\d\d)(?!\d|\.\d)`)],
  },
  {
    words: ['intel', 'arc', 'iris', 'xpu'],
    rules: [
      rule(
        'intelDriver',
        Trust.path,
        r`(?<![\d.])(2\d\.[0-5]\d\.[1-5]\d{4}(?:\.\d{1,2})?|[23]\d\.\d\d?\.10[01]\.\d{4})(?!\d)`,
      ),
    ],
  },
];

/** Packages add a build to the release (`6.1.3.60103`), and HIP puts one in place of the patch (`6.2.41133`). */
function withoutBuild(version: string): string {
  const fields = version.split('.');
  return fields.slice(0, (fields[2]?.length ?? 0) > 3 ? 2 : 3).join('.');
}
