import { readKnowledge } from '../../knowledge/knowledge.js';
import type { LogDocument } from '../logs/document.js';
import type { DiagnosisInput, Environment } from './environment.js';
import { gpusNamedIn } from './hardware.js';
import { architectureOfProduct } from './products.js';

const { integrated } = readKnowledge('rocm');

export const theGpu = ({ gpu }: Environment): string => (gpu ? `The ${gpu}` : 'This GPU');

export const isIntegrated = (target: string): boolean => integrated.includes(target);

/** The failing GPU's architecture. With several kinds of GPU in the report, we cannot tell which one failed. */
export function soleArchitecture({
  documents,
  environment: { gpu, vendor, architecture },
}: DiagnosisInput): string | null {
  const others = gpusNamedIn(documents).filter(
    (other) =>
      gpu &&
      other.vendor === vendor &&
      other.weight > 1 &&
      !other.name.startsWith(gpu) &&
      !gpu.startsWith(other.name) &&
      architectureOfProduct(other.name) !== architecture,
  );
  return others.length === 0 ? architecture : null;
}

/** A pasted command, path or error, which people often leave outside a fence. */
const NOT_A_SENTENCE = /\S{45}|:\/\/|error:/;

/** Whether one line of the reporter's prose has all of these. A reporter who names the mismatch needs no diagnosis. */
export function reporterSays(documents: LogDocument[], ...parts: (string | RegExp)[]): boolean {
  return documents.some(({ lines }) =>
    lines.some(({ text, fenced }) => {
      if (fenced) return false;
      const lower = text.toLowerCase();
      const has = (part: string | RegExp): boolean =>
        typeof part === 'string' ? lower.includes(part) : part.test(lower);
      return parts.every(has) && !NOT_A_SENTENCE.test(lower);
    }),
  );
}
