import type { Environment } from '../analysis/environment/environment.js';
import { architectureOfProduct } from '../analysis/environment/products.js';
import { releaseOf, runtimeName } from '../analysis/environment/versions.js';
import type { Vendor } from '../analysis/logs/vocabulary.js';
import { largestGroupsFirst } from './grouping.js';

// People name one thing in several ways. These give it one name, so that its reports are counted together.

const VENDOR_NAMES: Record<Vendor, string | null> = {
  nvidia: 'NVIDIA',
  amd: 'AMD',
  intel: 'Intel',
  apple: 'Apple',
  other: null,
};
const TRAILING_ZEROS = /(?<=\d\.\d+)(?:\.0)+$/;

function withVendor({ vendor }: Environment, name: string): string {
  const maker = vendor && VENDOR_NAMES[vendor];
  return maker && !name.startsWith(maker) ? `${maker} ${name}` : name;
}

/**
 * Gives all reports of one product one architecture. Where we do not know it, the tracker's reports must agree on it,
 * since a machine's second GPU often lends its own.
 */
export function architectureSettler(all: Environment[]): (environment: Environment) => Environment {
  const settled = new Map<string | null, string | null>();
  for (const same of largestGroupsFirst(all, ({ gpu }) => gpu)) {
    const [{ gpu }] = same;
    const [commonest = [], ...others] = largestGroupsFirst(same, ({ architecture }) => architecture);
    const agreed = commonest.length > Math.max(1, others.flat().length) ? commonest[0]?.architecture : null;
    settled.set(gpu, architectureOfProduct(gpu) ?? agreed ?? null);
  }
  return (one) => (one.gpu === null ? one : { ...one, architecture: settled.get(one.gpu) ?? null });
}

/** By architecture where it is known, since many reports give only that, and a product implies it. */
export function gpuName(environment: Environment): string | null {
  const name = environment.architecture ?? environment.gpu;
  return name && withVendor(environment, name);
}

/** The product that `gpuName` leaves out. */
export function productName({ architecture, gpu }: Environment): string | null {
  return architecture && gpu;
}

export function driverName(environment: Environment): string | null {
  return environment.driver && withVendor(environment, environment.driver.replace(TRAILING_ZEROS, ''));
}

/** `7.13` and `7.13.0` both give `ROCm 7.13`. */
export function runtimeRelease({ vendor, runtime }: Environment): string | null {
  return runtime && `${runtimeName(vendor, runtime)} ${releaseOf(runtime) || runtime}`;
}

/** One issue's setup in a line, as exactly as it was given. */
export function describeSetup(environment: Environment): string {
  const { vendor, driver, runtime, compiler, framework, os } = environment;
  const [gpu, product] = [gpuName(environment), productName(environment)];
  const parts = [
    gpu && product ? `${gpu} (${product})` : gpu,
    driver && `driver ${driver}`,
    runtime && `${runtimeName(vendor, runtime)} ${runtime}`,
    compiler,
    framework,
    os,
  ];
  return parts.filter(Boolean).join(' · ');
}
