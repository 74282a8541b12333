import { buildClientSchema, getIntrospectionQuery, getNamedType, isObjectType, isRequiredArgument } from 'graphql';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { writeScratchFile } from '../support/books.js';
import { ENDLESS, lastUpdate, launch, runUpdates, untilTraining } from '../support/experiments.js';
import { addPerson, invite } from '../support/people.js';
import { QUICK_DETECTOR, scanUpdates } from '../support/scans.js';
import { startServer, type TestServer } from '../support/server.js';
import { wideQuery } from './graphql/wide-query.fixture.js';

let server: TestServer;
const made: Awaited<ReturnType<typeof addWork>>[] = [];
const sqlBefore = new Map<string, string[]>();

const ask = async (field: string) => (await server.graphql(`{ asked: ${field} }`)).asked;
const valuesOf = async (field: string) => (await ask(field)).map((item) => Object.values(item)[0]);
const make = async (mutation: string) => (await server.graphql(`mutation { made: ${mutation} }`)).made;
const follow = async (field: string) =>
  (await Array.fromAsync(server.subscribe(`subscription { update: ${field} }`))).map(({ data }) => data.update);

/** Two stocks, and one of everything that is made from them. */
async function addWork(seed: number) {
  const market = await make(`simulateMarket(input: { seed: ${seed}, stocks: 2, days: 3, ticksPerDay: 1200 }) { id }`);
  await follow(`importUpdated(id: "${market.id}") { status }`);
  const stocks = [`SIM${seed}-01`, `SIM${seed}-02`];
  const [price, spoofing, binned] = await Promise.all(
    [{ epochs: 1, levels: 2 }, QUICK_DETECTOR, ENDLESS].map((spec) => launch(server, { ...spec, stocks: [stocks[0]] })),
  );
  await make(`deleteExperiment(id: "${binned.id}") { id }`);
  await make(`addComment(experimentId: "${price.id}", text: "Seen") { id }`);
  await make(`tagExperiment(id: "${price.id}", add: ["market ${seed}"]) { id }`);
  await make(`saveColumnMapping(name: "Vendor ${seed}", columns: [{ name: "t", role: "time" }]) { name }`);
  await invite(server, seed === 1 ? 'member' : 'viewer');
  await Promise.all([price, spoofing].map(({ id }) => lastUpdate(server, id)));
  const scan = await make(`launchScan(runId: "${spoofing.runs[0].id}", stocks: ${JSON.stringify(stocks)}) { id }`);
  await Array.fromAsync(scanUpdates(server, scan.id));
  const [alert] = (await ask(`scan(id: "${scan.id}") { alerts(limit: 1) { id } }`)).alerts;
  await make(`judgeAlert(id: "${alert.id}", decision: confirmed) { id }`);
  return { market, stocks, price, spoofing, scan };
}

async function sqlOf(query: string): Promise<string[]> {
  const headers = { authorization: `Bearer ${server.token}`, 'content-type': 'application/json' };
  const response = await fetch(`${server.url}/graphql`, { method: 'POST', headers, body: JSON.stringify({ query }) });
  expect(((await response.json()) as any).errors, server.log()).toBeUndefined();
  return JSON.parse(response.headers.get('sql')!);
}

const UNBATCHED = '{ experiments(limit: 10) { report { simulated } } }';

beforeAll(async () => {
  const recorder = new URL('graphql/record-sql.mjs', import.meta.url);
  server = await startServer({ env: { NODE_OPTIONS: `--import=${recorder}` } });
  made.push(await addWork(1));
  const schema = buildClientSchema(await server.graphql(getIntrospectionQuery()));
  const lists = Object.values(schema.getQueryType()!.getFields()).filter(
    ({ type, args }) => isObjectType(getNamedType(type)) && !args.some(isRequiredArgument),
  );
  for (const query of [UNBATCHED, ...lists.map(({ name }) => wideQuery(schema, name))])
    sqlBefore.set(query, await sqlOf(query));
  made.push(...(await Promise.all([2, 3].map(addWork))));
});
afterAll(() => server?.stop());

describe('with three times as much stored', () => {
  test('a request for every field that a list leads to takes no more SQL', async () => {
    const wide = [...sqlBefore].filter(([query]) => query !== UNBATCHED);
    expect(wide.map(([query]) => query).join()).toMatch(/\{ experiments\(.* on Run \{.* curve\(/);
    for (const [query, before] of wide) {
      const after = await sqlOf(query);
      expect.soft(after.length, `${query.slice(0, 30)}\n${after.sort().join('\n')}`).toBeLessThanOrEqual(before.length);
    }
  });

  test('the count does grow for reports, which are made one by one', async () => {
    expect((await sqlOf(UNBATCHED)).length).toBeGreaterThan(sqlBefore.get(UNBATCHED)!.length);
  });
});

describe('lists', () => {
  test.each([
    ...['stocks{symbol}', 'experiments{id}', 'deletedExperiments{id}', 'scans{id}', 'scanDetectors{runId}'],
    ...['invitations{id}', 'columnMappings{name}', 'tags{name}'],
  ])('the pages of %s make up the whole', async (field) => {
    const whole = await ask(field);
    const pages = ['limit: 1', 'limit: 1, offset: 1', 'offset: 2'].map((page) => ask(field.replace('{', `(${page}){`)));
    expect(await Promise.all(pages)).toEqual([[whole[0]], [whole[1]], whole.slice(2)]);
  });

  test('stocks are filtered by text, sector, symbol and source, and counted alike', async () => {
    await make('setSector(symbol: "SIM2-02", sector: "100% Mining") { id }');
    for (const [filter, symbols] of [
      ['search: " sim3"', ['SIM3-01', 'SIM3-02']],
      ['search: "mINing"', ['SIM2-02']],
      ['search: "%"', ['SIM2-02']],
      ['search: "SIM_"', []],
      ['sectors: ["100% MINING", "Min"]', ['SIM2-02']],
      ['symbols: ["sim1-02", "NONE", "SIM3-01"], search: "", simulated: true', ['SIM1-02', 'SIM3-01']],
      ['symbols: [], search: null, sectors: null, simulated: null', []],
      ['simulated: false', []],
    ] as const) {
      expect(await valuesOf(`stocks(${filter}) { symbol }`), filter).toEqual(symbols);
      expect(await ask(`stockCount(${filter})`), filter).toBe(symbols.length);
    }
    expect(await ask('sectors(search: "mining") { name stocks }')).toEqual([{ name: '100% Mining', stocks: 1 }]);
  });

  test("each stock's days and each scan's alerts are cut by their own arguments", async () => {
    const { 1: date } = (await ask('stock(symbol: "SIM1-01") { tradingDays { date } }')).tradingDays.map(
      (day) => day.date,
    );
    for (const stock of await ask(`stocks {
      all: tradingDays { date } second: tradingDays(limit: 1, offset: 1) { date }
      late: tradingDays(from: "${date}") { date } early: tradingDays(to: "${date}") { date }
    }`)) {
      const { all } = stock;
      expect(stock).toEqual({ all, second: [all[1]], late: all.slice(1), early: all.slice(0, 2) });
    }
    const day = `from: "${date}", to: "${date}"`;
    for (const scan of await ask(`scans(limit: 9) {
      all: alerts { id date } second: alerts(limit: 1, offset: 1) { id date } ofDay: alerts(${day}) { id date }
      onDay: alertCount(${day}) confirmed: alertCount(verdict: confirmed) keptAlerts
    }`)) {
      const { all } = scan;
      const ofDay = all.filter((alert) => alert.date === date);
      expect(scan).toEqual({ all, second: [all[1]], ofDay, onDay: ofDay.length, confirmed: 1, keptAlerts: all.length });
    }
  });

  test('the other lists are filtered', async () => {
    const [first, second] = made;
    const runId = second.spoofing.runs[0].id;
    await server.cli(['import', await writeScratchFile('brokers.csv', 'broker,name\n1,First Firm\n2,Second Firm\n')]);
    for (const [field, values] of [
      ['scans(stock: "sim1-02", ended: true) { id }', [first.scan.id]],
      [`scans(runId: "${runId}", authorId: "owner") { id }`, [second.scan.id]],
      ['scans(ended: false) { id }', []],
      ['scans(authorId: "nobody") { id }', []],
      ['scanDetectors(stock: "SIM2-01") { runId }', [runId]],
      [`scanDetectors(experimentId: "${second.spoofing.id}") { runId }`, [runId]],
      ['deletedExperiments(search: "sim2") { name }', [expect.stringContaining('SIM2-01')]],
      ['brokers(search: "second") { number }', [2]],
      ['brokers(number: 1) { name }', ['First Firm']],
      ['people(role: owner, search: "OWN") { id }', ['owner']],
      ['people(role: viewer) { id }', []],
      ['people(search: "nobody") { id }', []],
      ['invitations(role: member) { role }', ['member']],
      ['columnMappings(search: "or 3") { name }', ['Vendor 3']],
      ['workers(state: online) { isServer }', [true]],
      ['workers(state: lost) { id }', []],
    ] as const)
      expect(await valuesOf(field), field).toEqual(values);

    const run = await ask(`run(id: "${first.price.runs[0].id}") { resumes curve { step } }`);
    expect(run.resumes).toBe(0);
    const later = await ask(`run(id: "${first.price.runs[0].id}") { curve(afterStep: ${run.curve[0].step}) { step } }`);
    expect(later.curve).toEqual(run.curve.slice(1));
  });

  test.each([
    'stocks(limit: 1001) { id }',
    'stocks(search: "\\u0000") { id }',
    'stocks { tradingDays(from: "1/2/2024") { date } }',
    'stocks { tradingDays(offset: -1) { date } }',
    'scans { alertCount(from: "2024-02-02", to: "2024-02-01") }',
  ])('%s is refused', async (field) => {
    expect((await server.post(`{ ${field} }`)).errors[0].extensions.code).toBe('BAD_USER_INPUT');
  });
});

test('one failed run is retried, by its author, and the others stay', async () => {
  // No window this long fits the stock's days.
  const { id, runs } = await launch(server, { stocks: ['SIM1-01'], horizons: [1000], seeds: [1, 2] });
  const ended = async () => (await follow(`experimentUpdated(id: "${id}") { runs { status finishedAt } }`)).at(-1).runs;
  const before = await ended();
  expect(before).toMatchObject([{ status: 'failed' }, { status: 'failed' }]);

  const retry = `mutation { retryRun(id: "${runs[1].id}") { error } }`;
  expect((await (await addPerson(server, 'member')).post(retry)).errors[0].extensions.code).toBe('FORBIDDEN');
  await server.graphql(retry);
  const after = await ended();
  expect(after[0]).toEqual(before[0]);
  expect(after[1].finishedAt > before[1].finishedAt).toBe(true);
  expect(await make(`retryRun(id: "${made[0].price.runs[0].id}") { status }`)).toEqual({ status: 'finished' });
});

describe('a late subscriber', () => {
  test('gets what has ended once, and then the end', async () => {
    const [{ market, price, scan }] = made;
    for (const field of [
      `importUpdated(id: "${market.id}")`,
      `experimentUpdated(id: "${price.id}")`,
      `runUpdated(experimentId: "${price.id}")`,
      `scanUpdated(id: "${scan.id}")`,
    ])
      expect(await follow(`${field} { status }`), field).toEqual([{ status: 'finished' }]);
  });

  test('gets unfinished work as it stands, and each ended run once', async () => {
    const [{ stocks, spoofing }] = made;
    // Its runs take both seats, so the scan stays queued and nothing announces it.
    const { id, runs } = await launch(server, { ...ENDLESS, stocks: [stocks[0]], seeds: [1, 2, 3, 4] });
    await untilTraining(server, id);
    await make(`cancelRun(id: "${runs[3].id}") { id }`);
    const market = await make('simulateMarket(input: { seed: 9, stocks: 50, days: 200 }) { id }');
    const scan = await make(`launchScan(runId: "${spoofing.runs[0].id}", stocks: ["${stocks[0]}"]) { id }`);

    for (const [field, cancel] of [
      [`importUpdated(id: "${market.id}")`, `cancelImport(id: "${market.id}")`],
      [`scanUpdated(id: "${scan.id}")`, `cancelScan(id: "${scan.id}")`],
    ]) {
      const statuses: string[] = [];
      for await (const { data } of server.subscribe(`subscription { update: ${field} { status } }`))
        if (statuses.push(data.update.status) === 1) await make(`${cancel} { id }`);
      expect(statuses.join(' '), field).toMatch(/^((queued|running) )+cancelled$/);
    }

    const updates: any[] = [];
    for await (const run of runUpdates(server, id))
      if (updates.push(run) === runs.length) await make(`cancelExperiment(id: "${id}") { id }`);
    const present = updates.slice(0, runs.length);
    expect(present.map((run) => run.id)).toEqual(runs.map((run) => run.id));
    expect(present.filter(({ status }) => status === 'cancelled')).toEqual([present[3]]);
    expect(present.some(({ step }) => step > 0)).toBe(true);
    const ended = updates.filter(({ status }) => status === 'cancelled');
    expect(ended.map((run) => run.id).sort()).toEqual(runs.map((run) => run.id).sort());
  });
});
