import type { Line, LogDocument } from '../logs/document.js';
import { holdsCommand } from './command-line.js';
import { oncePerReport } from './passage.js';

/** The ways in which a report can show how to bring the failure about. */
export interface ReproducerForms {
  /** A command line, or the name of a failing test or stock tool. */
  command: boolean;
  source: boolean;
  /** A link or an attached file. */
  link: boolean;
  /** Numbered steps in words. */
  steps: boolean;
}

const r = String.raw;
const anyOf = (flags: string, ...parts: string[]): RegExp => new RegExp(parts.join('|'), flags);
/** Code and commands show what they are within their first words. */
const LINE_START = 400;
const LONGEST_LABEL = 100;

const RUNNABLE_LINK = anyOf(
  'i',
  r`godbolt\.org/|compiler-explorer\.com/|colab\.research\.google\.com/|kaggle\.com/code/|play\.rust-lang\.org/|shader-playground|shadertoy\.com/view|wandbox\.org/|codepen\.io/|jsfiddle\.net/`,
  r`\.(?:zip|tgz|gz|xz|zst|bz2|7z|tar|ipynb|onnx|mlir|ll|spv|ptx|rdc)$`,
  r`drive\.google\.com/|dropbox\.com/|1drv\.ms/`,
  r`/files/\d+/[^/]{1,100}\.(?:py|cu|cpp|cc|c|hip|cl|rs|jl|sh)(?:\.txt)?$|repro|\bmwe\b|\bmre\b`,
);
const LOG_ARCHIVE = /log|bug-report|dmesg|dump|trace|report/i;
const NAMES_REPRODUCER =
  /\brepro(?:s?\b|duc)|\bsteps\b|\bm[wr]e\b|\bminimal\b|\btest ?case\b|复现|重现|再現|재현/i;

/** A failing test of the project's own suite, which its maintainers can run by name. */
const NAMED_TEST =
  /^\[ {1,2}(?:RUN|FAILED) {1,6}\] \w|^(?:FAILED|ERROR) \S{1,160}\.py::\w|^FAIL: \S{1,60} :: /;
/** Where one of these fails by itself, running it is the reproducer. */
const STOCK_TOOL =
  /\b(?:clinfo|rocminfo|rocm-smi|rocm-bandwidth-test|amd-smi|nvidia-smi|vulkaninfo|vkcube|sycl-ls|deviceQuery|dkms)\b/i;

const CODE = anyOf(
  '',
  r`^(?:>>> |julia> |In \[\d+\]: )\S|^(?:import [\w.]+(?: as \w+|, \w+)*;?$|from [\w.]+ import |#include ?[<"]|using [A-Z]\w+|use \w+::|#version \d|#pragma )`,
  r`^(?:(?:pub )?fn \w+|def \w+\(|func(?:\.func)? [@\w]|define .{0,80}@|(?:int|void|float4|auto) \w+ ?\(|(?:pub )?(?:struct|enum|trait|impl|mod)\b[^{]{1,80}\{|#!?\[\w|__global__ |__kernel |kernel void |template ?<|@(?:triton|cuda|jax|compute|vertex|fragment)\b|\[numthreads|program \w+$|subroutine )`,
  r`^(?:(?:PROGRAM|MODULE|module) \w+$|SUBROUTINE \w)`,
);
/** An assignment, a call or a line that opens a block. Outside a reproducer's field, it takes two in a row. */
const STATEMENT =
  /^(?:(?:let|var|const|auto) )?[\w.[\], ]{1,60} :?= [\w.]{1,60}[([]|^[\w.:<>]{1,60}\(.*\);?$|^[a-z][^|]*(?:\) ?\{|[\w)\]];)$/;
const TRACE = /^(?:File "|Traceback|at |-+> ?\d)/;
/** Introduces code in a language that `CODE` does not know. */
const INTRODUCES_CODE = /\b(?:code|program|snippet|script|kernel|shader|reproducer|test ?case)\W{0,3}$/i;
const NUMBERED = /^\d[.)] \S/;
const INSTRUCTION = /^\d[.)] (?:run|install|build|compile|clone|launch|start|open|download|create)\b/i;

function isRunnableLink(link: string): boolean {
  const address = link.slice(0, 400);
  const name = address.slice(address.lastIndexOf('/'));
  return RUNNABLE_LINK.test(address) && (!LOG_ARCHIVE.test(name) || /repro/i.test(name));
}

/** The starts of the lines, less the source lines that a traceback quotes, which nobody can run. */
function ownLines({ lines }: LogDocument): Line[] {
  return lines
    .filter((_, index) => !TRACE.test(lines[index - 1]?.text ?? ''))
    .map((line) =>
      line.text.length > LINE_START ? { ...line, text: line.text.slice(0, LINE_START) } : line,
    );
}

/** Whether the line's heading, the line before it or the line itself speaks of reproducing. */
function isOffered(line: Line, previous: Line | undefined): boolean {
  const labels = [line.section ?? '', previous?.text ?? ''].filter(({ length }) => length < LONGEST_LABEL);
  return !line.fenced && [...labels, line.text].some((text) => NAMES_REPRODUCER.test(text));
}

function continuesCode(line: Line, previous: Line | undefined): boolean {
  const isExpected = NAMES_REPRODUCER.test(line.section ?? '');
  if (STATEMENT.test(line.text) && (isExpected || STATEMENT.test(previous?.text ?? ''))) return true;
  const opensBlock = line.fenced && previous?.fenced === false;
  return opensBlock && INTRODUCES_CODE.test(previous.text) && !/error|fail/i.test(line.text);
}

function showsSteps(lines: Line[]): boolean {
  const numbered = lines.flatMap((line, index) =>
    !line.fenced && NUMBERED.test(line.text) ? [{ line, previous: lines[index - 1] }] : [],
  );
  if (numbered.length < 2) return false;
  return (
    numbered.some(({ line, previous }) => isOffered(line, previous)) ||
    numbered.filter(({ line }) => INSTRUCTION.test(line.text)).length >= 2
  );
}

function showsCommand(lines: Line[], { source }: LogDocument): boolean {
  const namesTool = source === 'title' && lines.some(({ text }) => STOCK_TOOL.test(text));
  return namesTool || lines.some((line) => holdsCommand(line) || NAMED_TEST.test(line.text));
}

function showsSource(lines: Line[], { source }: LogDocument): boolean {
  const isLog = source === 'attachment';
  return lines.some((line, at) => CODE.test(line.text) || (!isLog && continuesCode(line, lines[at - 1])));
}

function showsLink(lines: Line[], { links }: LogDocument): boolean {
  return (
    links.some(isRunnableLink) ||
    lines.some((line, at) => /https?:\/\//.test(line.text) && isOffered(line, lines[at - 1]))
  );
}

function inAnyDocument(
  shows: (lines: Line[], document: LogDocument) => boolean,
): (documents: LogDocument[]) => boolean {
  return (documents) => documents.some((document) => shows(ownLines(document), document));
}

/** Whether the report holds source code, beyond the lines that a traceback quotes. */
export const hasSource = oncePerReport(inAnyDocument(showsSource));
const hasLink = inAnyDocument(showsLink);
const hasSteps = inAnyDocument(showsSteps);
const hasCommand = inAnyDocument(showsCommand);

/** Which forms of a reproducer the reporter gave. Prose alone is none, whatever heading it stands under. */
export const reproducerFormsIn = oncePerReport((documents): ReproducerForms => ({
  command: hasCommand(documents),
  source: hasSource(documents),
  link: hasLink(documents),
  steps: hasSteps(documents),
}));

export function hasReproducer(documents: LogDocument[]): boolean {
  // Commands take the longest to find.
  return hasSource(documents) || hasLink(documents) || hasSteps(documents) || hasCommand(documents);
}
