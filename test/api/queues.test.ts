import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { writeScratchFile } from '../support/books.js';
import { startPostgres } from '../support/postgres.js';
import { startServer, type TestServer } from '../support/server.js';
import { importEnd, importTexts } from './formats.fixture.js';

const realFolder = process.env.LOBSCOPE_TEST_DATA;
const file = (name, ...lines) => ({ [name]: lines.join('\n') });
const books = (symbol) =>
  file(
    `${symbol}.csv`,
    'time,ask_price_1,ask_size_1,bid_price_1,bid_size_1',
    ...['02 10', '02 15', '03 10'].map((time) => `2024-01-${time}:00:00,10.02,1,10,1`),
  );
const queues = (...rows) =>
  file('queues.csv', 'time,side,broker_pos,broker_id', ...rows.map((row) => `2024-01-${row}`));
const QUEUE = '{ time side entries { broker name position } }';

describe('queues, lists and simulations on PostgreSQL', () => {
  let server: TestServer;
  beforeAll(async () => {
    const database = startPostgres();
    server = await startServer({ databaseUrl: database.url });
    return async () => {
      await server.stop();
      database.stop();
    };
  });

  const importFiles = (...files) => importTexts(server, Object.assign({}, ...files));
  const stock = async (symbol, fields) => (await server.graphql(`{ stock(symbol: "${symbol}") { ${fields} } }`)).stock;
  const simulate = (options) => server.cli(['simulate', '--json', ...options.split(' ')]);
  async function simulateQuickly(input) {
    const { simulateMarket } = await server.graphql(`mutation { simulateMarket(input: { ${input} }) { id } }`);
    return importEnd(server, simulateMarket.id);
  }

  test('serves queues with their names, by page and by time', async () => {
    const rows = ['02 10:00:01,bid,0,18', '02 10:00:01,bid,1,26', '02 10:00:02,ask,0,26', '02 10:00:03,bid,,'];
    const names = file('names.csv', 'broker_id,name', '18,One Ltd');
    const imported = await importFiles(queues(...rows), names, books('700.HK'));
    expect(imported).toMatchObject({ stocks: [{ brokers: 2, queues: 3, queueDays: 1, addedDays: 2 }], brokerNames: 1 });
    expect(await stock('700.HK', 'informedBrokers tradingDays { queues }')).toEqual({
      informedBrokers: null,
      tradingDays: [{ queues: 3 }, { queues: 0 }],
    });

    const data = await server.graphql(`{
      all: brokerQueues(stock: "HK.00700") ${QUEUE}
      page: brokerQueues(stock: "700.HK", from: "2024-01-02T10:00:02", offset: 1) ${QUEUE}
      early: queuesAt(stock: "700.HK", time: "2024-01-02T10:00:01.9") { bid ${QUEUE} ask ${QUEUE} }
      late: queuesAt(stock: "700.HK", time: "2024-01-02T02:00:03Z") { bid ${QUEUE} ask ${QUEUE} }
      nextDay: queuesAt(stock: "700.HK", time: "2024-01-03T10:00:00") { bid { time } ask { time } }
      brokers { number name }
    }`);
    const [bid, ask, emptied] = data.all;
    expect(bid).toEqual({
      time: '2024-01-02T02:00:01Z',
      side: 'bid',
      entries: [
        { broker: 18, name: 'One Ltd', position: 1 },
        { broker: 26, name: null, position: 2 },
      ],
    });
    expect(data).toEqual({
      all: [bid, { ...ask, side: 'ask' }, { ...emptied, entries: [] }],
      page: [emptied],
      early: { bid, ask: null },
      late: { bid: emptied, ask },
      nextDay: { bid: null, ask: null },
      brokers: [{ number: 18, name: 'One Ltd' }],
    });
  });

  test('queues may follow their books, and repeat, conflict and replace as books do', async () => {
    const alone = (rows, input = {}) => importTexts(server, queues(...rows), { symbol: '5.HK', ...input });
    const first = ['02 11:00:00,bid,1,1', '02 11:00:00,bid,1,2'];
    await importFiles(books('5.HK'));
    expect((await alone(['02 03:00:00,bid,1,1'])).error).toMatch(/share no time.*03:00:00.*time_utc/);
    expect((await alone(first)).stocks).toMatchObject([{ brokers: 2, addedDays: 1, ticks: 3, tickSource: 'table' }]);
    expect((await alone(first)).stocks).toMatchObject([{ addedDays: 0, unchangedDays: 1 }]);

    const other = ['02 11:00:00,bid,1,3'];
    const refused = await importTexts(
      server,
      { ...queues(...other), ...file('list.csv', 'code,sector', '5.HK,Banks') },
      { symbol: '5.HK' },
    );
    expect(refused.error).toMatch(/different queues for 2024-01-02.*--replace/);
    expect(await stock('5.HK', 'brokers sector')).toEqual({ brokers: 2, sector: null });
    expect((await alone(other, { replace: true })).stocks).toMatchObject([{ brokers: 1, replacedDays: 1, days: 2 }]);
  });

  test('a sector list fills gaps, waits for later stocks, and overwrites only when told to', async () => {
    await importFiles(books('1.HK'), books('2.HK'));
    await server.graphql('mutation { setSector(symbol: "1.HK", sector: "Mine") { id } }');
    const list = file('list.csv', 'symbol,sector', '0001.HK,Listed', '0002.HK,Listed', '0003.HK,Listed');
    expect(await importFiles(list)).toMatchObject({ stocks: [], brokerNames: 0, sectors: 3 });
    expect((await importFiles(books('3.HK'))).stocks).toMatchObject([{ sector: 'Listed' }]);
    const sectors = async () => (await server.graphql('{ sectors { name stocks } }')).sectors;
    expect(await sectors()).toEqual([
      { name: 'Listed', stocks: 2 },
      { name: 'Mine', stocks: 1 },
    ]);
    const path = await writeScratchFile('list.csv', list['list.csv']);
    expect((await server.cli(['import', path, '--replace'])).stdout).toBe('Sectors: 3 stocks listed.\n');
    expect(await sectors()).toEqual([{ name: 'Listed', stocks: 3 }]);
  });

  test.skipIf(!realFolder)('the real Hong Kong files import together (needs LOBSCOPE_TEST_DATA)', async () => {
    const names = ['sectors.csv', 'brokers.csv', '03738_2023-06-20_book.csv.gz', '03738_2023-06-20_queues.csv.gz'];
    const [sectors, brokers, book, queues] = names.map((name) => join(realFolder!, 'hongkong', name));
    expect((await server.cli(['import', sectors, brokers, book, '--queues', queues, '--json'])).json).toMatchObject({
      stocks: [
        {
          symbol: '03738.HK',
          ticks: 1733,
          unusableTicks: 56,
          queues: 631,
          brokers: 142,
          sector: 'Information Technology',
        },
      ],
      brokerNames: 1173,
      sectors: 1602,
    });
  });

  test("a simulated market is marked, follows Hong Kong's rules, and shows no real names", async () => {
    const { stocks } = (await simulate('--stocks 1 --days 2 --ticks-per-day 5000 --seed 7')).json;
    const totals = { days: 2, ticks: 10_000, unusableTicks: 0, levels: 10, queueDays: 2, sector: 'Simulated banks' };
    expect(stocks).toMatchObject([
      { symbol: 'SIM7-01', simulated: true, zone: 'Asia/Hong_Kong', tickSource: 'table', ...totals },
    ]);
    expect((await stock('sim7-01', 'informedBrokers')).informedBrokers).toHaveLength(30);

    const range = async (args) =>
      (await server.graphql(`{ brokerQueues(stock: "SIM7-01", ${args}) ${QUEUE} }`)).brokerQueues;
    const [queue] = await range('offset: 4500, limit: 1');
    await importFiles(file('names.csv', 'broker_id,name', `${queue.entries[0].broker},Real Ltd`));
    const { queuesAt } = await server.graphql(
      `{ queuesAt(stock: "SIM7-01", time: "2024-01-02T23:00") { bid { time } ask { time } } }`,
    );
    expect([queuesAt.bid.time, queuesAt.ask.time]).toEqual(Array(2).fill(expect.stringMatching(/^2024-01-02T07:5/)));
    expect(await range(`from: "${queue.time}", limit: 20`)).toContainEqual(queue);
    expect(queue.entries[0].name).toBeNull();
  });

  test('a simulation repeats, conflicts with other settings, and replaces the whole market', async () => {
    const market = (rest) => simulateQuickly(`seed: 8, ticksPerDay: 50, ${rest}`);
    await market('stocks: 2, days: 3');
    expect((await market('stocks: 2, days: 3')).stocks).toMatchObject(
      Array(2).fill({ addedDays: 0, unchangedDays: 3 }),
    );
    expect((await market('stocks: 1, days: 1, exchangeable: true')).stocks).toMatchObject([{ symbol: 'SIM8X-01' }]);
    expect(await market('stocks: 1, days: 2')).toMatchObject({
      errorCode: 'CONFLICT',
      error: expect.stringMatching(/2 stocks, 3 days.*--replace/),
    });
    await market('stocks: 1, days: 2, informed: 0.2, replace: true');
    expect(await stock('SIM8-01', 'days queueDays informedBrokers')).toEqual({
      days: 2,
      queueDays: 2,
      informedBrokers: expect.objectContaining({ length: 60 }),
    });
    expect(await stock('SIM8-02', 'days')).toBeNull();
    expect(await stock('SIM8X-01', 'days informedBrokers')).toEqual({ days: 1, informedBrokers: [] });
  });

  test('real and simulated data never share a stock', async () => {
    await simulateQuickly('seed: 9, stocks: 1, days: 1, ticksPerDay: 1');
    expect((await importTexts(server, books('SIM9-01'), { replace: true })).error).toMatch(
      /SIM9-01 is a simulated stock/,
    );
    await importFiles(books('SIM10-02'));
    expect((await simulateQuickly('seed: 10, replace: true')).error).toMatch(/SIM10-02 holds imported books/);
  });

  test('a simulation past a limit is refused, and a cancelled one stores nothing', async () => {
    expect((await simulate('--informed 0.6')).stderr).toMatch(/informed.*0\.5/);
    await expect(simulateQuickly('ticksPerDay: 2000000')).rejects.toThrow(/at most 100,000,000 ticks/);
    const { simulateMarket } = await server.graphql(
      'mutation { simulateMarket(input: { seed: 11, days: 500 }) { id } }',
    );
    const updates = server.subscribe('subscription ($id: ID!) { importUpdated(id: $id) { progress } }', simulateMarket);
    for await (const { data } of updates) if (data.importUpdated.progress > 0) break;
    await server.graphql('mutation ($id: ID!) { cancelImport(id: $id) { id } }', simulateMarket);
    expect((await simulateQuickly('seed: 12, stocks: 1, days: 1, ticksPerDay: 10')).status).toBe('finished');
    expect(await stock('SIM11-01', 'days')).toBeNull();
  });
});
