import { Trust } from '../subjects.js';
import { DOTTED, GAP, rule, nameThenVersion, versionThenName, type RuleGroup } from './syntax.js';

const r = String.raw;
const { path, listing, statement, tool, loaded } = Trust;

/** `cu121` and `cu92`. */
const wheelTag = (digits: string): string => `${digits.slice(0, -1)}.${digits.slice(-1)}`;
const dashed = (found: string): string => found.replace('-', '.');
/** `11070` is 11.7. */
function cudaInteger(digits: string): string {
  return `${Math.floor(Number(digits) / 1000)}.${Math.floor((Number(digits) % 1000) / 10)}`;
}

const INTEGER = r`[ :=]{1,3}(\d{3,4}0)\b`;
const DEVICE_QUERY = 'cuda driver version / runtime version';
const SMI_SAYS = r`nvidia-smi(?:[^\n]{0,30}driver[a-z :]{0,10}[\d.]{3,12}| [\d.]{3,12})?[ :,(|]{1,4}(?:shows?|says|reports?|gives|显示)?[ :]{0,2}(?:that )?`;
/** dpkg marks the leftovers of a removed package with `rc`, and Manjaro lists every branch under `mhwd`. */
const INSTALLED = r`(?<!(?:^|\n)rc [\w-]{0,30}|mhwd-[\w-]{0,30})`;
/** One label for two values, which their shapes tell apart. */
const DRIVER_AND_CUDA = r`(?:driver(?: version)?(?: ?[/&,] ?| and )(?:cuda toolkit|cuda|toolkit)|cuda(?: toolkit| version)?(?: ?[/&,] ?| and )(?:nvidia |gpu )?driver)(?: versions?)?(?: are)?[ :]{1,3}`;
const DRIVER_FIRST = r`[3-6]\d\d[\d.]{0,8}(?: ?[/&,] ?| and )`;
const DRIVER_NUMBER = r`([3-6]\d\d\.\d{2,3}(?:\.\d{1,2})?)(?![\d%]|\.\d| ?(?:[kmgt]i?b|[mg]?hz|ms|s|secs?|seconds|w|us|it|tokens|fps)\b)`;

/** The driver's CUDA ceiling comes first, so that it is not taken for a toolkit. */
const CEILING: RuleGroup = {
  words: ['driver', 'nvidia-smi', 'kmd', '[cuda', 'opencl'],
  rules: [
    rule(
      'cudaCeiling',
      tool,
      r`(?:driver|kmd) version ?: ?[\d.]{3,12} \|? ?cuda (?:umd )?version ?: ?${DOTTED}`,
    ),
    rule('cudaCeiling', tool, r`(?:nvsmi log|nvidia-smi version)[^]{0,130}?\ncuda version ?: ${DOTTED}`),
    rule('cudaCeiling', statement, `${SMI_SAYS}cuda${GAP}${DOTTED}`),
    rule(
      'cudaCeiling',
      tool,
      r`(?:${DEVICE_QUERY} |driver api version: |\d \[cuda |opencl [\d.]{3} cuda )${DOTTED}`,
    ),
    rule(
      'cudaCeiling',
      tool,
      r`(?:driver supports cuda |compute=[\d.]{3,4} driver=|driver [\d.]{5,12}, for cuda )${DOTTED}`,
    ),
    rule(
      'cudaCeiling',
      tool,
      r`(?:cuda ?driver ?version|cudadrivergetversion\(?\)?|too old \(found version)${INTEGER}`,
      cudaInteger,
    ),
    nameThenVersion('cudaCeiling', 'cuda[ _]driver(?: api)?|cuda umd'),
    rule('cuda', loaded, r`(?:${DEVICE_QUERY} [\d.]{3,5} / |runtime api version: )${DOTTED}`),
  ],
};

const TOOLKIT: RuleGroup = {
  words: ['cuda', 'nvcc', 'nvrtc'],
  rules: [
    rule(
      'cuda',
      loaded,
      r`(?:cuda used to build pytorch ?: |torch\.version\.cuda\)?[ :=\n'"]{1,5})${DOTTED}`,
    ),
    rule('cuda', tool, r`cuda(?: ?(?:runtime|build) ?|-)version${INTEGER}`, cudaInteger),
    rule(
      'cuda',
      tool,
      r`(?:compilation tools(?:, release|:) |cuda compiler identification is nvidia )${DOTTED}`,
    ),
    rule('cuda', tool, r`release [\d.]{3,5}, v${DOTTED}`),
    rule('cuda', tool, r`found cuda(?:toolkit)?: [^\n(]{0,120}\(found (?:suitable )?version "${DOTTED}`),
    rule(
      'cuda',
      listing,
      r`(?:cuda-(?:toolkit|tools|runtime|cudart|nvcc|nvrtc|version)(?:-cu1\d)?|-cuda|cudatoolkit)[ =:]{1,2}${DOTTED}`,
    ),
    rule('cuda', listing, r`cuda${INSTALLED}-(?:(?:toolkit|runtime|cudart|nvcc)-)?(1\d-\d)\b`, dashed),
    nameThenVersion(
      'cuda',
      r`cuda(?<![a-z\d][+_@-]cuda)(?!:\d\d?(?![\d.])|_v\d\d\b)(?: ?(?:/|&|and) ?cudnn)?|nvcc|nvrtc|ctk`,
    ),
    nameThenVersion(['rocm', 'cuda'], 'cuda ?/ ?(?:rocm|hip)'),
    rule('cuda', statement, `${DRIVER_AND_CUDA}(?:${DRIVER_FIRST})?${DOTTED}`),
    // nvcc's own number, quoted without its name.
    rule(
      'cuda',
      path,
      r`(?<![\w./-])(?<=[ "'(]|^)(?<![a-z] (?<!(?:use|is|have|using) ))v(1[0-3]\.\d\.\d{2,3})(?![\d.])`,
    ),
    rule('cuda', listing, r`(?:nvidia/cuda:|(?<![\w/.-])cuda/)${DOTTED}`),
    // Other toolkits have a name before the word.
    nameThenVersion('cuda', r`toolkit(?<=\b(?:the|with|and|my|on) toolkit)`, listing),
    versionThenName('cuda', 'cuda|toolkit'),
    rule('cuda', path, r`cuda(?:toolkit|_nvcc|_cudart)?(?:[-_/ ]|[/\\]{1,2}v)?${DOTTED}`),
    rule('cuda', path, r`(?:cupy[-_]cuda|detected cuda version |cuda_version=)(9\d|1[0-3]\d)\b`, wheelTag),
  ],
};

const DRIVER: RuleGroup = {
  words: ['nvidia', 'nvrm', 'nvml', 'libcuda', 'kmd', 'geforce', 'rtx', 'gtx', 'cuda'],
  rules: [
    rule(
      'nvidiaDriver',
      loaded,
      r`(?:kernel module(?: for \w{3,8}| has the version)?|kmd version:|kernel reported version is:) ${DOTTED}`,
    ),
    rule('nvidiaDriver', statement, r`${DRIVER_AND_CUDA}[\d.]{3,9}(?: ?[/&,] ?| and )${DRIVER_NUMBER}`),
    rule('nvidiaDriver', tool, r`driver_version[^\n]{0,80}\n[^\n]{0,60}?\b${DRIVER_NUMBER}`),
    rule(
      'nvidiaDriver',
      listing,
      r`(?:nvidia-smi(?: version)?|libcuda reported version is|nvml(?: library)? version)[ :]{1,3}${DOTTED}`,
    ),
    rule(
      'nvidiaDriver',
      listing,
      r`nvidia${INSTALLED}(?:-[a-z\d_-]{2,30}(?::amd64)?(?::? |[/-])|/)(?:\d:)?${DRIVER_NUMBER}`,
    ),
    nameThenVersion(
      'nvidiaDriver',
      r`nvidia${INSTALLED}(?! \d{3} ?(?:ti|gt|m))(?:[- ](?:open|dkms|proprietary|beta))?|kernel modules?|game ready`,
    ),
    rule('nvidiaDriver', path, r`(?:libcuda|libnvidia-[a-z-]{2,20})\.so\.${DRIVER_NUMBER}`),
  ],
};

export const NVIDIA_RULES: RuleGroup[] = [
  CEILING,
  TOOLKIT,
  {
    words: ['cu1', 'cu9'],
    rules: [
      rule('cuda', listing, r`(?<![a-z\d])cu(9\d|1[0-5]\d)(?![a-z\d])`, wheelTag),
      rule('cuda', listing, r`(?<![\w.-])cu(1\d\.\d)(?![\w.])`),
    ],
  },
  {
    words: ['paddle'],
    rules: [rule('cuda', listing, r`paddle[^\n]{0,30}\.post(1[1-3]\d)\b`, wheelTag)],
  },
  DRIVER,
];

/** NVIDIA's numbers are unlike any other, so they need no name right beside them. */
export const NVIDIA_BY_SHAPE: RuleGroup = {
  words: ['nvidia', 'cuda', 'rtx', 'gtx', 'geforce', 'driver', 'nvogl', 'nvwgf', 'nvlddmkm'],
  rules: [
    rule(
      'nvidiaDriver',
      listing,
      r`(?:drivers?\b[^\n\d.]{0,50}|(?:rtx|gtx|geforce|quadro|tesla)[\w ]{0,24}[,;(/-] ?\(?)[ v(]?${DRIVER_NUMBER}`,
    ),
    rule(
      'nvidiaDriver',
      path,
      r`(?<![\d.])([3-6]\d[05]\.\d{2,3}\.\d\d|[23]\d\.(?:0|21)\.1[3-6]\.\d{3,4})(?!\d|\.\d)`,
    ),
  ],
};
