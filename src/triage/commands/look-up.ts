import { isByReporter, openedAt, type Thread, type ThreadComment } from '../../analysis/thread.js';
import { containsText, lengthProblem, reportText, unquote } from '../../duplicates/known-text.js';
import { readCommands, type Command } from './parse.js';
import { readReference, type IssueReference } from './reference.js';

/** The commands that a reporter may give. Neither can undo a maintainer's decision. */
const FOR_REPORTERS = ['not-duplicate', 'similar'];

/** The issue that `/faultline duplicate` names. */
export interface Original {
  /** GitHub's id, which is not its number. */
  id: number;
  duplicateOf: number | null;
}

/** Which issues hold the text of `/faultline known`. */
export interface TextOccurrences {
  total: number;
  past: number;
  /** How many of the past issues are already in this issue's group. */
  inGroup: number;
  later: number[];
}

/** The open reports of an issue's group. */
export interface OpenReports {
  closable: number[];
  spared: number;
}

/** A command, and what must be known of other issues to judge it. */
export interface LookedUpCommand extends Command {
  named?: IssueReference | null;
  original?: Original | null;
  reports?: OpenReports;
  occurrences?: TextOccurrences;
}

export interface CommandComment {
  id: number;
  at: number;
  isByMaintainer: boolean;
  /** The comment has our thumbs-up, so it was carried out once, although the store has no record of it. */
  wasAccepted: boolean;
  /** The commands that its author may give. Empty if the comment is to be ignored. */
  commands: LookedUpCommand[];
}

/** `accepted`: already carried out. `void`: never to be carried out. `undecided`: to be looked at again later. */
export type CommandStanding = 'new' | 'accepted' | 'void' | 'undecided';

/** Where a host finds what commands need. */
export interface CommandSources {
  repositoryUrl: string | null;
  standingOf(comment: ThreadComment): Promise<CommandStanding>;
  canTriage(comment: ThreadComment): Promise<boolean>;
  /** Null for a pull request, an issue that does not exist, and one of a repository that is no sister. */
  findOriginal(named: IssueReference): Promise<Original | null>;
  /** The original that we have shown on this issue. */
  suggestion(): Promise<IssueReference | null>;
  /** Gives a test of whether another issue is a report of this one's bug. */
  groupTest(): Promise<(other: Thread) => boolean>;
  /** The open reports of this issue's bug that were opened by then. */
  openReports(at: number): Promise<OpenReports>;
  allThreads(): AsyncIterable<Thread> | Iterable<Thread>;
}

/** Reads the commands in some comments of a thread, and looks up all that judging them takes. */
export async function lookUpCommands(
  thread: Thread,
  comments: ThreadComment[],
  sources: CommandSources,
): Promise<CommandComment[]> {
  const found: CommandComment[] = [];
  for (const comment of thread.isPullRequest ? [] : comments) {
    const given = comment.author.isBot ? [] : readCommands(comment.body);
    if (given.length === 0) continue;
    const at = Date.parse(comment.createdAt ?? '') || 0;
    const standing = await sources.standingOf(comment);
    if (standing === 'undecided') continue;
    const isReporter = isByReporter(comment, thread);
    // If we obeyed someone other than the reporter, they were a maintainer then, whatever they are now.
    const wasMaintainer = standing === 'accepted' && !isReporter;
    const isByMaintainer = standing !== 'void' && (wasMaintainer || (await sources.canTriage(comment)));
    const commands: LookedUpCommand[] = [];
    for (const command of standing === 'void' ? [] : given) {
      if (isByMaintainer || (isReporter && FOR_REPORTERS.includes(command.name)))
        commands.push(await lookUp(command, thread, at, sources));
    }
    found.push({ id: comment.id, at, isByMaintainer, wasAccepted: standing === 'accepted', commands });
  }
  return found;
}

async function lookUp(
  command: Command,
  thread: Thread,
  at: number,
  sources: CommandSources,
): Promise<LookedUpCommand> {
  if (command.name === 'duplicate') {
    const named = command.argument
      ? readReference(command.argument, sources.repositoryUrl)
      : await sources.suggestion();
    return { ...command, named, original: named && (await sources.findOriginal(named)) };
  }
  if (command.name === 'close-duplicates') {
    const original = await sources.findOriginal({ repository: null, number: thread.number });
    return { ...command, original, reports: await sources.openReports(at) };
  }
  const text = unquote(command.argument);
  if (command.name !== 'known' || lengthProblem(text)) return command;

  const isInGroup = await sources.groupTest();
  const occurrences: TextOccurrences = { total: 0, past: 0, inGroup: 0, later: [] };
  for await (const other of sources.allThreads()) {
    occurrences.total++;
    if (other.number === thread.number || !containsText(reportText(other), text)) continue;
    if (openedAt(other) > at) occurrences.later.push(other.number);
    else {
      occurrences.past++;
      if (isInGroup(other)) occurrences.inGroup++;
    }
  }
  return { ...command, occurrences };
}
