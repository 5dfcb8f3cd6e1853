import { Trust } from '../subjects.js';
import { releaseOf } from '../versions.js';
import { DOTTED, GAP, rule, nameThenVersion, versionThenName, type RuleGroup } from './syntax.js';

const r = String.raw;
const { path, listing, tool } = Trust;

/** Packages add a build to the release (`6.1.3.60103`), and HIP puts one in place of the patch (`6.2.41133`). */
function withoutBuild(version: string): string {
  const fields = version.split('.');
  return fields.slice(0, (fields[2]?.length ?? 0) > 1 ? 2 : 3).join('.');
}

/** These packages have ROCm in their name and a version of their own. */
const ROCM = 'rocm(?!info)(?<!(?:tensorflow|onnxruntime|cupy|jax|jaxlib|triton|tf).rocm)';
/** `ci-gpu-rocm-8` and `me@rocm-6` are machines. */
const NOT_A_HOST = r`(?!(?<=(?:[a-z\d][_-]|@)rocm)[_-]?\d+(?!\d|\.\d))`;
/** In `2.9.0+rocm7.1`, the first number is the wheel's own. */
const NOT_A_WHEEL = r`(?![ a-z]{0,10}: [\w.]{3,30}\+rocm)`;
const PACKAGES =
  'core|libs|dev|(?:amdgpu-)?dkms|utils|opencl(?:-runtime|(?=[ -][4-9]))|hip-(?:sdk|runtime|libraries)';
const HIP_LABELS = r`rocm used to build pytorch|hip(?: runtime)? version|hip_version|hipconfig --version|torch\.version\.hip\)?`;
const IMAGE_OR_WHEEL = r`\d\+rocm|rocm/[a-z-]{3,20}:rocm|rocm/dev-[a-z]{3,10}-[\d.]{1,5}:|whl/(?:nightly/)?rocm`;

export const AMD_RULES: RuleGroup[] = [
  {
    words: ['rocm', 'roc-', 'roc version', 'hip', 'amdgpu-install', '.info/version'],
    rules: [
      rule(
        'rocm',
        tool,
        r`(?:\.info/version[\w*-]{0,8}[ :\n]{1,3}|\| rocm version: |llvm-project(?:\.git)? roc-)${DOTTED}`,
        withoutBuild,
      ),
      rule('rocm', listing, r`(?:${HIP_LABELS})[ :=\n'"]{1,5}${DOTTED}`, releaseOf),
      rule(
        'rocm',
        listing,
        r`rocm-(?<!\nrc rocm-)(?:${PACKAGES})(?:/[\w,.-]{1,40} )?${GAP}${DOTTED}`,
        withoutBuild,
      ),
      rule('rocm', listing, r`(?:${IMAGE_OR_WHEEL}|(?<![\w/.-])(?:rocm/|roc-))${DOTTED}`, withoutBuild),
      {
        ...nameThenVersion(
          'rocm',
          `${ROCM}${NOT_A_HOST}${NOT_A_WHEEL}(?:[ -](?:platform|software|driver)| ?/ ?hip)?|hip sdk|roc version`,
        ),
        convert: withoutBuild,
      },
      rule('rocm', listing, r`(?<![\w/-])hip(?:-runtime-amd)?[ :/]{1,2}v?(?=[3-9]\.)${DOTTED}`, releaseOf),
      versionThenName('rocm', 'rocm'),
      rule(
        'rocm',
        path,
        r`(?:${ROCM}(?:[-_/\\]|-rel-|/apt/|/yum/)?|amdgpu-install[ /_-]|radeon\.com/amdgpu/)${DOTTED}`,
        withoutBuild,
      ),
    ],
  },
  {
    words: ['rocm', 'therock', 'gfx'],
    // A nightly build is named for its release and its day: `7.10.0a20251018`.
    rules: [rule('rocm', listing, r`(?<![\d.])([6-9]\.\d\d?\.\d)(?=(?:a|rc)20\d{6})`)],
  },
  {
    words: ['amdgpu', 'rock module', 'vermagic'],
    rules: [
      // modinfo prints a version only for the module that DKMS built.
      rule('amdDriver', tool, r`(?:^|\n)version: ${DOTTED}(?=\nvermagic:)`),
      rule('amdDriver', path, r`(?:dkms/amdgpu/|make\.log for amdgpu-)${DOTTED}`),
      rule('amdDriver', tool, `(?:rock module version|amdgpu version:) ${DOTTED}`),
      rule(
        'amdDriver',
        listing,
        r`(?:amdgpu-dkms[ /(]{1,2}(?:\d:)?|(?<![\w/.-])amdgpu[/,] ?)(?=\d\.\d+\.)${DOTTED}`,
      ),
    ],
  },
  {
    words: ['adrenalin', 'catalyst', 'crimson', 'amdgpu-pro', 'amdvlk', 'radeon software'],
    rules: [
      nameThenVersion(
        'amdDriver',
        r`(?:adrenaline?|catalyst|crimson|radeon software)(?: 20\d\d)?(?: edition| for linux)?|amdgpu-pro|amdvlk`,
      ),
    ],
  },
];

/**
 * Recognises drivers by shape alone: the four fields that Windows shows, or Adrenalin's version right after the card.
 */
export const AMD_BY_SHAPE: RuleGroup = {
  words: ['radeon', 'amd', '0xt', '0 xt'],
  rules: [
    rule('amdDriver', path, r`(?<![\d.])([23]\d\.(?:0|20)\.[1-3]\d{4}\.\d{1,5})(?!\d|\.\d)`),
    rule('amdDriver', path, r`0 ?xtx?(?: with| on|,)? \(?(2\d\.(?:[1-9]|1[0-2])\.[1-3])(?!\d|\.\d)`),
  ],
};
