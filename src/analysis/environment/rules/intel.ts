import { Trust } from '../subjects.js';
import { DOTTED, rule, nameThenVersion, type RuleGroup } from './syntax.js';

const r = String.raw;
const { path, listing, tool } = Trust;

/** `level-zero` alone is the loader, whose versions have another shape than a driver's. */
const DRIVERS =
  'intel[-_]opencl(?:-icd)?|intel-level-zero-gpu|libze-intel-gpu1|compute[ -]runtime|level[ _-]zero|neo';
const COMPILER_BANNER = r`dpc\+\+(?:/c\+\+)? compiler(?: for applications running on intel 64, version)?|intelllvm|dpcpp runtime version:`;

export const INTEL_RULES: RuleGroup[] = [
  {
    words: ['intel', 'level', 'neo', 'compute-runtime', 'compute runtime', 'libze'],
    rules: [
      // A GPU's line in sycl-ls, or in a table of the same devices.
      rule('intelDriver', tool, r`:gpu[:\]][^\n]{0,160}?[\[| ](?=\d{1,2}\.\d{1,2}\.\d{3})${DOTTED}`),
      nameThenVersion('intelDriver', DRIVERS),
    ],
  },
  {
    words: [
      'oneapi',
      'one api',
      'basekit',
      'icpx',
      'icx',
      'ifx',
      'dpc',
      'intelllvm',
      'intel-sycl',
      'intel-cmplr',
    ],
    rules: [
      rule('oneapi', tool, `(?:${COMPILER_BANNER}) ${DOTTED}`),
      nameThenVersion(
        'oneapi',
        r`one ?api(?:[ -](?:base|hpc|basekit|compiler|deep learning essentials|dpc\+\+))?|basekit|icpx|icx|ifx|dpc\+\+(?: compiler)?|dpcpp`,
      ),
      rule(
        'oneapi',
        listing,
        `(?:dpcpp-cpp-rt|intel-sycl-rt|intel-cmplr-lib-rt|oneapi-basekit)[ =:]{1,2}${DOTTED}`,
      ),
      rule('oneapi', path, r`oneapi[/\\]{1,2}(?:[a-z-]{3,16}[/\\]{1,2})?${DOTTED}`),
    ],
  },
  { words: ['igc'], rules: [nameThenVersion('igc', 'igc|intel-igc-core(?:-2)?')] },
];

/** Recognises drivers by shape alone: year, week and build on Linux, and four fields on Windows. */
export const INTEL_BY_SHAPE: RuleGroup = {
  words: ['intel', 'arc ', 'iris', 'xpu'],
  rules: [
    rule(
      'intelDriver',
      path,
      r`(?<![\d.])(2\d\.[0-5]\d\.0?[1-5]\d{4}(?:\.\d{1,2})?|[23]\d\.\d\d?\.10[01]\.\d{4}|[12]0\.1[89]\.1[045]\.\d{4})(?!\d)`,
    ),
  ],
};
