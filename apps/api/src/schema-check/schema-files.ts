import { lexicographicSortSchema, printSchema, type GraphQLSchema } from 'graphql';
import { join } from 'node:path';
import { ROOT } from '../installation.js';

/** The served schema, for readers and the dashboard's types. */
export const SNAPSHOT_PATH = join(ROOT, 'apps/api/schema.graphql');
/** The schema of the last release, which programs were written against. */
export const BASELINE_PATH = join(ROOT, 'apps/api/schema.baseline.graphql');
export const CHANGELOG_PATH = join(ROOT, 'CHANGELOG.md');

export function schemaText(schema: GraphQLSchema): string {
  return `${printSchema(lexicographicSortSchema(schema))}\n`;
}
