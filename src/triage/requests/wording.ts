import { readKnowledge } from '../../knowledge/knowledge.js';
import { findInReport } from '../../analysis/environment/passage.js';
import type { Analysis } from '../../analysis/analysis.js';
import { codeSpan } from '../comment/markdown.js';
import { isAskedForByCompiler, type Request } from './answers.js';
import { reportTextOf, STALLING } from './report-text.js';
import { setupOf, wordsOf } from './setup.js';

/** A checklist entry in Markdown: what we ask for, and how to find it. */
export interface RequestWording {
  name: string;
  how: string | null;
}

const { how: HOW, compilers } = readKnowledge('commands');
const HOST_COMPILERS = compilers.map(({ pattern, how }) => ({ pattern: new RegExp(pattern), how }));

/** These compile a kernel while the program runs, so there is no build command to show. */
const COMPILES_AT_RUN_TIME =
  /opencl|\bcl_[a-z]|clbuild|\.cl:|rtc|\bjit\b|miopen|triton|numba|ze_result|program_source/;
const PROGRAM = /^the output of `([\w-]+)/;
/** The system's own tools use the installed release, whatever a wheel brings. */
const SYSTEM_TOOL = /rock module|\/dev\/kfd|rocminfo|rocm.smi|amdgpu|\bkfd\b/;

function usesPytorch({ environment, documents }: Analysis): boolean {
  return (
    environment.framework?.startsWith('PyTorch') ?? findInReport(documents, /\btorch\b|pytorch/) !== null
  );
}

/** Where the toolkit comes as Python packages, the one on the PATH is absent or beside the point. */
function wheelCommand(analysis: Analysis): string | null {
  if (SYSTEM_TOOL.test(analysis.failures[0]?.message.toLowerCase() ?? '')) return null;
  if (usesPytorch(analysis)) return HOW.pytorch;
  return findInReport(analysis.documents, /\bjax(?:lib)?\b/) ? HOW.python_packages : null;
}

/** A build of an extension uses the installed toolkit, whatever the framework brings. */
function ranToolkitCompiler({ failures: [root] }: Analysis): boolean {
  const isBuild = root?.kind === 'compile' || root?.kind === 'compiler-crash' || root?.kind === 'link';
  return (
    isBuild && /nvcc|nvlink|hipcc|icpx|\.cuh?\b|host_config/i.test([root.message, ...root.context].join('\n'))
  );
}

function adapterCommand(analysis: Analysis): string | null {
  const { api, platform } = setupOf(analysis);
  if (platform === 'windows') return HOW.windows_adapters;
  if (api === 'graphics') return HOW.vulkan;
  if (api === 'opencl') return HOW.opencl;
  if (analysis.environment.vendor !== 'intel') return null;
  return findInReport(analysis.documents, /sycl|oneapi|icpx/) ? HOW.sycl : HOW.opencl;
}

function isSmiBroken({ failures: [root] }: Analysis): boolean {
  return /nvml|nvidia-smi/i.test(root?.message ?? '');
}

function describeDriver(analysis: Analysis): RequestWording {
  const { vendor } = analysis.environment;
  if (setupOf(analysis).isMac) return { name: 'macOS version', how: HOW.macos };
  if (vendor !== 'nvidia') {
    const command = adapterCommand(analysis);
    const isModuleDown =
      analysis.failures[0]?.kind === 'driver' && /amdgpu/.test(analysis.failures[0].message);
    if (vendor === 'amd' && (!command || isModuleDown))
      return { name: 'Driver version', how: HOW.amd_module };
    const mayListNothing = analysis.failures[0]?.kind === 'driver' && command !== HOW.windows_adapters;
    const fallback = mayListNothing ? ", or the driver package's version if that lists no GPU" : '';
    return { name: 'Driver version', how: command && command + fallback };
  }
  if (findInReport(analysis.documents, /jetson|\btegra/))
    return { name: 'Jetson Linux release', how: HOW.jetson };
  if (!isSmiBroken(analysis)) return { name: 'Driver version', how: HOW.nvidia };
  const isWindows = setupOf(analysis).platform === 'windows';
  return {
    name: 'Driver version',
    how: isWindows ? HOW.windows_adapters : HOW.nvidia_module,
  };
}

function describeToolkit(analysis: Analysis, wheel: string | null): RequestWording {
  switch (analysis.environment.vendor) {
    case 'nvidia':
      return wheel ? { name: 'CUDA version', how: wheel } : { name: 'CUDA toolkit version', how: HOW.cuda };
    case 'amd':
      if (setupOf(analysis).platform === 'windows')
        return { name: 'HIP SDK version', how: wheel ?? HOW.hip_sdk };
      return { name: 'ROCm version', how: wheel ?? HOW.rocm };
    case 'intel':
      return { name: 'oneAPI version', how: wheel ?? HOW.oneapi };
    default:
      if (findInReport(analysis.documents, /sycl/))
        return { name: 'SYCL compiler and its version', how: null };
      return { name: 'GPU toolkit or runtime version', how: wheel };
  }
}

function describeGpu(analysis: Analysis): RequestWording {
  const { vendor } = analysis.environment;
  const { api, platform, isMac } = setupOf(analysis);
  const name = 'GPU model';
  if (vendor === 'nvidia' && !isSmiBroken(analysis)) return { name, how: HOW.nvidia };
  if (isMac) return { name, how: HOW.mac_gpu };
  // A vendor's tool lists nothing while the driver is what fails.
  if (
    platform !== 'windows' &&
    (vendor === 'nvidia' || analysis.failures[0]?.kind === 'driver') &&
    (vendor !== null || platform === 'linux') &&
    !findInReport(analysis.documents, /\bwsl/)
  ) {
    return { name, how: HOW.pci };
  }
  const isRocm = vendor === 'amd' && platform !== 'windows' && api !== 'graphics';
  return { name, how: isRocm ? HOW.amd_gpu : adapterCommand(analysis) };
}

/** Words the GPU request without repeating a command that the driver request already gives. */
function describeGpuAfterDriver(analysis: Analysis, asksForDriver: boolean): RequestWording {
  const gpu = describeGpu(analysis);
  const isSameCommand = asksForDriver && gpu.how !== null && gpu.how === describeDriver(analysis).how;
  return isSameCommand ? { ...gpu, how: 'printed with the driver version' } : gpu;
}

function describeCompiler(analysis: Analysis): RequestWording {
  const { vendor } = analysis.environment;
  const hasToolkit = vendor === 'nvidia' || vendor === 'amd' || vendor === 'intel';
  if (hasToolkit && setupOf(analysis).compilerSource === 'toolkit') return describeToolkit(analysis, null);
  const [root] = analysis.failures;
  // rustc's diagnostics do not name it.
  const isRust =
    root?.signature?.id.startsWith('rustc/') === true ||
    findInReport(analysis.documents, /\bfn main\(\) ?\{/);
  const words = isRust ? 'rustc' : wordsOf(root);
  return {
    name: 'Compiler and its version',
    how: HOST_COMPILERS.find(({ pattern }) => pattern.test(words))?.how ?? null,
  };
}

function describeReproducer(analysis: Analysis): RequestWording {
  const [root] = analysis.failures;
  if (isAskedForByCompiler(analysis))
    return {
      name: 'The preprocessed source',
      how: 'attach the files that the crash message names, or a reduced case',
    };
  if (root?.kind === 'compiler-crash')
    return { name: 'The source and the command that crash the compiler', how: null };
  if ((root?.kind === 'compile' || root?.kind === 'link') && !COMPILES_AT_RUN_TIME.test(wordsOf(root)))
    return { name: 'The source or the build command that fails', how: null };
  return { name: `The command, input or script that ${root ? 'triggers it' : 'shows it'}`, how: null };
}

function describeErrorText(analysis: Analysis): RequestWording {
  const [root] = analysis.failures;
  if (root?.signature?.role === 'wrapper')
    return {
      name: `The lines above ${codeSpan(root.message, 80)}`,
      how: 'the reason is usually printed there',
    };
  if (reportTextOf(analysis).hasPicture)
    return { name: 'The error as text', how: 'paste it in a code block, so that it can be searched' };
  return { name: 'The error text', how: 'paste what it prints when it fails, with the lines before it' };
}

/** Words a request with the command for the reporter's vendor, system and framework. `open` is all that is asked. */
export function describeRequest(request: Request, analysis: Analysis, open: string[] = []): RequestWording {
  const wording = wordingFor(request, analysis, open);
  const { title } = reportTextOf(analysis);
  const program = PROGRAM.exec(wording.how ?? '')?.[1];
  // Nobody can paste the output of the program that hangs.
  const isStuck = program !== undefined && title.includes(program) && STALLING.test(title);
  return isStuck ? { ...wording, how: null } : wording;
}

function wordingFor(request: Request, analysis: Analysis, open: string[]): RequestWording {
  switch (request) {
    case 'driver':
      return describeDriver(analysis);
    case 'runtime':
      return describeToolkit(analysis, ranToolkitCompiler(analysis) ? null : wheelCommand(analysis));
    case 'gpu':
      return describeGpuAfterDriver(analysis, open.includes('driver'));
    case 'compiler':
      return describeCompiler(analysis);
    case 'reproducer':
      return describeReproducer(analysis);
    case 'error-text':
      return describeErrorText(analysis);
  }
}
