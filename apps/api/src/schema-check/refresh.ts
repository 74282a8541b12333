import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { buildSchema } from '../server/schema.js';
import { askForSteps, findUnexplainedBreaks } from './breaks.js';
import { BASELINE_PATH, CHANGELOG_PATH, schemaText, SNAPSHOT_PATH } from './schema-files.js';

// `npm run schema` rewrites the snapshot. With --release it also moves the baseline, unless a break is unexplained.
const { release } = parseArgs({ options: { release: { type: 'boolean' } } }).values;
const schema = buildSchema();
writeFileSync(SNAPSHOT_PATH, schemaText(schema));

const breaks = existsSync(BASELINE_PATH)
  ? findUnexplainedBreaks(readFileSync(BASELINE_PATH, 'utf8'), schema, readFileSync(CHANGELOG_PATH, 'utf8'))
  : [];
if (breaks.length > 0) console.error(askForSteps(breaks));
if (release && breaks.length > 0) process.exitCode = 1;
else if (release) writeFileSync(BASELINE_PATH, schemaText(schema));
