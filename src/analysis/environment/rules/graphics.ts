import { Trust, type Subject } from '../subjects.js';
import { DOTTED, rule, nameThenVersion, versionThenName, type RuleGroup } from './syntax.js';

const r = String.raw;
const { path, tool } = Trust;

const ANY_DRIVER: Subject[] = ['nvidiaDriver', 'intelDriver', 'driver'];
const IN_OTHER_LANGUAGES = [
  '驱动',
  '驅動',
  'ドライバ',
  '드라이버',
  'драйвер',
  'treiber',
  'pilote',
  'controlador',
  'sterownik',
];
const NOT_FOR_A_GPU = r`(?<!(?:cuda|compiler|controller|network|ethernet|usb|hid|audio|sound|wi-?fi|wlan|wireless|bluetooth|chipset|npu|sata|nvme|raid|[a-z]db|jdbc|sql|web|ofed|mlnx) drivers?|(?:^|\n)rc [\w-]{0,30})`;
/** An OpenGL or HSA level, which some tools print in the driver's field. */
const NOT_AN_API_LEVEL = r`(?![ _:="a-z]{1,12}[\d.]{3,9} (?:\((?:core|compat)|- build)| version ?:? 1\.\d \(hsa)`;
/** rocm-smi prints the kernel's release where amdgpu is the kernel's own. */
const NOT_A_KERNEL = r`(?! version: [\d.]{5,9}-[\d.]{1,12}(?:-generic|el\d))`;

/** Drivers and SDKs that are not one vendor's. */
export const GRAPHICS_RULES: RuleGroup[] = [
  {
    words: ['mesa', 'radv', 'vulkan-radeon'],
    rules: [
      nameThenVersion(
        'mesa',
        '(?:mesa(?:/radv|-vulkan-drivers(?::amd64)?|-git)?|radv|vulkan-radeon)(?: 1:)?',
      ),
    ],
  },
  {
    words: ['vulkan', 'lunarg', 'vuid-'],
    rules: [
      nameThenVersion('vulkanSdk', 'vulkan[ _-]?sdk|lunarg sdk'),
      // The third field is the header's version, which no other SDK has in the hundreds.
      rule('vulkanSdk', Trust.listing, r`\bsdk[^\n\d]{1,50}(1\.\d\.\d{3}(?:\.\d)?)(?!\d)`),
      rule('vulkanSdk', path, r`vulkan[_-]?sdk[/\\-]{1,2}${DOTTED}`),
    ],
  },
  {
    words: ['driver', ...IN_OTHER_LANGUAGES],
    rules: [
      rule(ANY_DRIVER, tool, r`nvidia-smi [\d.]{3,12} driver version: ${DOTTED}`),
      rule(ANY_DRIVER, tool, `driver${NOT_AN_API_LEVEL}_?info[ :="]{1,4}${DOTTED}`),
      // AMD's OpenCL prints a build number.
      rule('driver', path, r`driver version ?:? (?=\d{4}[\d.]{0,4} \((?:hsa|pal|lc))${DOTTED}`),
      nameThenVersion(
        ANY_DRIVER,
        r`(?:drivers?${NOT_FOR_A_GPU}${NOT_AN_API_LEVEL}${NOT_A_KERNEL}|(?:grafik)?(?:${IN_OTHER_LANGUAGES.join('|')})(?:e?s)?)(?: (?:de )?(?:nvidia|amd|intel|branch))?(?: r(?=\d{3}))?`,
      ),
      nameThenVersion('nvidiaDriver', 'cuda drivers?'),
      versionThenName(ANY_DRIVER, '(?:nvidia |amd |intel |open |proprietary |beta )?drivers?'),
    ],
  },
];
