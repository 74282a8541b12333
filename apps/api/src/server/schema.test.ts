import { getNullableType, isIntrospectionType, isListType } from 'graphql';
import { expect, test } from 'vitest';
import { schemaText, SNAPSHOT_PATH } from '../schema-check/schema-files.js';
import { buildSchema } from './schema.js';

const schema = buildSchema();

/** Each type, field, argument, input field and enum value, with its path. */
function* partsOf(part: any, path: string = part.name): Generator<[string, any]> {
  yield [path, part];
  for (const inner of part.args ?? part.getValues?.() ?? Object.values(part.getFields?.() ?? {}))
    yield* partsOf(inner, `${path}.${inner.name}`);
}

test('the committed schema is the served one (to rewrite it: npm run schema)', async () => {
  await expect(schemaText(schema)).toMatchFileSnapshot(SNAPSHOT_PATH);
});

test('everything has a description that says more than its name', () => {
  const types = Object.values(schema.getTypeMap()).filter((type) => !isIntrospectionType(type));
  const parts = types.flatMap((type) => [...partsOf(type)]);
  expect(parts.map(([path]) => path)).toEqual(
    expect.arrayContaining(['Stock', 'Stock.zone', 'Query.stocks.limit', 'ImportInput.zone', 'Status.queued']),
  );
  const letters = (text: string) => text.toLowerCase().replace(/\b(the|an?|its)\b|\W/g, '');
  const undescribed = parts.filter(([, { name, description }]) =>
    ['', letters(name)].includes(letters(description ?? '')),
  );
  expect(undescribed.map(([path]) => path)).toEqual([]);
});

test('a list at the top is paged, unless its length has a bound', () => {
  const whole = Object.values(schema.getQueryType()!.getFields())
    .filter(({ type }) => isListType(getNullableType(type)))
    .filter(({ args }) => !['limit', 'offset'].every((wanted) => args.some(({ name }) => name === wanted)));
  expect(whole.map(({ name }) => name).sort()).toEqual([
    'apiTokens',
    'backends',
    'clutter',
    'meanCurves',
    'questions',
    'runs',
    'shareLinks',
    'studies',
  ]);
});
