import { average } from '@lobscope/market/arithmetic';
import { deviation } from '../../packages/ml/src/comparison/sampled.js';
import { scoreConfusion, sumConfusions } from '../../packages/ml/src/metrics/classification.js';
import pg from 'pg';
import { beforeAll, describe, expect, test } from 'vitest';
import { priceRuns, SECTORS, serveRuns, spoofingRuns, type MadeUpRun } from '../support/made-up-runs.js';
import { DATABASES } from '../support/postgres.js';
import { clientOf, type TestServer } from '../support/server.js';

const METRICS = ['precision', 'recall', 'f1', 'accuracy', 'mcc'];
const FIGURES = METRICS.join(' ');
const SPEC = {
  stocks: ['A', 'B', 'C', 'D'],
  models: ['anonymous-lob', 'deeplob'],
  horizons: [20, 50],
  seeds: [1, 2, 3],
};
const LONG_CURVE = Array.from({ length: 500 }, (_, at) => {
  return { trial: at < 100 ? 0 : 1, step: at, epoch: at, trainSeconds: at, trainLoss: 1, validationLoss: at };
});

const [BASE] = priceRuns({ stocks: ['A'] });
const EXPERIMENTS = {
  whole: priceRuns(SPEC),
  ragged: priceRuns({ ...SPEC, horizons: [20], mirror: false }).map((run) => {
    const { stocks, settings } = run;
    if (stocks[0] === 'A' && settings.seed === 3) return { ...run, status: 'failed' };
    if (stocks[0] === 'D' && settings.model === 'deeplob') return { ...run, status: 'cancelled' };
    return stocks[0] === 'B' ? { ...run, result: { ...run.result, stopReason: 'max-seconds' } } : run;
  }),
  moreSeeds: priceRuns({ stocks: ['A'], seeds: [4] }),
  repeated: priceRuns({ stocks: ['A'] }),
  laterData: priceRuns({ stocks: ['A', 'B'], seeds: [9] }, { lastDay: '2024-01-21' }),
  forward: priceRuns({ stocks: ['A'], label: 'forward' }).map((run) => {
    return { ...run, curve: LONG_CURVE, result: { ...run.result, chosenTrial: 1 } };
  }),
  spoofing: spoofingRuns({ stocks: ['A', 'B', 'C'], seeds: [1, 2] }),
  pooled: spoofingRuns({ stocks: ['A', 'B'], pool: true, modes: ['proposed'], prevalence: 0.02 }),
  sweep: Array.from({ length: 101 }, (_, at) => ({ ...priceRuns({ stocks: ['C'], epochs: at + 1 })[0], curve: [] })),
  borrowed: [
    { ...BASE.settings, application: { trainedOn: 'D', simulated: true, cutShort: true, days: [] } },
    { model: 'Mine (external)', horizon: 20, seed: 1, label: 'smoothed' },
  ].map((settings) => ({ ...BASE, settings })),
  deleted: priceRuns({ stocks: ['A'], epochs: 999 }),
};
type Name = keyof typeof EXPERIMENTS;

const near = (value: number | null) => (value === null ? null : expect.closeTo(value, 12));
const groupsOf = <Item>(items: Item[], keyOf: (item: Item) => unknown) => [
  ...Map.groupBy(items, (item) => JSON.stringify(keyOf(item))).values(),
];

/** The definitions, as plainly as they can be put. */
function simpleRow(runs: MadeUpRun[]) {
  const cellsOf = (some: MadeUpRun[]) => groupsOf(some, ({ stocks, settings }) => [stocks, { ...settings, seed: 0 }]);
  const score = (some: MadeUpRun[], metric: string, matrixOf = (result) => result.test) =>
    average(
      cellsOf(some).map((cell) => scoreConfusion(sumConfusions(cell.map(({ result }) => matrixOf(result))))[metric]),
    );
  const seeds = groupsOf(runs, ({ settings }) => settings.seed).filter((some) => some.length === cellsOf(runs).length);
  const figures = (valueOf) => Object.fromEntries(METRICS.map((metric) => [metric, near(valueOf(metric))]));
  return {
    ...figures((metric) => score(runs, metric)),
    momentum: figures((metric) => score(runs, metric, (result) => result.baselines.momentum)),
    majority: figures((metric) => score(runs, metric, (result) => result.baselines.majority)),
    seedSd: figures((metric) => (seeds.length > 1 ? deviation(seeds.map((some) => score(some, metric))) : null)),
    ...{ runs: runs.length, seeds: seeds.length, simulated: runs.some(({ stocks }) => stocks[0] === 'D') },
    runsCutShort: runs.filter(({ result }) => result.stopReason === 'max-seconds').length,
  };
}

describe.each(DATABASES)('comparing on $name', ({ start }) => {
  let server: TestServer;
  let databaseUrl: string | undefined;
  let ids: Record<Name, string>;
  beforeAll(async () => {
    const database = start();
    databaseUrl = database.url;
    ({ server, ids } = await serveRuns(EXPERIMENTS, database.url));
    await server.graphql('mutation ($id: ID!) { deleteExperiment(id: $id) { id } }', { id: ids.deleted });
    return async () => {
      await server.stop();
      database.stop();
    };
  });

  const filterOf = (...names: Name[]) => ({ experimentIds: names.map((name) => ids[name]) });
  async function rows(filter: object, by: string[], fields: string) {
    const query = `query ($filter: RunFilter, $by: [ScoreKey!]!) { scores(filter: $filter, by: $by) { rows { ${fields} } } }`;
    return (await server.graphql(query, { filter, by })).scores.rows;
  }
  async function compare(filter: object, fields: string, more = {}) {
    const query = `query ($filter: RunFilter!, $study: String, $without: [ID!]) {
      comparison(filter: $filter, study: $study, without: $without) { ${fields} } }`;
    return (await server.graphql(query, { filter, ...more })).comparison;
  }
  const refusalOf = async (query: string, variables = {}, client: Pick<TestServer, 'post'> = server) => {
    const [{ extensions, message }] = (await client.post(query, variables)).errors;
    return `${extensions.code}: ${message}`;
  };

  test('every grouping gives what a simple version gives, with failed and cut-short runs among them', async () => {
    const runs = (['whole', 'ragged'] as const)
      .flatMap((experiment) => EXPERIMENTS[experiment].map((run) => ({ ...run, experiment })))
      .filter(({ status }) => !status);
    const keysOf = ({ experiment, stocks: [stock], settings: { horizon, seed, ...settings } }: any) => {
      return { experiment, stock, sector: SECTORS[stock], model: settings.model, settings, horizon, seed };
    };
    const fields = `${FIGURES} momentum { ${FIGURES} } majority { ${FIGURES} } seedSd { ${FIGURES} }
      runs seeds simulated runsCutShort`;
    const groupings = ['', 'stock', 'seed', 'sector model', 'settings horizon', 'experiment stock model horizon seed'];
    for (const by of groupings.map((keys) => keys.split(' ').filter(Boolean))) {
      const groups = groupsOf(runs, (run) => by.map((key) => keysOf(run)[key]));
      const named = by.filter((key) => key !== 'settings');
      const expected = groups.map((some) => ({
        ...simpleRow(some),
        ...Object.fromEntries(named.map((key) => [key, keysOf(some[0])[key]])),
      }));
      expect(await rows(filterOf('whole', 'ragged'), by, `${fields} ${named.join(' ')}`), by.join()).toEqual(expected);
    }
  });

  test("the figures of both studies are the report's", async () => {
    for (const by of ['stock', 'sector', 'all']) {
      const keys = ['model', 'horizon', ...(by === 'all' ? [] : [by])];
      const report = async (id: string, fields: string) =>
        (await server.graphql(`query ($id: ID!) { experiment(id: $id) { report { ${fields} } } }`, { id })).experiment
          .report;
      const isOf = (row) => (each) => each.group === (row[by] ?? null);

      const { scores } = await report(
        ids.whole,
        `scores(by: ${by}) { group predictor horizon test { f1 { value } precision { value } } }`,
      );
      const price = await rows(
        filterOf('whole'),
        keys,
        'stock sector model horizon f1 precision momentum { f1 } majority { f1 }',
      );
      expect(price).toHaveLength(scores.length / 2);
      for (const row of price) {
        const of = (name) =>
          scores.filter(isOf(row)).find((each) => each.predictor === name && each.horizon === row.horizon).test;
        expect(row).toMatchObject({
          ...{ f1: near(of(row.model).f1.value), precision: near(of(row.model).precision.value) },
          ...{ momentum: { f1: near(of('momentum').f1.value) }, majority: { f1: near(of('majority').f1.value) } },
        });
      }

      const outcome = '{ model { aucPr { value } } rules { shortGaps { aucPr { value } } } }';
      const { detections } = await report(
        ids.spoofing,
        `detections(by: ${by}) { group settings test ${outcome} unseen ${outcome} }`,
      );
      const spoofing = await rows(
        filterOf('spoofing'),
        keys,
        'stock sector settings f1 aucPr unseenAucPr shortGaps { aucPr unseenAucPr }',
      );
      expect(spoofing).toHaveLength(detections.length);
      for (const row of spoofing) {
        const { test, unseen } = detections
          .filter(isOf(row))
          .find(({ settings }) => settings.mode === row.settings.mode);
        const both = (of) => ({ aucPr: near(of(test).aucPr.value), unseenAucPr: near(of(unseen).aucPr.value) });
        expect(row).toMatchObject({
          ...both(({ model }) => model),
          shortGaps: both(({ rules }) => rules.shortGaps),
          f1: null,
        });
      }
    }
  });

  test('a group says what it mixes, and the studies never share one', async () => {
    const mixesOf = async (by: string[], ...names: Name[]) =>
      (await rows({ ...filterOf(...names), stocks: ['A'], models: ['anonymous-lob'] }, by, 'mixes')).map(
        ({ mixes }) => mixes,
      );
    expect(await mixesOf(['horizon'], 'whole', 'moreSeeds')).toEqual([[], []]);
    expect(await mixesOf([], 'whole', 'ragged')).toEqual([['mirror', 'horizon']]);
    expect(await mixesOf(['model'], 'repeated', 'forward')).toEqual([['label', 'samples']]);
    expect(await mixesOf(['horizon'], 'whole', 'laterData')).toEqual([['samples'], []]);
    expect(await mixesOf(['horizon'], 'whole', 'repeated')).toEqual([['repeats'], []]);
    expect((await rows(filterOf('whole'), ['settings', 'horizon'], 'mixes stocks'))[0]).toEqual({
      mixes: ['simulated'],
      stocks: SPEC.stocks,
    });
    expect(await rows(filterOf('repeated', 'pooled', 'deleted'), [], 'study stock stocks sector model runId')).toEqual([
      {
        study: 'price',
        stock: 'A',
        stocks: ['A'],
        sector: 'Banks',
        model: 'anonymous-lob',
        runId: `${ids.repeated}-0`,
      },
      {
        study: 'spoofing',
        stock: 'A+B',
        stocks: ['A', 'B'],
        sector: 'Banks',
        model: expect.stringContaining('proposed'),
        runId: `${ids.pooled}-0`,
      },
    ]);
  });

  test('pages add up to the whole, and know its size', async () => {
    const query = `query ($filter: RunFilter, $limit: Int, $offset: Int) {
      scores(filter: $filter, by: [stock, model], limit: $limit, offset: $offset) { total rows { stock model f1 } } }`;
    const page = async (limit: number, offset: number) =>
      (await server.graphql(query, { filter: filterOf('whole'), limit, offset })).scores;
    const pages = [await page(5, 0), await page(5, 5), await page(5, 10)];
    expect(pages.map(({ total, rows }) => [total, rows.length])).toEqual([
      [8, 5],
      [8, 3],
      [8, 0],
    ]);
    expect(pages.flatMap(({ rows }) => rows)).toEqual((await page(8, 0)).rows);
    expect(await server.graphql('{ scores(filter: { ids: [] }) { total rows { f1 } } }')).toEqual({
      scores: { total: 0, rows: [] },
    });
    expect(await refusalOf(query, { limit: 1001 })).toMatch(/^BAD_USER_INPUT: limit/);
  });

  test('means are over the stocks that every compared series has, and more when one is left out', async () => {
    const filter = filterOf('whole', 'ragged');
    const fields = `series { id name runs settings filter } differingSettings sampleDifferences { subject }
      coverage { horizon shared leftOut } runCounts { finished failed cancelled }
      overall { seriesId horizon stocks f1 } bySector { sector } byStock { stock horizon }`;
    const { series, overall, ...rest } = await compare(filter, fields);
    expect(series.map(({ name }) => name)).toEqual([
      'AnonymousLOB, mirror',
      'DeepLOB, mirror',
      'AnonymousLOB, no mirror',
      'DeepLOB, no mirror',
    ]);
    expect(series[3].settings).toMatchObject({ model: 'deeplob', mirror: false });
    expect(rest).toMatchObject({
      ...{ sampleDifferences: [], runCounts: { finished: 67, failed: 2, cancelled: 3 } },
      coverage: [
        { horizon: 20, shared: ['A', 'B', 'C'], leftOut: ['D'] },
        { horizon: 50, shared: SPEC.stocks, leftOut: [] },
      ],
    });
    expect(rest.differingSettings).toEqual(expect.arrayContaining(['mirror', 'model']));
    expect(rest.differingSettings).not.toContain('label');
    expect(rest.byStock.filter(({ stock, horizon }) => stock === 'D' && horizon === 20)).toHaveLength(3);

    const first = EXPERIMENTS.whole.filter(
      ({ settings }) => settings.model === 'anonymous-lob' && settings.horizon === 20,
    );
    const shared = first.filter(({ stocks }) => stocks[0] !== 'D');
    expect(overall[0]).toEqual({
      seriesId: series[0].id,
      horizon: 20,
      stocks: ['A', 'B', 'C'],
      f1: simpleRow(shared)['f1'],
    });
    const wider = await compare(filter, fields, { without: [series[3].id] });
    expect(wider.overall[0]).toMatchObject({ stocks: SPEC.stocks, f1: simpleRow(first)['f1'] });
    expect(wider.overall.map(({ seriesId }) => seriesId)).not.toContain(series[3].id);
  });

  test("each series' filter chooses exactly its runs", async () => {
    for (const filter of [filterOf('whole', 'ragged', 'moreSeeds'), filterOf('spoofing', 'pooled')]) {
      const { series } = await compare(filter, 'series { runs filter }');
      expect(series.length).toBeGreaterThan(2);
      for (const { runs, filter } of series) {
        expect(await rows(filter, ['settings'], 'runs')).toEqual([{ runs }]);
      }
    }
  });

  test('further seeds extend a series, while repeats and other samples stand apart and are named', async () => {
    const of = (...names: Name[]) =>
      compare(
        { ...filterOf(...names), models: ['anonymous-lob'], horizons: [20] },
        'series { name seeds } sampleDifferences { subject stocks text }',
      );
    expect(await of('whole', 'moreSeeds')).toEqual({
      series: [{ name: 'AnonymousLOB', seeds: [1, 2, 3, 4] }],
      sampleDifferences: [],
    });
    expect(await of('whole', 'repeated')).toMatchObject({
      series: [{ name: 'AnonymousLOB, whole' }, { name: 'AnonymousLOB, repeated' }],
      sampleDifferences: [],
    });
    const { sampleDifferences } = await of('whole', 'laterData');
    expect(sampleDifferences.slice(0, 3).map(({ subject }) => subject)).toEqual([
      'Data fingerprint',
      'Test days',
      'Test samples',
    ]);
    expect(sampleDifferences[1]).toMatchObject({
      stocks: ['A', 'B'],
      text: 'On A at k = 20: 2024-01-19 to 2024-01-20 (AnonymousLOB, whole); 2024-01-19 to 2024-01-21 (AnonymousLOB, laterData).',
    });
    expect((await of('whole', 'forward')).sampleDifferences[0]).toMatchObject({
      subject: 'Label',
      text: expect.stringContaining('forward'),
    });
  });

  test('an applied model keeps the marks of its training, and an outside one lacks no setting', async () => {
    const fields = 'series { name } differingSettings sampleDifferences { subject } byStock { simulated runsCutShort }';
    expect(await compare(filterOf('repeated', 'borrowed'), fields)).toEqual({
      series: ['AnonymousLOB', 'AnonymousLOB, trained on D', 'Mine (external)'].map((name) => ({ name })),
      ...{ differingSettings: ['model', 'trainedOn'], sampleDifferences: [] },
      byStock: [0, 1, 0].map((marks) => ({ simulated: marks > 0, runsCutShort: marks })),
    });
    const query =
      'query ($filter: RunFilter) { searchRuns(filter: $filter) { runs { simulated cutShort experiment { simulated } } } }';
    for (const mark of [{ simulated: true }, { simulated: false }, { cutShort: true }, { cutShort: false }]) {
      const { searchRuns } = await server.graphql(query, { filter: { ...filterOf('borrowed'), ...mark } });
      expect(searchRuns.runs).toMatchObject([{ ...mark, experiment: { simulated: true } }]);
    }
  });

  test('a mix of studies waits for a choice, and other injection is a difference', async () => {
    const filter = filterOf('repeated', 'spoofing', 'pooled');
    const fields = 'studies study runCounts { total } series { name } sampleDifferences { subject } overall { aucPr }';
    expect(await compare(filter, fields)).toMatchObject({
      studies: ['price', 'spoofing'],
      study: null,
      series: [],
      runCounts: { total: 14 },
    });
    expect(await compare(filter, fields, { study: 'spoofing' })).toMatchObject({
      series: [{ name: 'Original' }, { name: 'Proposed' }, { name: 'Proposed, pooled' }],
      ...{ runCounts: { total: 13 }, sampleDifferences: [{ subject: 'Test prevalence' }], overall: [] },
    });
  });

  test('curves are averaged over the runs that reach each place, and thinned to the chosen trial', async () => {
    const query = `query ($runIds: [[ID!]!]!) { meanCurves(runIds: $runIds, measure: validationLoss) { x mean sd counts runs { runId } } }`;
    const runIds = [[0, 1, 2].map((at) => `${ids.whole}-${at}`), [`${ids.forward}-0`], [`${ids.deleted}-0`, 'unknown']];
    const [seeds, long, none] = (await server.graphql(query, { runIds })).meanCurves;
    const values = Array.from({ length: 12 }, (_, at) =>
      EXPERIMENTS.whole.slice(0, 3).flatMap(({ curve }) => curve![at]?.['validationLoss'] ?? []),
    );
    expect(seeds.counts).toEqual([...Array(10).fill(3), 2, 1]);
    expect(seeds.mean).toEqual(values.map((some) => near(average(some))));
    expect(seeds.sd).toEqual(values.map((some) => near(some.length > 1 ? deviation(some) : null)));
    expect([long.x.length, long.x[0], long.x.at(-1), long.mean]).toEqual([80, 100, 499, long.x]);
    expect(none).toEqual({ x: [], mean: [], sd: [], counts: [], runs: [] });
    expect(await refusalOf(query, { runIds: Array(21).fill([]) })).toMatch(/^TOO_LARGE: Ask for at most 20 curves/);
  });

  test('too many series or runs are refused, and a guest may ask for none of this', async () => {
    const query = 'query ($filter: RunFilter!) { comparison(filter: $filter) { study } }';
    expect(await refusalOf(query, { filter: filterOf('sweep') })).toBe(
      'TOO_LARGE: These runs make 101 series, and a comparison holds at most 100. Narrow the filter.',
    );
    if (databaseUrl) {
      const pool = new pg.Pool({ connectionString: databaseUrl });
      await pool.query(
        `INSERT INTO "Run" (id, "experimentId", position, job, settings, "requestedBackend", status)
        SELECT at, $1, at, at, '{}', 'auto', 'finished' FROM generate_series(102, 5001) at`,
        [ids.sweep],
      );
      await pool.end();
      expect(await refusalOf(query, { filter: filterOf('sweep') })).toMatch(/^TOO_LARGE: .* 5,001 finished runs/);
    }
    const share = 'mutation ($id: ID!) { createShareLink(experimentId: $id) { token } }';
    const { token } = (await server.graphql(share, { id: ids.whole })).createShareLink;
    const guest = clientOf(server.url, token);
    const filter = `filter: { experimentIds: ["${ids.whole}"] }`;
    const fields = [`scores(${filter}) { total }`, `countRuns(${filter}) { total }`, `comparison(${filter}) { study }`];
    for (const field of [...fields, 'meanCurves(runIds: [], measure: trainLoss) { x }']) {
      expect(await refusalOf(`{ ${field} }`, {}, guest)).toMatch(/^FORBIDDEN/);
    }
  });
});
