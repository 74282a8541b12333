import { beforeAll, describe, expect, test } from 'vitest';
import { DATABASES } from '../support/postgres.js';
import { clientOf, type TestServer } from '../support/server.js';
import { MARKUP, startWithStoredRuns } from '../support/stored-runs.js';

const SEARCH = `query ($filter: RunFilter, $orderBy: [RunOrder!], $limit: Int, $offset: Int) {
  searchRuns(filter: $filter, orderBy: $orderBy, limit: $limit, offset: $offset) { total ids runs { id } }
}`;
const EXPERIMENTS = `query ($filter: ExperimentFilter, $limit: Int, $offset: Int) {
  searchExperiments(filter: $filter, limit: $limit, offset: $offset) { total experiments { id } }
}`;
const EVERY_RUN = `{
  searchRuns { runs {
    id study stock stocks sector simulated cutShort status model horizon seed settings scores trainSeconds
    experiment { id name author { name } }
    test { ...Price samples } validation { ...Price } baselines { momentum { ...Price } majority { ...Price } }
    detection {
      validation { aucPr auroc f4 precision recall }
      test { model { ...Spoofing prevalence samples: events } rules { shortGaps { ...Spoofing } quickCancels { ...Spoofing } } }
      unseen { model { ...Spoofing } }
    }
  } }
}
fragment Price on Scores { f1 precision recall accuracy mcc }
fragment Spoofing on Evaluation { aucPr auroc f4 precision recall episodeRecall falseAlarmsPerHour }`;

/** From the fields that the server works out from the result itself. */
function expectedScores({ test, validation, baselines, detection }) {
  if (!test && !detection) return {};
  const scorers = detection
    ? { test: detection.test.model, validation: detection.validation, unseen: detection.unseen?.model }
    : { test, validation };
  const rules = detection?.test.rules ?? baselines;
  const rivals = detection ? Object.values<any>(rules) : [baselines.momentum];
  const gain = Object.keys(detection?.validation ?? baselines.momentum).map((measure) => [
    measure,
    scorers.test[measure] - Math.max(...rivals.map((rival) => rival[measure])),
  ]);
  return Object.fromEntries(
    Object.entries<any>({ ...scorers, ...rules, gain: Object.fromEntries(gain) }).flatMap(([scorer, scores]) =>
      Object.entries<number>(scores ?? {}).map(([measure, value]) => [
        `${scorer}.${measure}`,
        expect.closeTo(value, 12),
      ]),
    ),
  );
}

const setting = (name, condition) => ({ settings: [{ name, ...condition }] });
const of = (id) => (run) => run.experiment.id === id;

/** Each filter, and the runs that it should choose. */
const FILTERS: [object, (run: any) => unknown][] = [
  [{ ids: ['grid-3', 'binned-0', 'none'] }, ({ id }) => id === 'grid-3'],
  [{ experimentIds: ['pool', 'binned'], stocks: null }, of('pool')],
  [{ study: 'Spoofing' }, of('pool')],
  [{ stocks: [' 700.hk'] }, ({ stocks }) => stocks.includes('00700.HK')],
  [{ sectors: ['éNERGIE'] }, ({ stocks }) => stocks.includes('00700.HK')],
  [{ sectors: [''] }, ({ stock }) => stock === 'SIM1-01'],
  [{ models: ['BrokerID', 'MÖN (External)'] }, ({ model }) => model === 'broker-id' || model === 'Mön (external)'],
  [{ horizons: [5, 100], seeds: [2] }, ({ horizon, seed }) => [5, 100].includes(horizon) && seed === 2],
  [{ statuses: ['failed', 'cancelled'] }, ({ status }) => status !== 'finished'],
  [{ tags: ['PAPER', 'main '] }, of('grid')],
  [{ authorIds: ['second'] }, (run) => !of('grid')(run)],
  [{ simulated: false }, ({ simulated }) => !simulated],
  [{ cutShort: true }, ({ cutShort }) => cutShort],
  [{ cutShort: false }, ({ cutShort }) => !cutShort],
  [{ search: 'üBUNG' }, of('forward')],
  [{ search: '%' }, of('forward')],
  [{ search: '_a\\' }, of('forward')],
  [
    { search: ' anonymouslob  BANKS grid' },
    (run) => of('grid')(run) && run.model === 'anonymous-lob' && run.stock === 'AAA',
  ],
  [{ search: 'forest' }, ({ settings }) => settings.detector === 'isolation-forest'],
  [{ search: 'GRID-7' }, ({ id }) => id === 'grid-7'],
  [setting('LABEL', { oneOf: ['Forward'] }), of('forward')],
  [setting('label', { noneOf: ['forward'] }), of('grid')],
  [setting('max seconds', { oneOf: [null] }), (run) => !of('forward')(run)],
  [setting('horizon', { oneOf: ['100', 5] }), ({ horizon }) => [5, 100].includes(horizon)],
  [setting('horizon', { atLeast: 6, atMost: 20 }), ({ horizon }) => horizon === 20],
  [setting('needsQueues', { oneOf: ['Yes'] }), of('grid')],
  [setting('learningRates', { atLeast: 0.01 }), ({ settings }) => settings.learningRates?.some((rate) => rate >= 0.01)],
  [setting('learningRates', { oneOf: [[0.001, 0.01]] }), ({ settings }) => settings.dates],
  [setting('manipulations', { oneOf: ['layering'] }), of('pool')],
  [setting('testFrom', { oneOf: ['2020-01-13'] }), ({ settings }) => settings.dates],
  [setting('dates.test.from', { oneOf: [null] }), of('grid')],
  [{ scores: [{ name: 'F1', atLeast: 0.1, atMost: 0.3 }] }, ({ test }) => test?.f1 >= 0.1 && test.f1 <= 0.3],
  [{ scores: [{ name: 'gain.f1', atLeast: 0 }] }, ({ test, baselines }) => test && test.f1 >= baselines.momentum.f1],
  [{ scores: [{ name: 'unseen.AUC-PR', atMost: 1 }] }, ({ detection }) => detection?.unseen],
];

const ORDERS: Record<string, (run: any) => unknown> = {
  f1: ({ test }) => test?.f1,
  'momentum.mcc': ({ baselines }) => baselines?.momentum.mcc,
  aucPr: ({ detection }) => detection?.test.model.aucPr,
  horizon: ({ horizon }) => horizon,
  maxSeconds: ({ settings }) => settings.maxSeconds,
  Model: ({ model }) => model?.toLowerCase(),
  stock: ({ stocks }) => stocks[0],
  experiment: ({ experiment }) => experiment.name.toLowerCase(),
  author: ({ experiment }) => experiment.author.name.toLowerCase(),
  trainSeconds: ({ trainSeconds }) => trainSeconds,
};

const idsOf = (items) => items.map(({ id }) => id);

describe.each(DATABASES)('searching on $name', ({ start }) => {
  let server: TestServer;
  let all: any[];
  beforeAll(async () => {
    const database = start();
    server = await startWithStoredRuns(database.url);
    all = (await server.graphql(EVERY_RUN)).searchRuns.runs;
    return async () => {
      await server.stop('SIGKILL');
      database.stop();
    };
  });
  const search = async (variables) => (await server.graphql(SEARCH, variables)).searchRuns;

  test('the newest experiment comes first, with its runs in order, and a binned one not at all', () => {
    const runsOf = (id, length) => Array.from({ length }, (_, position) => `${id}-${position}`);
    expect(idsOf(all)).toEqual([...runsOf('pool', 4), ...runsOf('forward', 7), ...runsOf('grid', 54)]);
  });

  test("the database's scores are those worked out from the results, under the names that are offered", async () => {
    for (const run of all) expect(run.scores, run.id).toEqual(expectedScores(run));
    const { runChoices } = await server.graphql('{ runChoices { scores { name studies } } }');
    for (const study of ['price', 'spoofing']) {
      const offered = runChoices.scores.flatMap(({ name, studies }) => (studies.includes(study) ? name : []));
      expect(new Set(all.flatMap((run) => (run.study === study ? Object.keys(run.scores) : [])))).toEqual(
        new Set(offered),
      );
    }
    const { run } = await server.graphql('{ run(id: "grid-0") { scores(names: ["F1", "aucPr"]) test { f1 } } }');
    expect(run.scores).toEqual({ 'test.f1': run.test.f1 });
  });

  test('each filter chooses its runs', async () => {
    for (const [filter, chooses] of FILTERS) {
      const ids = idsOf(all.filter(chooses));
      expect(ids.length % all.length, `${JSON.stringify(filter)} tells no runs apart`).not.toBe(0);
      expect(await search({ filter }), JSON.stringify(filter)).toMatchObject({ total: ids.length, ids });
    }
    expect((await search({ filter: { stocks: [] } })).total).toBe(0);
  });

  test('each order keeps ties as they were and what is missing last, from page to page', async () => {
    for (const [by, keyOf] of Object.entries<any>(ORDERS)) {
      for (const sign of [1, -1]) {
        const { present = [], missing = [] } = Object.groupBy(all, (run) =>
          keyOf(run) == null ? 'missing' : 'present',
        );
        present.sort((a, b) => sign * (Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b))));
        const ids = idsOf([...present, ...missing]);
        const found = await search({ orderBy: [{ by, descending: sign < 0 }], limit: 20, offset: 50 });
        expect({ ...found, runs: idsOf(found.runs) }, by).toEqual({ total: 65, ids, runs: ids.slice(50) });
      }
    }
    const orderBy = [{ by: 'seed', descending: true }, { by: 'horizon', descending: true }, { by: 'stock' }];
    expect((await search({ filter: { experimentIds: ['grid'] }, orderBy, limit: 1 })).runs).toEqual([
      { id: 'grid-26' },
    ]);
    expect(await search({ offset: 65 })).toMatchObject({ total: 65, runs: [] });
  });

  test('the choices are those of the stored runs, and each can be sorted and filtered by', async () => {
    const CHOICES = `query ($id: ID) { runChoices(experimentId: $id) {
      settings { name } settingValues stocks sectors tags authors { id }
    } }`;
    const { runChoices: choices } = await server.graphql(CHOICES);
    expect(choices).toMatchObject({
      ...{ stocks: ['00700.HK', 'AAA', 'SIM1-01'], sectors: ['Banks', 'Énergie'], tags: ['<i>', 'main', 'paper'] },
      settingValues: { horizon: [5, 20, 100], maxSeconds: [null, 5], manipulations: ['layering', 'spoofing'] },
      authors: [{ id: 'owner' }, { id: 'second' }],
    });
    expect(choices.settingValues.epochs).not.toContain(777);
    const names = choices.settings.map(({ name }) => name);
    expect(new Set(names.map((name) => name.split('.')[0]))).toEqual(
      new Set(all.flatMap((run) => Object.keys(run.settings))),
    );
    for (const name of names) {
      const filter = setting(name, { oneOf: choices.settingValues[name] });
      const having = all.filter(({ settings }) => name.split('.')[0] in settings);
      expect((await search({ filter, orderBy: [{ by: name }], limit: 1 })).total, name).toBe(having.length);
    }
    expect((await server.graphql(CHOICES, { id: 'pool' })).runChoices).toMatchObject({
      stocks: ['00700.HK', 'AAA'],
      tags: [],
    });
  });

  test('experiments are searched, filtered and paged', async () => {
    const found = async (filter) =>
      idsOf((await server.graphql(EXPERIMENTS, { filter })).searchExperiments.experiments);
    expect(await found({})).toEqual(['pool', 'forward', 'grid']);
    expect(await found({ search: MARKUP.toUpperCase() })).toEqual(['forward']);
    expect(await found({ search: 'REFEREES main' })).toEqual(['grid']);
    expect(await found({ search: 'second 700.hk' })).toEqual(['pool']);
    expect(await found({ search: 'b_oker' })).toEqual([]);
    expect(await found({ tags: ['Paper'], authorIds: ['second'] })).toEqual(['forward']);
    expect(await found({ stocks: ['sim1-01'] })).toEqual(['grid']);
    expect(await found({ statuses: ['finished'], study: 'price' })).toEqual(['grid']);
    expect(await found({ statuses: ['failed', 'running'] })).toEqual(['forward']);
    expect(await found({ statuses: ['cancelled'] })).toEqual([]);
    const { searchExperiments } = await server.graphql(EXPERIMENTS, { limit: 1, offset: 1 });
    expect(searchExperiments).toEqual({ total: 3, experiments: [{ id: 'forward' }] });
  });

  test('a mistake is refused with the choices', async () => {
    const mistakes: [object, RegExp][] = [
      [{ filter: setting('epoch"s', { oneOf: [1] }) }, /no setting "epoch"s".*horizon.*detector/],
      [{ filter: setting('label', { oneOf: ['forwards'] }) }, /one of smoothed, forward, shipped, not "forwards"/],
      [{ filter: setting('epochs', { oneOf: ['ten'] }) }, /takes a number/],
      [{ filter: setting('label', { atLeast: 1 }) }, /not a number/],
      [{ filter: setting('label', {}) }, /oneOf, noneOf/],
      [{ filter: setting('label', { oneOf: [{}] }) }, /Give text/],
      [{ filter: { models: ['deep'] } }, /one of anonymous-lob, deeplob/],
      [{ filter: { scores: [{ name: 'f2', atLeast: 0 }] } }, /no score "f2".*test\.{f1, .*momentum\./],
      [{ filter: { scores: [{ name: 'f1', atLeast: 60 }] } }, /fraction/],
      [{ filter: { study: 'prices' } }, /price, spoofing/],
      [{ filter: { search: 'a\0' } }, /printable/],
      [{ filter: { seeds: Array(1001).fill(1) } }, /seeds: .*1000/],
      [{ filter: { settings: Array(2).fill({ name: 'seed', noneOf: Array(501).fill(1) }) } }, /1000 values in all/],
      [{ orderBy: [{ by: 'speed' }] }, /sorted by "speed".*trainSeconds.*horizon.*gain\./],
    ];
    for (const [variables, message] of mistakes) {
      expect((await server.post(SEARCH, variables)).errors).toMatchObject([
        { message: expect.stringMatching(message), extensions: { code: 'BAD_USER_INPUT' } },
      ]);
    }
  });

  test('a guest searches only their experiment, and learns nothing of its author, tags or notes', async () => {
    const { createShareLink } = await server.graphql('mutation { createShareLink(experimentId: "grid") { path } }');
    const guest = clientOf(server.url, createShareLink.path.split('#share=')[1]);
    const codeOf = async (query, variables = {}) => (await guest.post(query, variables)).errors?.[0].extensions.code;
    const totalOf = async (filter) => (await guest.graphql(SEARCH, { filter })).searchRuns.total;
    const experimentIds = ['grid'];

    expect(await totalOf({ experimentIds, horizons: [5] })).toBe(18);
    for (const search of ['paper', 'referees', 'owner']) expect(await totalOf({ experimentIds, search })).toBe(0);
    expect(await totalOf({ experimentIds, ids: ['pool-0'] })).toBe(0);
    const refused = [
      undefined,
      {},
      { ids: ['grid-0'] },
      { experimentIds: ['pool'] },
      { experimentIds: ['grid', 'pool'] },
    ];
    for (const filter of [...refused, { experimentIds, tags: ['paper'] }, { experimentIds, authorIds: ['owner'] }]) {
      expect(await codeOf(SEARCH, { filter }), JSON.stringify(filter)).toBe('FORBIDDEN');
    }
    expect(await codeOf('{ runChoices(experimentId: "grid") { stocks settingValues } }')).toBeUndefined();
    for (const query of [
      EXPERIMENTS,
      '{ runChoices { stocks } }',
      '{ runChoices(experimentId: "pool") { stocks } }',
      '{ runChoices(experimentId: "grid") { tags } }',
      '{ runChoices(experimentId: "grid") { authors { name } } }',
      '{ run(id: "grid-0") { experiment { tags } } }',
    ]) {
      expect(await codeOf(query), query).toBe('FORBIDDEN');
    }
  });
});
