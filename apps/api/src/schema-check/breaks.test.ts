import { buildSchema as fromText } from 'graphql';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { buildSchema } from '../server/schema.js';
import { askForSteps, findUnexplainedBreaks } from './breaks.js';
import { BASELINE_PATH, CHANGELOG_PATH, schemaText } from './schema-files.js';

const schema = buildSchema();
const served = schemaText(schema);
const REMOVED = 'Stock.zone was removed.';

function breaksAfter(from: RegExp, to: string, changelog = '## 0.2.0') {
  expect(served).toMatch(from);
  return findUnexplainedBreaks(served, fromText(served.replace(from, to)), changelog);
}

const renameZone = (changelog?: string) => breaksAfter(/(?<=^type Stock \{[^}]*) zone:/m, ' timeZone:', changelog);

test('every break since the last release has its upgrade step', () => {
  const [baseline, changelog] = [BASELINE_PATH, CHANGELOG_PATH].map((path) => readFileSync(path, 'utf8'));
  const breaks = findUnexplainedBreaks(baseline, schema, changelog);
  expect(breaks, askForSteps(breaks)).toEqual([]);
});

test('a lost field, a weaker type and a new demand are breaks, and an addition is not', () => {
  expect(renameZone()).toEqual([REMOVED]);
  expect(breaksAfter(/ me: Person!/, ' me: Person')).toEqual(['Query.me changed type from Person! to Person.']);
  expect(breaksAfter(/ me: /, ' me(why: String!): ')).toEqual(['A required arg why on Query.me was added.']);
  expect(breaksAfter(/ me: /, ' me(why: String): Person! you: ')).toEqual([]);
});

test('only its own step, in the coming release, accepts a break', () => {
  const step = `- \`${REMOVED}\` Ask for \`timeZone\`.`;
  expect(renameZone(`# Changelog\n\n## 0.2.0\n\n### Upgrading\n\n${step}\n\n## 0.1.0`)).toEqual([]);
  for (const section of [`- \`${REMOVED}\``, askForSteps([REMOVED]), step.replace('zone', 'tick'), `## 0.1.0\n${step}`])
    expect(renameZone(`## 0.2.0\n${section}\n`), section).toEqual([REMOVED]);
});
