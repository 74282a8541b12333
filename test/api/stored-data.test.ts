import { fi2010Name, fi2010Samples, fi2010Text } from '@lobscope/market/formats/fi-2010/sample.fixture';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { beforeAll, describe, expect, test } from 'vitest';
import { writeScratchFile } from '../support/books.js';
import { ENDLESS, lastUpdate, launch, untilTraining } from '../support/experiments.js';
import { startPostgres } from '../support/postgres.js';
import { QUICK_DETECTOR, scanUpdates } from '../support/scans.js';
import { startServer, type TestServer } from '../support/server.js';
import { importLines, januaryLines, simulate } from '../support/stored-data.js';

const DATA = process.env.LOBSCOPE_TEST_DATA;
const QUICK = { epochs: 1, levels: 2 };
const RANGE = '$symbol: String!, $from: String, $to: String';
const PLAN = `query (${RANGE}) { deletionPlan(symbol: $symbol, from: $from, to: $to) {
  wholeStock days firstDay lastDay ticks queues events labels blocked confirmation
  experiments { id days finishedRuns unfinishedRuns } scans { id days unfinished alerts verdicts }
} }`;
const DELETE = `mutation (${RANGE}, $confirmation: String!) {
  deleteDays(symbol: $symbol, from: $from, to: $to, confirmation: $confirmation) { days }
}`;

// The browser's tests grade and delete days on the embedded database.
describe('stored data on PostgreSQL', () => {
  let server: TestServer;
  let databaseUrl: string;
  beforeAll(async () => {
    const database = startPostgres();
    databaseUrl = database.url;
    // With one thread, work stays queued for as long as an endless run holds it.
    server = await startServer({ databaseUrl, env: { LOBSCOPE_THREADS: '1' } });
    await store(januaryLines('GROWS', [1, 2, 3, 4, 5, 6, 7, 8]));
    return async () => {
      await server.stop();
      database.stop();
    };
  });

  const stock = async (symbol, fields) => (await server.graphql(`{ stock(symbol: "${symbol}") { ${fields} } }`)).stock;
  const quality = async (args, fields) => (await server.graphql(`{ quality(${args}) { ${fields} } }`)).quality;
  const plan = async (range) => (await server.graphql(PLAN, range)).deletionPlan;
  const remove = async (range, shown?) => server.graphql(DELETE, { ...range, ...(shown ?? (await plan(range))) });
  const cancel = ({ id }) => server.graphql('mutation ($id: ID!) { cancelExperiment(id: $id) { id } }', { id });
  const store = async (...args: [string[], object?, string?]) => {
    const { error, stocks } = await importLines(server, ...args);
    expect(error).toBeNull();
    return stocks[0];
  };
  async function finish(spec) {
    const launched = await launch(server, spec);
    expect(await lastUpdate(server, launched.id)).toMatchObject({ status: 'finished' });
    return launched;
  }
  const outcome = async ({ id }) =>
    (
      await server.graphql(`{ experiment(id: "${id}") {
        simulated runs { status stock sector dataFingerprint test { confusion } } export(format: "markdown")
      } }`)
    ).experiment;
  const download = (path) =>
    fetch(`${server.url}/exports/${path}`, { headers: { authorization: `Bearer ${server.token}` } });

  test('more days, a finer tick and a replaced day change no finished run, and a queued run reads the days of its launch', async () => {
    const spec = { ...QUICK, stocks: ['GROWS'] };
    const finished = await finish(spec);
    const before = await outcome(finished);
    const endless = await launch(server, { ...spec, ...ENDLESS });
    await untilTraining(server, endless.id);
    const queued = await launch(server, spec);

    const halved = januaryLines('GROWS', [9, 10]).map((line) =>
      line.replace(/\b\d{3}\.\d\d?(?=,)/g, (price) => String(Number(price) / 2)),
    );
    expect(await store(halved)).toMatchObject({ days: 10, tick: 0.005, replacedDaysUsedBy: [] });
    expect((await outcome(queued)).runs[0].status).toBe('queued');
    await cancel(endless);
    await lastUpdate(server, queued.id);
    expect((await outcome(queued)).runs).toEqual(before.runs);

    const other = await writeScratchFile('other.csv', januaryLines('GROWS', [8, 9], { seed: 2 }).join('\n'));
    const { stdout } = await server.cli(['import', other, '--replace']);
    expect(stdout).toMatch(
      new RegExp(`GROWS were used by:\\n.*${finished.id}.*\\n +1 day, 1 finished run\\. Its results`),
    );
    expect(await outcome(finished)).toEqual(before);
  });

  test('a deletion is held to what was shown, waits for unfinished work, and leaves results whole', async () => {
    const lines = januaryLines('GOES', [1, 2, 3]);
    await store(lines, { sector: 'Mining', zone: 'Europe/Paris', tick: '0.01' });
    const [symbol, spec] = ['GOES', { ...QUICK, stocks: ['GOES'] }];
    const alone = await plan({ symbol });
    const finished = await launch(server, { ...spec, horizons: [5] });
    await lastUpdate(server, finished.id);
    await expect(remove({ symbol }, alone)).rejects.toThrow(/no longer as they were shown.*CONFLICT/);
    const before = await outcome(finished);
    expect(before.runs).toMatchObject([{ status: 'finished', stock: symbol, sector: 'Mining' }]);

    const endless = await launch(server, { ...spec, ...ENDLESS, horizons: [5] });
    await store(januaryLines('GOES', [4]));
    const shown = await plan({ symbol, to: '2024-01-03' });
    expect(shown).toMatchObject({ wholeStock: false, days: 3, ticks: 900, blocked: true });
    expect(shown.experiments).toEqual([
      { id: finished.id, days: 3, finishedRuns: 1, unfinishedRuns: 0 },
      { id: endless.id, days: 3, finishedRuns: 0, unfinishedRuns: 1 },
    ]);
    await expect(remove({ symbol, to: '2024-01-03' }, shown)).rejects.toThrow(`experiment ${endless.id}`);
    await remove({ symbol, from: '2024-01-04' });
    await cancel(endless);
    await expect(plan({ symbol, from: '2024-01-04' })).rejects.toThrow('run from 2024-01-01 to 2024-01-03');

    const piped = await server.cli(['delete', 'goes']);
    expect(piped).toMatchObject({
      code: 1,
      stdout: expect.stringContaining(finished.id),
      stderr: expect.stringContaining('--yes'),
    });
    expect((await server.cli(['delete', 'goes', '--yes', '--json'])).json).toMatchObject({
      deleted: true,
      wholeStock: true,
      days: 3,
    });
    expect((await server.cli(['stocks', '--json'])).json.stocks.map((each) => each.symbol)).toEqual(['GROWS']);
    expect(await server.graphql('{ sectors { name } }')).toEqual({ sectors: [] });
    await expect(launch(server, spec)).rejects.toThrow('No books are stored');
    expect(await outcome(finished)).toEqual(before);
    expect((await download(`weights?run=${finished.runs[0].id}&format=safetensors`)).status).toBe(200);
    const samples = `samples?experiment=${finished.id}&format=csv`;
    expect((await download(samples)).status).toBe(409);
    const pool = new pg.Pool({ connectionString: databaseUrl });
    const { rows } = await pool.query(
      `SELECT count(*)::int AS days, count(position)::int AS blocks FROM "StockDay" LEFT JOIN "Block" ON "dayId" = id
         WHERE "stockId" IS NULL AND date < '2024-01-05'`,
    );
    await pool.end();
    expect(rows).toEqual([{ days: 3, blocks: 0 }]);

    expect(await store(lines)).toMatchObject({ zone: 'UTC', tickSource: 'inferred', addedDays: 3 });
    expect(await (await download(samples)).text()).toContain('GOES');
    expect((await plan({ symbol })).experiments).toHaveLength(2);
    expect(await outcome(finished)).toEqual(before);
  });

  test("alerts and verdicts outlive their stock, and a symbol's results keep their kind", async () => {
    await simulate(server, { stocks: 2, days: 2, ticksPerDay: 3000 });
    const [symbol, unused] = ['SIM1-01', 'SIM1-02'];
    const detector = await finish({ ...QUICK_DETECTOR, stocks: [symbol] });
    const before = await outcome(detector);
    const endless = await launch(server, { ...QUICK, ...ENDLESS, stocks: ['GROWS'] });
    await untilTraining(server, endless.id);
    const { id } = (
      await server.graphql(
        `mutation { launchScan(runId: "${detector.runs[0].id}", stocks: ["${symbol}"], alertsPerDay: 50) { id } }`,
      )
    ).launchScan;
    expect(await plan({ symbol })).toMatchObject({ blocked: true, scans: [{ id, days: 2, unfinished: true }] });
    await cancel(endless);
    await Array.fromAsync(scanUpdates(server, id));

    const alerts = async () =>
      (
        await server.graphql(
          `{ scan(id: "${id}") { alerts { id stock simulated start verdicts { comment } evidence { books { time } } } } }`,
        )
      ).scan.alerts;
    await server.graphql(
      `mutation { judgeAlert(id: "${(await alerts())[0].id}", decision: confirmed, comment: "Kept") { id } }`,
    );
    const found = await alerts();
    expect(await plan({ symbol })).toMatchObject({
      blocked: false,
      events: 6000,
      scans: [{ alerts: found.length, verdicts: 1 }],
    });
    const { brokers } = await stock(symbol, 'brokers');
    await remove({ symbol, to: '2024-01-02' });
    expect(await stock(symbol, 'days queueDays feed')).toEqual({ days: 1, queueDays: 1, feed: 'events' });
    expect((await stock(symbol, 'brokers')).brokers).toBeLessThan(brokers);
    await remove({ symbol });
    await remove({ symbol: unused });
    expect(await alerts()).toEqual(found);
    expect(await outcome(detector)).toEqual(before);

    expect((await importLines(server, januaryLines(symbol, [1]))).error).toContain(
      'names the simulated books of earlier results',
    );
    await store(januaryLines(unused, [1]), { tick: '0.01' });
    expect(await stock(unused, 'simulated sector')).toEqual({ simulated: false, sector: null });
  });

  test('a deletion waits for a launch that is being stored, and then sees it', async () => {
    const shown = await plan({ symbol: 'GROWS' });
    const pool = new pg.Pool({ connectionString: databaseUrl });
    const launching = await pool.connect();
    await launching.query(`BEGIN;
      INSERT INTO "Experiment" (id, name, study, spec, "authorId") VALUES ('late', 'Late', 'price', '{}', 'owner');
      INSERT INTO "ExperimentStock" ("experimentId", "stockId", "dayIds")
      SELECT 'late', id, ARRAY(SELECT id FROM "StockDay" WHERE "stockId" = "Stock".id) FROM "Stock" WHERE symbol = 'GROWS'`);
    const deleting = server.post(DELETE, { symbol: 'GROWS', ...shown });
    const waiting = `SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query LIKE '%"Stock"%'`;
    await expect.poll(async () => (await pool.query(waiting)).rowCount, { timeout: 30_000 }).toBe(1);
    await launching.query('COMMIT');
    launching.release();
    await pool.end();
    expect((await deleting).errors[0].message).toContain('no longer as they were shown');
    expect(await stock('GROWS', 'days')).toEqual({ days: shown.days });
  });

  test('labels are stored, replaced, counted and deleted with their books', async () => {
    const symbol = 'FI2010-KESBV';
    const samples = fi2010Samples([8], 130);
    const day = (some, input = {}, number = 8) => importLines(server, [fi2010Text(some)], input, fi2010Name([number]));
    const balance = async () =>
      (await quality(`stock: "${symbol}", label: "shipped", horizon: 10`, 'days { classCounts }')).days[0].classCounts;
    expect((await day(samples)).error).toBeNull();
    const shipped = samples.slice(99, 120).map(({ labels }) => labels[0]);
    expect(await balance()).toEqual([3, 2, 1].map((label) => shipped.filter((each) => each === label).length));

    const allUp = samples.map((sample) => ({ ...sample, labels: [1, 1, 1, 1, 1] }));
    expect((await day(allUp)).error).toContain('already has different labels');
    expect((await day(allUp, { replace: true })).stocks[0]).toMatchObject({
      symbol,
      days: 1,
      labelledDays: 1,
      replacedDays: 1,
    });
    expect(await balance()).toEqual([0, 0, 21]);

    await day(fi2010Samples([9], 5), {}, 9);
    expect(await plan({ symbol, to: '2010-06-10' })).toMatchObject({ days: 1, ticks: 130, labels: 130 });
    await remove({ symbol, to: '2010-06-10' });
    expect(await stock(symbol, 'days labelledDays')).toEqual({ days: 1, labelledDays: 1 });
  });

  test("a day's report follows its tick and its queues, and is paged", async () => {
    const [header, first, second, ...rest] = januaryLines('CHECKED', [1, 2]);
    await store([header, second, first, ...rest]);
    const report = (args = '') =>
      quality(
        `stock: "checked" ${args}`,
        'label horizon totalDays days { date reorderedTicks offGridTicks queueCoverage samples }',
      );
    expect(await report('limit: 1')).toEqual({
      ...{ label: 'smoothed', horizon: 20, totalDays: 2 },
      days: [{ date: '2024-01-01', reorderedTicks: 1, offGridTicks: 0, queueCoverage: null, samples: 181 }],
    });
    expect((await report('offset: 1, horizon: 50')).days).toMatchObject([{ date: '2024-01-02', samples: 151 }]);

    await store(januaryLines('CHECKED', [3]), { tick: '0.02' });
    expect((await report('to: "2024-01-01"')).days).toMatchObject([{ offGridTicks: 300 }]);
    const queues = ['bid', 'ask'].map((side) => `CHECKED,2024-01-01T09:02:29.5Z,${side},1`);
    await store(['symbol,time,side,broker_id', ...queues]);
    expect((await report()).days.map(({ queueCoverage }) => queueCoverage)).toEqual([0.5, 0, 0]);
    for (const args of ['horizon: 0', 'label: "shipped"', 'limit: 101', 'from: "2024-02-30"']) {
      await expect(report(args)).rejects.toThrow('BAD_USER_INPUT');
    }
  });

  test.skipIf(!DATA)('real books give their known counts', async () => {
    const files = [
      'ashare/CN3.csv.gz',
      ...['book', 'queues'].map((kind) => `hongkong/03738_2023-06-20_${kind}.csv.gz`),
    ];
    await server.cli(['import', ...files.map((file) => join(DATA!, file))]);
    const [hour] = (await server.cli(['quality', '3738.HK', '--json'])).json.days;
    expect(hour).toMatchObject({
      ticks: 1733,
      unusableTicks: 56,
      outOfHoursTicks: 49,
      oneSidedTicks: 1,
      offGridTicks: 0,
    });
    expect(hour.lockedTicks + hour.crossedTicks).toBe(46);

    const { CN3: expected } = JSON.parse(readFileSync(join(DATA!, 'ashare/expected.json'), 'utf8'));
    const { days } = (await server.cli(['quality', 'CN3', '--label', 'forward', '--horizon', '50', '--json'])).json;
    const sum = (numbers) => numbers.reduce((a, b) => a + b);
    const { samples, forward } = expected.horizon50;
    expect(days).toHaveLength(expected.days);
    expect(sum(days.map(({ oneSidedTicks }) => oneSidedTicks))).toBe(expected.unusableTicks);
    expect(sum(days.map(({ gaps }) => gaps))).toBe(0);
    // The split sets the first day aside.
    expect(sum(days.slice(1).map((day) => day.samples))).toBe(sum(Object.values(samples)));
    const testDays = days.filter(({ date }) => date >= expected.firstTestDay);
    expect([0, 1, 2].map((at) => sum(testDays.map(({ classCounts }) => classCounts[at])))).toEqual(
      forward.momentumTestConfusion.map(sum),
    );
  });
});
