import type { Environment } from '../../../analysis/environment/environment.js';
import { excerptOfLog, type Excerpt } from '../../../analysis/long-log.js';
import type { Cut } from '../../../analysis/logs/cut.js';
import { loadCatalogue, withOwnSignatures, type Catalogue } from '../../../analysis/signatures/catalogue.js';
import type { Analysis, IdentifiedFailure } from '../../../analysis/analysis.js';
import { decodeStream } from '../../../files/decode-stream.js';
import { fileError } from '../../../files/file-error.js';
import type { Decision } from '../../../triage/decision.js';
import { resultOf } from '../../../triage/result.js';
import { triageExcerpt } from '../../text.js';
import { openInput, readSettings, STANDARD_INPUT } from '../input.js';
import { columns, counted, print, printJson, printNote } from '../output.js';

export interface AnalyzeOptions {
  json?: boolean;
  config?: string;
}

const ENVIRONMENT_NAMES: [keyof Environment, string][] = [
  ['vendor', 'Vendor'],
  ['gpu', 'GPU'],
  ['architecture', 'Architecture'],
  ['driver', 'Driver'],
  ['runtime', 'Runtime'],
  ['compiler', 'Compiler'],
  ['framework', 'Framework'],
  ['os', 'System'],
];

export async function analyzeCommand(file: string | undefined, options: AnalyzeOptions): Promise<void> {
  const settings = await readSettings(options.config);
  const catalogue = await withOwnSignatures(await loadCatalogue(), settings.signatures);
  const log = await readLog(file ?? STANDARD_INPUT, catalogue);
  const { analysis, decision } = await triageExcerpt(log, catalogue, settings);
  if (options.json) printJson(resultOf(analysis, decision));
  else print(describe(analysis, decision));
}

async function readLog(file: string, catalogue: Catalogue): Promise<Excerpt> {
  const { name, bytes } = openInput(file);
  const log = await excerptOfLog(decodeStream(bytes), catalogue).catch((error: unknown) => {
    throw fileError(name, error);
  });
  if (log.text.trim() === '') printNote(`faultline: ${name} is empty`);
  return log;
}

function describe({ failures, environment, cut }: Analysis, { labels, missing, comment }: Decision): string {
  const facts = [
    ...ENVIRONMENT_NAMES.map(([field, name]) => [name, environment[field] ?? '']),
    ['Missing', missing.join(', ')],
    ['Labels', labels.join(', ')],
  ];
  const paragraphs = [
    ...(failures.length > 0 ? failures.map(describeFailure) : ['No failure found.']),
    cut && describeCut(cut),
    columns(facts.filter(([, value]) => value)),
    comment && `The App would comment:\n\n${indent(comment)}`,
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}

function describeCut({ omittedCharacters, omittedErrors }: Cut): string {
  const lost = omittedErrors > 0 ? `, with ${counted(omittedErrors, 'line')} that may be further errors` : '';
  return [
    'The text is too long to analyse whole. All of it was searched, and its start, its end and what',
    `may be an error or a version were kept. Left out: ${omittedCharacters.toLocaleString('en')} characters${lost}.`,
  ].join('\n');
}

function describeFailure(
  { signature, kind, message, fingerprint }: IdentifiedFailure,
  index: number,
): string {
  const details = columns([
    ['Error', message],
    ['Signature', signature?.id ?? 'none'],
    ['Kind', kind],
    ['Fingerprint', fingerprint.id],
  ]);
  return `${index === 0 ? 'Root cause' : 'Also'}: ${signature?.title ?? 'an error that the catalogue does not know'}\n${indent(details)}`;
}

function indent(text: string): string {
  return text.replace(/^(?=.)/gm, '  ');
}
