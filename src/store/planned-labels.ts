import { z } from 'zod';
import type { Database } from './database.js';
import { isIssue, type IssueKey } from './issues.js';

/** The labels that were planned for a backlog issue. Null if there is no plan, or its `basis` hash has changed. */
export async function readPlannedLabels(
  db: Database,
  key: IssueKey,
  basis: string,
): Promise<string[] | null> {
  const row = await db
    .selectFrom('planned_labels')
    .select('labels')
    .where(isIssue(key))
    .where('basis', '=', basis)
    .executeTakeFirst();
  return row ? z.array(z.string()).parse(JSON.parse(row.labels)) : null;
}

export async function savePlannedLabels(
  db: Database,
  { repository_id, number }: IssueKey,
  basis: string,
  names: string[],
): Promise<void> {
  const plan = { basis, labels: JSON.stringify(names) };
  await db
    .insertInto('planned_labels')
    .values({ repository_id, number, ...plan })
    .onConflict((conflict) => conflict.columns(['repository_id', 'number']).doUpdateSet(plan))
    .execute();
}
