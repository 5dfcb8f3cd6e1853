import type { Analysis } from '../../analysis/analysis.js';
import { lengthProblem, mostMatchesAllowed, unquote } from '../../duplicates/known-text.js';
import type { Match } from '../../duplicates/match.js';
import { wordSimilar } from '../comment/closest.js';
import { codeSpan } from '../comment/markdown.js';
import { isSkipped, NO_HISTORY } from '../decide.js';
import { overridesOf } from '../overrides.js';
import type { Ruling } from '../remembered.js';
import { buildChecklist } from '../requests/checklist.js';
import type { Snapshot } from '../snapshot.js';
import { isClosedAsDuplicate, judgeCloseDuplicates, judgeDuplicate } from './judge-duplicates.js';
import { accept, refuse, type Judgement } from './judgement.js';
import type { CommandComment, LookedUpCommand } from './look-up.js';
import { HELP } from './parse.js';

const LONGEST_WORKAROUND = 2000;
const MOST_ANSWERS_TO_A_REPORTER = 3;

/** The analysis of the issue, for the commands that depend on it. */
export interface Reading {
  analysis: Analysis;
  /** Empty unless a new command is `similar`. */
  closest: Match[];
}

/** Which of a comment's commands take effect, and what their author is told. */
export function judgeCommands(comment: CommandComment, snapshot: Snapshot, reading: Reading): Ruling {
  const judgements = comment.commands.map((command) => judge(command, comment, snapshot, reading));
  const answer = {
    accepted: judgements.every(({ accepted }) => accepted),
    reply: [...new Set(judgements.flatMap(({ reply }) => reply ?? []))].join('\n\n') || null,
  };
  return {
    source: comment.id,
    at: comment.at,
    orders: judgements.flatMap(({ order }) => order ?? []),
    answer: judgements.length === 0 || comment.wasAccepted ? null : answer,
  };
}

function judge(
  command: LookedUpCommand,
  comment: CommandComment,
  snapshot: Snapshot,
  { analysis, closest }: Reading,
): Judgement {
  const { name } = command;
  const { isByMaintainer, wasAccepted } = comment;
  switch (name) {
    case 'duplicate':
      return judgeDuplicate(command, snapshot);
    case 'not-duplicate':
      return !isByMaintainer && !wasAccepted && isClosedAsDuplicate(snapshot)
        ? refuse('This issue was closed as a duplicate, and only a maintainer can take that back.')
        : accept({ name: 'withdraw-links', isByMaintainer });
    case 'close-duplicates':
      return judgeCloseDuplicates(command, snapshot);
    case 'similar':
      return judgeSimilar(comment, snapshot, closest);
    case 'known':
      return judgeKnown(command, wasAccepted);
    case 'ask':
      return wasAccepted || hasSomethingToAsk(snapshot, analysis)
        ? accept({ name })
        : refuse('There is nothing that I could ask for here.');
    case 'ignore':
    case 'retriage':
      return accept({ name });
    case 'help':
      return { accepted: true, reply: HELP };
    default:
      return refuse(`There is no command ${codeSpan(name, 40)}.\n\n${HELP}`);
  }
}

function judgeKnown({ argument, workaround, occurrences }: LookedUpCommand, wasAccepted: boolean): Judgement {
  const text = unquote(argument);
  if (!occurrences) return refuse(lengthProblem(text) ?? 'That text cannot be searched for.');
  const { total, past, inGroup, later } = occurrences;
  const count = `${past} past ${past === 1 ? 'issue contains' : 'issues contain'}`;
  if (past - inGroup > mostMatchesAllowed(total) && !wasAccepted)
    return refuse(`${count} ${codeSpan(text)}, which is too many for one bug. Choose a more specific text.`);
  const isUsable =
    workaround !== undefined && workaround.length > 0 && workaround.length <= LONGEST_WORKAROUND;
  if (workaround !== undefined && !isUsable && !wasAccepted)
    return refuse(`The workaround must have 1 to ${LONGEST_WORKAROUND} characters.`);
  const shown = isUsable ? ' and shown the workaround' : '';
  const reply = `Later reports that contain ${codeSpan(text)} will be linked to this issue${shown}. ${count} it.`;
  return accept({ name: 'known', text, later, ...(isUsable && { workaround }) }, reply);
}

/** A maintainer always gets an answer. The reporter gets a few, and none on an issue where we should be silent. */
function judgeSimilar({ isByMaintainer }: CommandComment, snapshot: Snapshot, closest: Match[]): Judgement {
  const { thread, settings, remembered, repositoryUrl } = snapshot;
  const answered = remembered.rulings.filter(({ orders }) =>
    orders.some((order) => order.name === 'similar' && !order.isByMaintainer),
  );
  const isWelcome =
    settings.features.related && !overridesOf(snapshot).isIgnored && !isSkipped(thread, settings);
  return isByMaintainer || (isWelcome && answered.length < MOST_ANSWERS_TO_A_REPORTER)
    ? accept({ name: 'similar', isByMaintainer }, wordSimilar(closest, repositoryUrl))
    : refuse();
}

function hasSomethingToAsk({ thread, settings }: Snapshot, analysis: Analysis): boolean {
  const history = { ...NO_HISTORY, askedByMaintainer: true };
  return (
    buildChecklist({ thread, analysis, settings, history, isRegular: false, repositoryUrl: null }, false)
      .length > 0
  );
}
