import { lexicographicSortSchema, printSchema } from 'graphql';
import { expect, test } from 'vitest';
import { Changes } from './changes.js';
import { buildSchema } from './schema.js';

test('the committed schema is the served one (to rewrite it: npm test -- schema --update)', async () => {
  const printed = printSchema(lexicographicSortSchema(buildSchema(new Changes())));
  await expect(`${printed}\n`).toMatchFileSnapshot('../../schema.graphql');
});
