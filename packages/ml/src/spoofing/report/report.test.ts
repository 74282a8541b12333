import { expect, test } from 'vitest';
import { spoofingRunWarnings } from './notes.js';
import { publishedSpoofingTables } from './published.js';
import { contest, evaluation, reportOf, runsOf, stockResult } from './runs.fixture.js';

const ALWAYS = ['detection', 'detection-deep', 'gains', 'operating', 'precision-recall', 'data', 'stocks'];
const FIGURES = ['injection-depth', 'book-inputs', 'book-inputs-deep', 'book-encoders'];

const tablesOf = (spec, resultOf?) => reportOf(runsOf(spec, resultOf), { preset: spec.preset ?? null }).tables;
const texts = (tables, id) => tables.find((table) => table.id === id).rows.map((row) => row.map(({ text }) => text));
const notesOf = (spec, resultOf?) =>
  reportOf(runsOf({ modes: ['proposed'], seeds: [1, 2], ...spec }, resultOf)).notes.map(({ text }) => text);

test.each([
  [{}, []],
  [{ stocks: ['A', 'B'] }, ['by-stock']],
  [{ stocks: ['A', 'C'], pool: true }, ['by-stock', 'by-sector']],
  [{ betas: [0.1, 0.2], alphas: [0.1, 0.2] }, ['beta', 'alpha']],
  [{ preset: 'table-1' }, []],
  [{ preset: 'tables-2-3' }, ['beta', 'alpha']],
  [{ preset: 'figure-2' }, ['injection-depth']],
  [{ preset: 'figure-3' }, ['book-inputs', 'book-inputs-deep']],
  [{ preset: 'figure-4' }, ['book-encoders']],
  [{ preset: 'figures-2-4' }, FIGURES],
])('%j adds %j, and each table has whole rows with distinct names, and the rules', (spec, added) => {
  const tables = tablesOf(spec);
  expect(tables.map(({ id }) => id).sort()).toEqual([...ALWAYS, ...added].sort());
  for (const { id, rows, columns, labelColumns, paperFigure } of tables) {
    expect(rows.every((row) => row.length === columns.length)).toBe(true);
    const names = rows.map((row) => JSON.stringify(row.slice(0, labelColumns)));
    expect(new Set(names).size).toBe(rows.length);
    if (id !== 'data' && id !== 'stocks') expect(JSON.stringify([columns, names])).toMatch(/Short-gap.*Quick-cancel/);
    expect(paperFigure !== undefined).toBe(FIGURES.includes(id));
    if (paperFigure)
      expect(rows.flatMap((row) => row.slice(1)).every(({ value }) => value > 0 && value <= 1)).toBe(true);
  }
});

test('the tables hold the scores, written as the paper writes them', () => {
  const tables = tablesOf({ modes: ['proposed'] }, () => ({ test: contest(0.675) }));
  expect(texts(tables, 'detection')).toEqual([
    ['OC-SVM', 'JFDS', 'Proposed', '0.675', '0.900', '0.800', '0.400', '0.850'],
    ['Short-gap rule', '', '', '0.300', '0.900', '0.800', '0.400', '0.850'],
    ['Quick-cancel rule', '', '', '0.400', '0.900', '0.800', '0.400', '0.850'],
  ]);
  expect(tables[0].rows[0][3].value).toBe(0.675);
  expect(texts(tables, 'detection-deep')[0][3]).toBe('0.575');
  expect(texts(tables, 'gains')[0].join(' ')).toBe(
    'JFDS 0.675 0.300 0.400 +0.275 0.970 0.700 0.300 0.400 +0.300 0.970',
  );
  expect(texts(tables, 'operating')[0]).toEqual(['JFDS', '0.0500', '120', '0.950', '12.0', '0.067', 'n/a']);
  const curve = texts(tables, 'precision-recall')[0];
  expect([curve[1], curve[10]]).toEqual(['0.950', '0.500']);
});

test("the ablations put each variant in its place, with its own episodes' rules", () => {
  const tables = tablesOf({ preset: 'figures-2-4' }, ({ injectedLevels, mode, bookInput, bookEncoder }) => {
    const input = bookEncoder === 'lstm' ? 0.4 : { none: 0.1, raw: 0.2, cascade: 0.3 }[bookInput];
    return { test: injectedLevels ? contest(0.95, 0.11, 0.12) : contest(input + (mode === 'proposed' ? 0.5 : 0.1)) };
  });
  const depth = texts(tables, 'injection-depth');
  expect([depth[0], depth[6]]).toEqual([
    ['JFDS', '0.950', '0.200'],
    ['Short-gap rule', '0.110', '0.300'],
  ]);
  expect(texts(tables, 'book-inputs')[0]).toEqual(['JFDS', '0.200', '0.300', '0.400', '0.600', '0.700', '0.800']);
  expect(texts(tables, 'book-inputs-deep')[0][6]).toBe('0.700');
  expect(
    texts(tables, 'book-encoders')
      .slice(0, 3)
      .map((row) => row.slice(0, 2)),
  ).toEqual([
    ['No cascade', '0.700'],
    ['JFDS cascade', '0.800'],
    ['LSTM cascade', '0.900'],
  ]);
  expect(texts(tables, 'detection').at(-2).slice(0, 5)).toEqual(['Short-gap rule, level 1', '', '', '', '0.110']);
});

test('published tables have the rows and columns of the measured ones', () => {
  const measured = [...tablesOf({ preset: 'tables-2-3' }).slice(1), ...tablesOf({ preset: 'table-1' })];
  const names = ({ rows, labelColumns }) => rows.map((row) => row.slice(0, labelColumns));
  const published = publishedSpoofingTables();
  expect(published.map(({ paperTable, published }) => [paperTable, published])).toEqual(
    [1, 2, 3].map((n) => [n, true]),
  );
  for (const table of published) {
    const ours = measured.find(({ id }) => `published-${id}` === table.id);
    expect(table.columns).toEqual(ours.columns);
    expect(names(table)).toEqual(names(ours).slice(0, -2));
  }
  expect(texts(published, 'published-detection')[2].join(' ')).toBe(
    'OC-SVM JFDS Proposed 0.675 0.975 0.881 0.402 0.952',
  );
});

test('sound runs get only the notes that always hold', () => {
  expect(notesOf({})).toEqual([expect.stringContaining('a real day'), expect.stringContaining('Intervals are 95%')]);
});

test.each([
  [/paper's injector settings, a rule that learns nothing does as well/, {}, { test: contest(0.35) }],
  [/unseen injector settings, a rule that learns nothing does as well/, {}, { unseen: contest(0.7, 0.75) }],
  [/includes zero for “JFDS”/, {}, { test: contest(evaluation(0.45, { aucPrDraws: Array(200).fill(0.45) })) }],
  [/AUC-PR collapses.*0.800 to 0.500/, {}, { unseen: contest(0.5) }],
  [/F4 collapses.*0.800 to 0.100/, {}, { unseen: contest(evaluation(0.7, { f4: 0.1 })) }],
  [
    /No manipulated test event is flagged by “JFDS/,
    {},
    { test: contest(evaluation(0.8, { recall: 0, precision: 0 })) },
  ],
  [/Over 90% of all test events are flagged/, {}, { test: contest(evaluation(0.8, { recall: 1, precision: 0.051 })) }],
  [/injector's timing/, { injection: 'spliced' }, {}],
  [/cut 2 runs short/, {}, { stopReason: 'max-seconds' }],
  [/40 episodes of the 100 asked for/, {}, { test: { ...contest(0.8), episodes: 40 } }],
  [/far from the 5% asked for: 1.2% for A/, {}, { test: contest(evaluation(0.8, { prevalence: 0.012 })) }],
  [/too short for the 10 blocks/, {}, { test: contest(evaluation(0.8, { aucPrDraws: null })) }],
  [/noise of training/, { seeds: [1] }, {}],
  [/reuse the same real events/, {}, { stocks: [stockResult('A', 0.8, 4)] }],
  [
    /style makes no difference.*missing: bid trades and ask trades.*25% fell between/,
    { injection: 'spliced' },
    { feed: 'snapshots', missingFeatures: ['bid trades', 'ask trades'], test: { ...contest(0.8), hiddenEpisodes: 40 } },
  ],
])('one note says %s', (pattern, spec, result) => {
  const usual = /a real day|Intervals are 95%/;
  expect(notesOf(spec, () => result).filter((text) => !usual.test(text))).toEqual([expect.stringMatching(pattern)]);
});

test('simulated data and runs cut short are marked wherever a figure appears', () => {
  const runs = runsOf({}, () => ({ stopReason: 'max-seconds' }));
  const { tables, summary, notes } = reportOf(runs, { simulated: true });
  for (const { title } of tables) expect(title).toMatch(/ \(simulated data; runs cut short\)$/);
  expect(summary).toMatch(/\(simulated\).*cut short/);
  expect(notes[0]).toEqual({
    isWarning: true,
    title: 'Simulated data',
    text: expect.stringContaining('Simulated data: A'),
  });
});

test('a run is warned of by itself', () => {
  const titlesOf = (result) => spoofingRunWarnings(runsOf({}, () => result)[0]).map(({ title }) => title);
  expect(titlesOf({})).toEqual([]);
  expect(titlesOf({ test: { ...contest(0.4), episodes: 12 }, unseen: null })).toEqual([
    'No better than a rule',
    'Tiny test set',
    'No unseen settings',
  ]);
});

test('the ladder stands beside the Transformer, on unseen settings too, and counts as a departure', () => {
  const runs = runsOf({ modes: ['proposed'], bookEncoders: ['jfds', 'ladder'] }, ({ bookEncoder }) =>
    bookEncoder === 'ladder' ? { test: contest(0.6), unseen: contest(0.5) } : {},
  );
  const { tables, departures } = reportOf(runs);
  expect(texts(tables, 'book-encoders')[1].slice(0, 2)).toEqual(['Ladder cascade', '0.600']);
  expect(texts(tables, 'gains').map((row) => [row[0], row[6]])).toEqual([
    ['JFDS cascade', '0.700'],
    ['Ladder cascade', '0.500'],
  ]);
  expect(departures.join()).toMatch(/ladder.*the paper has no such/);
  expect(reportOf(runs.slice(0, 1)).departures.join()).not.toContain('ladder');
});

test('departures follow the settings', () => {
  const departures = (spec) => reportOf(runsOf(spec)).departures.join('\n');
  const byChoice = [/unbroken block/, /randomised/, /small enough/];
  for (const pattern of [...byChoice, /120 episodes/]) expect(departures({})).toMatch(pattern);
  const asPaper = departures({ injection: 'spliced', trainingProfile: 'paper', size: 'published' });
  for (const pattern of byChoice) expect(asPaper).not.toMatch(pattern);
});
