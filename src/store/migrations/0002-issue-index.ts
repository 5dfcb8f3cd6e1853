import type { Kysely } from 'kysely';

export interface IssueIndexTables {}

export async function up(db: Kysely<unknown>): Promise<void> {}
