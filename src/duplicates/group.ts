import type { Environment } from '../analysis/environment/environment.js';
import { compareVersions, isSameVersion, runtimeName } from '../analysis/environment/versions.js';
import { wasFixedBefore } from './original.js';
import { parentOf } from './keys.js';
import { compareAge, type IssueProfile } from './profile.js';

/** The smallest group, counting the original, that gets a summary. Smaller ones are easy to see in the timeline. */
export const FEWEST_FOR_A_SUMMARY = 5;
const NEWEST_NAMED = 5;

/** A group is an original and the issues whose links, ours or maintainers', lead to it. */
export interface GroupSummary {
  /** Its issues, the original included. */
  reports: number;
  /** How many reports are open, and the numbers of the newest. Both exclude the original. */
  open: number;
  newest: number[];
  /** The number of reporters, plus commenters who show the same failure. */
  machines: number;
  /** Only facts that most machines state. `from` equals `to` where all agree. */
  shared: { aspect: string; from: string; to: string; statedBy: number }[];
}

/** Gives the issues whose parent is one of these. */
export type ChildrenOf = (parents: number[]) => Promise<IssueProfile[]>;

const NAMED_FACTS: [keyof Environment, string][] = [
  ['gpu', 'GPU'],
  ['architecture', 'architecture'],
  ['compiler', 'compiler'],
  ['framework', 'framework'],
  ['os', 'OS'],
];

/** The other reports of an original's bug, oldest first. A report of a bug that has come back starts a group of its own. */
export async function findMembers(original: IssueProfile, childrenOf: ChildrenOf): Promise<IssueProfile[]> {
  const found = new Map([[original.number, original]]);
  const isMember = (child: IssueProfile): boolean => {
    const parent = found.get(parentOf(child) ?? 0);
    if (!parent || found.has(child.number)) return false;
    return child.duplicateOf !== null || !wasFixedBefore(parent, child);
  };
  for (let parents = [original]; parents.length > 0;) {
    parents = (await childrenOf(parents.map(({ number }) => number))).filter(isMember);
    for (const member of parents) found.set(member.number, member);
  }
  return [...found.values()].slice(1).sort(compareAge);
}

/** What an issue contributes to its group's summary, as a string that can be compared to detect a change. */
export function partInGroup(profile: IssueProfile | null): string {
  return JSON.stringify(
    profile && [parentOf(profile), profile.state === 'open', profile.environment, profile.witnesses],
  );
}

/** `members` are oldest first. */
export function summariseGroup(original: IssueProfile, members: IssueProfile[]): GroupSummary {
  const machines = [original, ...members].flatMap((report) => [report.environment, ...report.witnesses]);
  return {
    reports: members.length + 1,
    open: members.filter(({ state }) => state === 'open').length,
    newest: members
      .slice(-NEWEST_NAMED)
      .map(({ number }) => number)
      .reverse(),
    machines: machines.length,
    shared: sharedBy(machines),
  };
}

function sharedBy(reports: Environment[]): GroupSummary['shared'] {
  const stated = (field: keyof Environment): string[] => reports.flatMap((report) => report[field] ?? []);
  const shared: GroupSummary['shared'] = [];
  const add = (aspect: string, values: string[]): void => {
    const [from, to] = [values[0], values.at(-1)];
    if (from && to && values.length > reports.length / 2)
      shared.push({ aspect, from, to: isSameVersion(from, to) ? from : to, statedBy: values.length });
  };
  for (const [field, aspect] of NAMED_FACTS) {
    if (new Set(stated(field)).size === 1) add(aspect, stated(field));
  }
  // A range from one vendor's version to another's would mean nothing.
  if (new Set(stated('vendor')).size <= 1) {
    add('driver', stated('driver').sort(compareVersions));
    const vendor = reports.find((report) => report.vendor)?.vendor ?? null;
    const runtimes = stated('runtime').sort(compareVersions);
    const [name, ...others] = new Set(runtimes.map((version) => runtimeName(vendor, version)));
    if (name && others.length === 0) add(name, runtimes);
  }
  return shared;
}
