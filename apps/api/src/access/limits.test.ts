import 'reflect-metadata';
import { getIntrospectionQuery, parse, print, separateOperations, specifiedRules, validate } from 'graphql';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../installation.js';
import { buildSchema } from '../server/schema.js';
import { checkCost, limitRules, MAX_COST, PARSE_OPTIONS } from './limits.js';
import { estimateCost } from './query-cost.js';

const schema = buildSchema();
const costOf = (query, variables = {}) => estimateCost(schema, parse(query), variables);

test('lists multiply, by their page size however it is given', () => {
  const nested = 'query ($n: Int = 3) { scans(limit: $n) { id alerts(limit: 5) { id score } } }';
  expect(costOf(nested)).toBe(1 + 3 * (1 + 200 + 5 * 2));
  expect(costOf(nested, { n: 7 })).toBe(1 + 7 * 211);
  expect(costOf(nested, { n: null })).toBe(1 + 1000 * 211);
  expect(costOf(nested, { n: -9 })).toBe(1 + 211);
  expect(costOf('query ($ids: [ID!]!) { runs(ids: $ids) { curve { step } } }', { ids: [1, 2] })).toBe(1 + 2 * 51);
});

test('a fragment counts each time that it is used, though it is read once', () => {
  const doubling = Array.from({ length: 40 }, (_, n) => `fragment f${n} on Query { ...f${n + 1} ...f${n + 1} }`);
  expect(costOf(`{ ...f0 } ${doubling.join(' ')} fragment f40 on Query { ... { backends } }`)).toBe(2 ** 40);
});

test('what grows with an experiment is priced at its largest beneath each of its runs', () => {
  const cycle = (inner) =>
    `{ experiment(id: 1) { ...f runs { experiment { ${inner} } } } } fragment f on Experiment { runs { id } }`;
  expect(costOf(cycle('...f'))).toBeGreaterThan(5000 * 5000);
  expect(costOf(cycle('runs(limit: 100) { id }'))).toBeGreaterThan(5000 * 100);
  for (const list of ['scores(by: stock) { group }', 'launchedStocks { symbol }', 'comments { text }'])
    expect(costOf(cycle(list)), list).toBeGreaterThan(5000 * 5000);
  expect(costOf(cycle('name'))).toBeLessThan(1000);
});

test.each([
  '{ experiment(id: 1) { runs(limit: 31) { experiment { export(format: "html") } } } }',
  '{ comparison(filter: {}) { experiments { report { summary } } } }',
  `{ ${'searchRuns(limit: 1) { total } '.repeat(21)} }`,
])('much work for a short answer is refused (%#)', (query) => {
  expect(costOf(query)).toBeGreaterThan(MAX_COST);
});

test("graphql-js's introspection query is within the limits, with every option", () => {
  const options = ['specifiedByUrl', 'directiveIsRepeatable', 'schemaDescription', 'inputValueDeprecation', 'oneOf'];
  const document = parse(getIntrospectionQuery(Object.fromEntries(options.map((name) => [name, true]))), PARSE_OPTIONS);
  expect(validate(schema, document, [...specifiedRules, ...limitRules])).toEqual([]);
  expect(() => checkCost(schema, document, {})).not.toThrow();
});

test("the dashboard's operations are within the limits at their largest", () => {
  const sources = globSync(join(ROOT, 'apps/web/src/**/*.{ts,tsx}')).map((path) => readFileSync(path, 'utf8'));
  const texts = sources.flatMap((source) => [...source.matchAll(/graphql\(\s*`([^`]*)`/g)].map(([, text]) => text));
  const fragments = texts.filter((text) => /^\s*fragment/.test(text));
  const operations = texts.filter((text) => !fragments.includes(text));
  expect(operations.length).toBeGreaterThan(40);
  for (const text of operations) {
    const [whole] = Object.values(separateOperations(parse([text, ...fragments].join('\n'))));
    const document = parse(print(whole), PARSE_OPTIONS);
    expect(validate(schema, document, [...specifiedRules, ...limitRules]), text).toEqual([]);
    expect(() => checkCost(schema, document, { limit: 1000, ids: new Array(5000) }), text).not.toThrow();
  }
});
