import { isShowable, type Match } from '../../duplicates/match.js';
import { linkWithoutBacklink, wordListItem } from '../../triage/comment/links.js';
import { codeBlock, codeSpan, inWords } from '../../triage/comment/markdown.js';
import { isSkipped } from '../../triage/decide.js';
import { overridesOf } from '../../triage/overrides.js';
import type { Write } from '../../triage/writes/write.js';
import type { BacklogOutcome } from './backlog-run.js';
import type { Outcome } from './run.js';

// Builds the job's summary as paragraphs of Markdown. As in a comment, issue text appears only as code.

const MOST_LISTED = 500;
const FACTS = {
  gpu: 'GPU',
  architecture: 'architecture',
  driver: 'driver',
  runtime: 'runtime',
  compiler: 'compiler',
  framework: 'framework',
  os: 'system',
} as const;

function names(values: string[]): string {
  return values.length > 0 ? inWords(values.map((value) => codeSpan(value))) : 'none';
}

function list(items: (string | false | null | undefined)[]): string {
  return items.flatMap((item) => (item ? `- ${item}` : [])).join('\n');
}

function wordWrite(write: Write): string | null {
  switch (write.type) {
    case 'post-comment':
      return 'posted the comment';
    case 'edit-comment':
      return 'edited the comment';
    case 'delete-comment':
      return 'took the comment back';
    case 'add-labels':
      return `added ${names(write.names)}`;
    case 'remove-label':
      return `removed ${codeSpan(write.name)}`;
    case 'close-as-duplicate':
      return 'closed the issue as a duplicate';
    case 'react':
      return write.content === '+1' ? 'accepted a command' : 'refused a command';
    default:
      return null;
  }
}

/** The reasons why some or all of the decision was not written to the issue. */
function reasonsForHoldingBack({ snapshot, plan }: Outcome, isDryRun: boolean): (string | false)[] {
  const { settings, thread, mayWrite } = snapshot;
  const overrides = overridesOf({ ...snapshot, remembered: plan.remembered });
  const rejected = plan.remembered.rejectedLabels;
  return [
    !mayWrite &&
      (isDryRun || settings.dry_run
        ? 'This is a dry run, so nothing was written.'
        : 'The issue is locked, so nothing was written.'),
    !plan.remembered.isLive &&
      'The issue is from before Faultline was added, so it is only indexed. `/faultline retriage` wakes it.',
    overrides.isIgnored && 'A maintainer said `/faultline ignore`.',
    isSkipped(thread, settings) && 'The settings say to skip it.',
    thread.state !== 'open' && 'The issue is closed, so it gets no new label or comment.',
    overrides.linksWithdrawn && 'A person said that it is no duplicate.',
    rejected.length > 0 && `A person removed ${names([...rejected])}, which stays off.`,
    !overrides.mayComment &&
      !plan.writes.some(({ type }) => type.endsWith('-comment')) &&
      'Our comment was deleted or edited, or may have been, so none is written.',
  ];
}

export function summariseIssue(outcome: Outcome, closest: Match[], isDryRun: boolean): string[] {
  const { snapshot, plan } = outcome;
  const { thread, analysis, decision, matches } = plan.result;
  const [root] = analysis.failures;
  const written = plan.writes.flatMap((write) => wordWrite(write) ?? []);
  const facts = Object.entries(FACTS).flatMap(([field, name]) => {
    const value = analysis.environment[field as keyof typeof FACTS];
    return value ? `${name} ${codeSpan(value)}` : [];
  });
  const item = (match: Match): string =>
    `${wordListItem(match, linkWithoutBacklink(match, snapshot.repositoryUrl))} (${match.verdict}, ${Math.round(match.score * 100)}%)`;
  const links = matches.filter(({ verdict }) => verdict !== 'similar');
  const ticks = '`'.repeat(
    Math.max(2, ...(decision.comment?.match(/`+/g) ?? []).map((run) => run.length)) + 1,
  );

  const paragraphs = [
    `## ${linkWithoutBacklink({ repository: null, number: thread.number }, snapshot.repositoryUrl)} ${codeSpan(thread.title)}`,
    '### Decision',
    list([
      `Labels: ${names(decision.labels)}`,
      `Asks for: ${names(decision.missing)}`,
      `This run ${written.length > 0 ? inWords(written) : 'wrote nothing'}.`,
      ...reasonsForHoldingBack(outcome, isDryRun),
    ]),
    decision.comment
      ? `The comment:\n\n${ticks}text\n${decision.comment}\n${ticks}`
      : 'There is no news to comment with.',
    '### Reasons',
    root
      ? `The root cause is of the kind ${codeSpan(root.kind)}:\n\n${codeBlock(root.message)}`
      : 'The report shows no failure.',
    list([
      root &&
        (root.signature
          ? `Signature ${codeSpan(root.signature.id)}: ${codeSpan(root.signature.title)}`
          : 'The catalogue does not know this error.'),
      facts.length > 0 && `The reporter has ${inWords(facts)}.`,
      analysis.diagnosis && `Diagnosis: ${codeSpan(analysis.diagnosis.text, 500)}`,
    ]),
    links.map(item).join('\n'),
    '### The closest older issues',
    closest.filter(isShowable).map(item).join('\n') || 'None resembles it.',
  ];
  return paragraphs.filter(Boolean);
}

export function summariseOthers(numbers: number[], repositoryUrl: string): string[] {
  const links = numbers
    .slice(0, MOST_LISTED)
    .map((number) => linkWithoutBacklink({ repository: null, number }, repositoryUrl));
  return numbers.length > 0 ? [`Brought up to date: ${links.join(', ')}.`] : [];
}

export function summariseBacklog(
  { issues, examined, isDryRun, isFinished }: BacklogOutcome,
  repositoryUrl: string,
): string[] {
  const rest = isDryRun
    ? 'This is not all: one run cannot look at more.'
    : 'The scheduled runs will label the rest.';
  return [
    '## The backlog',
    `Of ${examined} open issues looked at, ${issues.length} ${isDryRun ? 'would get' : 'got'} labels.${isFinished ? '' : ` ${rest}`}`,
    list(
      issues
        .slice(0, MOST_LISTED)
        .map(
          ({ number, title, labels }) =>
            `${linkWithoutBacklink({ repository: null, number }, repositoryUrl)} ${codeSpan(title)}: ${names(labels)}`,
        ),
    ),
  ].filter(Boolean);
}
