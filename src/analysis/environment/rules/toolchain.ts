import { Trust } from '../subjects.js';
import { DOTTED, rule, nameThenVersion, VERSION, type RuleGroup } from './syntax.js';

const r = String.raw;
const { path, listing, tool } = Trust;
const GCC_BANNER = r`\b(?:gcc|g\+\+|cc|c\+\+)(?:-\d\d?|\.exe| version ?:)? \([^()\n]{1,70}\)`;

/** Host compilers and frameworks. */
export const TOOLCHAIN_RULES: RuleGroup[] = [
  {
    words: ['gcc', 'g++', 'gnu ', 'cc (', 'c++ (', 'gfortran', '/include/c++/'],
    rules: [
      rule('gcc', tool, `(?:${GCC_BANNER}|compiler identification is gnu|built with gnu) ${DOTTED}`),
      // Python's banner and the kernel module's name the compiler that built them.
      nameThenVersion('gcc', r`(?:gcc(?<!(?:\[|gcc version: |\) \()gcc)|g\+\+|gfortran)(?:/compiler)?`),
      rule('gcc', path, r`(?:/gcc(?:/[\w-]{5,30})?[/-]|(?<![\w/.-])gcc/|/include/c\+\+/)${VERSION}`),
    ],
  },
  {
    words: ['clang', 'llvm', 'mlir', 'flang', 'lld'],
    rules: [
      rule('clang', tool, `(?:clang version ?:?|compiler identification is (?:apple)?clang) ${DOTTED}`),
      nameThenVersion('clang', r`clang(?<!\[clang)(?:\+\+|-cl)?`),
      // Mesa names its own LLVM in a device's name.
      nameThenVersion('llvm', r`llvm(?<!(?:, |\()llvm)`, listing),
      nameThenVersion('llvm', '(?:mlir|llvm|clang)-[a-z]{2,12}|mlir|flang|lldb?', listing),
      rule('llvm', path, `(?:/(?:lib)?(?:llvm|clang)[/-]|llvmorg-|llvm-project-)${VERSION}`),
    ],
  },
  {
    words: ['msvc', 'visual studio', 'vs20', 'vs 20', 'optimizing compiler'],
    rules: [
      nameThenVersion('msvc', 'msvc|visual studio|vs(?= ?20)|optimizing compiler'),
      rule('msvc', path, r`msvc[/\\]{1,2}${DOTTED}`),
    ],
  },
  {
    words: ['rustc', 'rust 0', 'rust 1', 'rust version'],
    rules: [nameThenVersion('rustc', 'rustc|rust'), rule('rustc', path, `/rustc?-${DOTTED}`)],
  },
  {
    words: ['nvhpc', 'nvc++', 'hpc sdk', 'nvfortran'],
    rules: [nameThenVersion('nvhpc', r`nvhpc|nvc\+\+|hpc sdk|nvfortran`)],
  },
  { words: ['dxc'], rules: [nameThenVersion('dxc', r`dxc|(?:lib)?dxcompiler(?:\.dll|\.so)?`)] },
  {
    words: ['torch'],
    rules: [nameThenVersion('pytorch', '(?:py)?torch(?<!(?:[_-]|build |compile )(?:py)?torch)')],
  },
  { words: ['tensorflow'], rules: [nameThenVersion('tensorflow', 'tensorflow(?:[-_](?:gpu|rocm))?')] },
  { words: ['jax'], rules: [nameThenVersion('jax', 'jax(?:lib)?')] },
  { words: ['cupy'], rules: [nameThenVersion('cupy', 'cupy')] },
  { words: ['paddle'], rules: [nameThenVersion('paddle', 'paddle(?:paddle)?(?:-gpu)?')] },
  { words: ['onnx'], rules: [nameThenVersion('onnxruntime', 'onnx ?runtime(?:-gpu)?')] },
  { words: ['tensorrt'], rules: [nameThenVersion('tensorrt', 'tensorrt')] },
  { words: ['openvino'], rules: [nameThenVersion('openvino', 'openvino')] },
  { words: ['triton'], rules: [nameThenVersion('triton', 'triton')] },
];
