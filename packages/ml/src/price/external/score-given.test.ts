import { Readable } from 'node:stream';
import { beforeAll, expect, test } from 'vitest';
import { selectSamples } from '../data/selection.js';
import { sampleRows } from '../exporting/sample-rows.js';
import { NEVER_ABORTED, settingsWith, stockOf, walk } from '../study.fixture.js';
import { PredictionSheet } from './prediction-sheet.js';
import { openPredictions } from './prediction-table.js';
import { SampleIndex } from './sample-index.js';
import { scoreGiven } from './score-given.js';

const HEADER = 'sample,p_down,p_flat,p_up';
const index = new SampleIndex();
const samples = [];

beforeAll(async () => {
  const selection = await selectSamples(stockOf(walk({ days: 8, ticksPerDay: 400 })), settingsWith(), 0, NEVER_ABORTED);
  index.add(selection, 20);
  for await (const columns of sampleRows(selection, 20, { levels: 1, slots: 0, windows: false }, NEVER_ABORTED)) {
    samples.push(...columns[0].map((id, row) => ({ id, part: columns[5][row], label: columns[6][row] })));
  }
});

async function scored(lines: string[], tuneOffset = true) {
  const sheet = new PredictionSheet(index);
  const file = { name: 'mine.csv', open: () => Readable.from([Buffer.from(lines.join('\r\n'))]) };
  const read = await openPredictions(file, { storedZones: new Map() }, (row) => sheet.add(row));
  await read();
  return sheet.finish().map((run) => scoreGiven(run, tuneOffset));
}

/** Flat is always the likeliest, yet some offset makes every sample right. */
const TIMID = { down: '0.3,0.6,0.1', flat: '0.05,0.9,0.05', up: '0.1,0.6,0.3' };
const linesOf = (...parts: string[]) =>
  samples.filter(({ part }) => parts.includes(part)).map(({ id, label }) => `${id},${TIMID[label]}`);
const mistakes = ({ result }) => result.test.flat().reduce((sum, count, at) => sum + (at % 4 ? count : 0), 0);

test('the flat offset comes from validation rows, and never from test rows', async () => {
  const [tuned] = await scored([HEADER, ...linesOf('train', 'validation', 'test')]);
  expect(tuned.result.flatOffset).toBeLessThan(0);
  expect(mistakes(tuned)).toBe(0);
  const [alone] = await scored([HEADER, ...linesOf('test')]);
  const [untuned] = await scored([HEADER, ...linesOf('validation', 'test')], false);
  for (const { result, predictions } of [alone, untuned]) {
    expect([result.flatOffset, new Set(predictions.classes)]).toEqual([0, new Set([1])]);
  }
});

test('a re-saved file in another order scores the same', async () => {
  const lines = linesOf('validation', 'test');
  const resaved = lines.toReversed().map((line, row) => `${row};${line.replaceAll(',', ';').replaceAll('.', ',')}`);
  expect(await scored(['\uFEFFMy model', '', ';Sample;P Down;P Flat;P Up', ...resaved])).toEqual(
    await scored([HEADER, ...lines]),
  );
});

test('rows that are left blank are not given', async () => {
  const lines = linesOf('test').map((line) => `${line},1.0`);
  const blanks = samples.filter(({ part }) => part !== 'test').map(({ id }) => `${id},,,,`);
  expect(await scored([`${HEADER},seed`, ...blanks, ...lines])).toEqual(await scored([HEADER, ...linesOf('test')]));
});

test('probabilities that rounding put just outside their range count as its ends', async () => {
  const all = (cells) => [HEADER, ...linesOf('test').map((line) => line.replace(/,.*/, cells))];
  expect(await scored(all(',1.0000001,-2.7e-17,0'))).toEqual(await scored(all(',1,0,0')));
});

test('each seed is a run of its own', async () => {
  const tested = samples.filter(({ part }) => part === 'test');
  const lines = tested.flatMap(({ id, label }) => [`${id},7,${label.toUpperCase()}`, `${id},0,flat`]);
  const runs = await scored(['sample,seed,predicted', ...lines]);
  expect(runs.map((run) => [run.seed, mistakes(run) > 0])).toEqual([
    [0, true],
    [7, false],
  ]);
  await expect(scored(['sample,seed,predicted', ...lines.slice(0, -1)])).rejects.toThrow(
    `${tested.at(-1).id} (seed 0)`,
  );
});

test('missing, repeated and unknown samples are refused together, by name', async () => {
  const [lines, validation] = [linesOf('test'), linesOf('validation')];
  const idOf = (line: string) => line.split(',')[0];
  const faulty = [HEADER, ...validation.slice(7), ...lines.slice(0, -1), lines[3], 'TEST:k50:2024-01-02:150,1,0,0'];
  const { message } = await scored(faulty).catch((error) => error);
  expect(message.split('\n').slice(1)).toEqual([
    'Not in this experiment, 1 sample: "TEST:k50:2024-01-02:150"',
    `Repeated, 1 sample: ${idOf(lines[3])}`,
    `Missing from the test part, 1 sample: ${idOf(lines.at(-1))}`,
    `Missing from the validation part (give all of it or none), 7 samples: ${validation.slice(0, 5).map(idOf).join(', ')}, …`,
  ]);
});

test.each([
  [HEADER, '1.5,-0.5,0', /line 2, column "p_down": "1.5" is not a probability/],
  [HEADER, '0.5,0.5,0.5', /line 2: The probabilities of "TEST:.*" add up to 1.5/],
  [HEADER, '0.5,NaN,0.5', /lacks one of its probabilities/],
  [HEADER, 'nan,nan,nan', /Missing from the test part/],
  ['sample,predicted', '2', /Write down, flat or up/],
  ['sample,label', 'up', /Expected a column named sample, with p_down/],
  ['id,predicted', 'up', /not a table of predictions/],
])('%s with %s is refused', async (header, cells, message) => {
  await expect(scored([header, `${samples.at(-1).id},${cells}`])).rejects.toThrow(message);
});
