import { z } from 'zod';
import type { RepositoryClient } from './client.js';
import { nullIfDenied } from './errors.js';
import { time } from './shapes.js';

/** When a workflow's file first reached GitHub. Null without the permission `actions: read`. */
export async function fetchWorkflowTime(
  { client, at }: RepositoryClient,
  file: string,
): Promise<number | null> {
  const response = await nullIfDenied(client.actions.getWorkflow({ ...at, workflow_id: file }));
  return response && Date.parse(z.object({ created_at: time }).parse(response.data).created_at);
}
