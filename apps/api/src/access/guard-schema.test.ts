import 'reflect-metadata';
import { buildSchema as buildFromText, graphql, isIntrospectionType, isObjectType } from 'graphql';
import { expect, test } from 'vitest';
import { buildSchema } from '../server/schema.js';
import { FIELD_RULES, UNSHARED_TYPES } from './field-rules.js';
import { guardSchema, RULE_BY_PATH, ruleFor } from './guard-schema.js';
import { FIELD_COSTS, LIST_LENGTHS } from './query-cost.js';

const types = Object.values(buildSchema().getTypeMap()).filter(
  (type) => isObjectType(type) && !isIntrospectionType(type),
);
const fields = types.flatMap((type: any) => Object.keys(type.getFields()).map((field) => [type.name, field]));
const paths = fields.map((field) => field.join('.'));

test('every field has a rule', () => {
  expect(fields.filter(([type, field]) => !ruleFor(type, field)).map((field) => field.join('.'))).toEqual([]);
});

test('the tables name only what the schema has, and give nothing two rules', () => {
  const named = [...RULE_BY_PATH.keys(), ...Object.keys({ ...FIELD_COSTS, ...LIST_LENGTHS })];
  expect(named.filter((path) => !paths.includes(path))).toEqual([]);
  expect([...UNSHARED_TYPES].filter((name) => name in FIELD_RULES || !types.some((t) => t.name === name))).toEqual([]);
  const listed = Object.values(FIELD_RULES).flatMap((rows) => rows.flatMap(([, names]) => names.trim().split(/\s+/)));
  expect(listed).toHaveLength(RULE_BY_PATH.size);
});

test.each([
  [{ kind: 'person', role: 'owner' }, 'A'],
  [{ kind: 'guest' }, null],
])('a field with no rule is refused to %j, and an unshared type to guests', async (viewer, symbol) => {
  const schema = buildFromText(`
    type Query { studies: Study, added: Int }
    type Study { name: String, added: Int, models: Stock }
    type Stock { symbol: String }`);
  const { data, errors } = await graphql({
    schema: guardSchema(schema),
    source: '{ added studies { name added models { symbol } } }',
    rootValue: { added: 1, studies: { name: 'price', added: 1, models: { symbol: 'A' } } },
    contextValue: { viewer },
  });
  expect(data).toEqual({ added: null, studies: { name: 'price', added: null, models: { symbol } } });
  expect(new Set(errors!.map(({ originalError }: any) => originalError.code))).toEqual(new Set(['FORBIDDEN']));
});
