import { anyOf } from './any-of.js';
import { lineAfter, lineBefore } from './passage.js';

const r = String.raw;
const REACH = 200;

/** Lines that name a vendor's software whether or not the failing run used it. */
const INVENTORY_LINE = anyOf(
  // `clang -v` names every toolkit that it finds.
  r`^found (?:cuda|hip) installation`,
  // PyTorch brings these packages to machines without a GPU too.
  r`^(?:\[\w{3,5}\] )?nvidia-[a-z-]{3,20}-cu1\d\b`,
  r`^(?:build (?:settings|options|flags)|system_info):`,
);
/** Three switches in a row, as in `AVX = 1 | CUDA = 0 | NEON = 0`. */
const FEATURE_LIST = /(?:= ?(?:[01]|on|off) ?[|,] ?\w{1,40} ?){2}= ?(?:[01]|on|off)\b/;
const IN_ADDRESS = /https?:\/\/\S*$/;
const IN_PATH = /[/\\][\w.+-]*$/;
const FOLDER_GOES_ON = /^[\w.+-]*[/\\]/;
const FRAME = /^#\d{1,3} /;

/** Whether `lower.slice(start, end)` stands in a list of what is installed or built in. */
export function isInInventory(lower: string, start: number, end: number): boolean {
  const before = lineBefore(lower, start, REACH);
  const line = before + lineAfter(lower, start, end - start + REACH);
  return INVENTORY_LINE.test(line) || FEATURE_LIST.test(line);
}

export function isInAddress(lower: string, start: number): boolean {
  return IN_ADDRESS.test(lineBefore(lower, start, REACH));
}

/** Whether it is part of a folder's name or of a stack frame, where a name can turn up by chance. */
export function isInPathOrFrame(lower: string, start: number, end: number): boolean {
  const before = lineBefore(lower, start, REACH);
  return FRAME.test(before) || (IN_PATH.test(before) && FOLDER_GOES_ON.test(lineAfter(lower, end, REACH)));
}
