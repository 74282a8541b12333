import { encodeBookBlock } from '@lobscope/market/book/block-codec';
import { encodeEventBlock } from '@lobscope/market/book/event-block';
import { encodeQueueBlock } from '@lobscope/market/book/queue-block';
import { stockBatch, stockColumns } from '@lobscope/market/exporting/stock-table';
import { writeTable } from '@lobscope/market/exporting/write-table';
import { plantDay } from '@lobscope/market/manipulation/planting.fixture';
import { inWholeSeconds, toQueueBlock } from '@lobscope/market/manipulation/queue-feeds.fixture';
import { Random } from '@lobscope/market/random';
import { dealBrokers } from '@lobscope/market/simulation/brokers';
import { DEFAULT_MARKET, simulateMarket } from '@lobscope/market/simulation/market';
import { buffer } from 'node:stream/consumers';
import { beforeAll, expect, test } from 'vitest';
import { writeScratchFile } from '../support/books.js';
import { exported, requestExport } from '../support/exports.js';
import { runAll, scanUpdates, SIMULATED_ZONE, trainDetector } from '../support/scans.js';
import { clientOf, startServer, type TestServer } from '../support/server.js';
import { QUICK_SPOOFING } from '../support/spoofing.js';
import { describeInBrowser, expectAccessible, signedInPage, tableRows } from './browser.fixture.js';

const [SYMBOL, SEED] = ['00001.HK', 100];
const PLANTER = dealBrokers(SEED, DEFAULT_MARKET.informed)[20].number;
const NAME = '<b>Harbour</b> & Co';
/** In so slow a market, the gaps between events give an episode away at once. */
const DETECTOR = { ...QUICK_SPOOFING, stocks: ['SIM1-01'], modes: ['proposed'], bookInputs: ['none'], steps: 80 };

const [simulated] = simulateMarket({ ...DEFAULT_MARKET, stocks: 1, days: 3, ticksPerDay: 1500, seed: SEED });
const days = [...simulated.blocks()].map((block, at) =>
  plantDay([block], { broker: PLANTER, profile: 'paper', episodesPerSegment: 2 }, new Random(at)),
);

/** As an export of a real stock, whose brokers have names. */
async function writeStream(stream: 'books' | 'queues', blocks: any[]) {
  const layout = { stream, symbol: SYMBOL, zone: SIMULATED_ZONE, simulated: false, levels: 10, hasEvents: true };
  const table = {
    name: stream,
    columns: stockColumns(layout),
    batches: blocks.map((each) => stockBatch(layout, each)),
  };
  return writeScratchFile(`${stream}.csv`, await buffer(writeTable(table, 'csv')));
}

const writeBooks = (some: typeof days) =>
  writeStream(
    'books',
    some.flatMap(({ tapes }) =>
      tapes.map(({ books, events }) => ({ data: encodeBookBlock(books), events: encodeEventBlock(events!) })),
    ),
  );

describeInBrowser('who stands behind an alert', () => {
  let server: TestServer;
  let scanId: string;
  let alerts: any[];

  const leadsOf = async (kind: 'alert' | 'scan', id: string, fields: string) =>
    (await server.graphql(`{ found: ${kind}(id: "${id}") { leads { ${fields} } } }`)).found.leads;
  const holdsEpisode = ({ start, end }) =>
    days
      .flatMap(({ episodes }) => episodes)
      .some(
        ({ firstNs, lastNs }) => Date.parse(start) <= lastNs / 1_000_000n && Date.parse(end) >= firstNs / 1_000_000n,
      );

  beforeAll(async () => {
    server = await startServer();
    await runAll(server, [
      ['simulate', '--stocks=1', '--days=8', '--ticks-per-day=1500'],
      ['import', await writeBooks(days), await writeScratchFile('names.csv', `broker_id,name\n${PLANTER},${NAME}\n`)],
    ]);
    const runId = await trainDetector(server, DETECTOR);
    scanId = (
      await server.graphql(`mutation { launchScan(runId: "${runId}", stocks: ["${SYMBOL}"], alertsPerDay: 1) { id } }`)
    ).launchScan.id;
    await Array.fromAsync(scanUpdates(server, scanId));
    alerts = (await server.graphql(`{ scan(id: "${scanId}") { alerts { id date start end } } }`)).scan.alerts;
    return () => server.stop();
  }, 120_000);

  test('a stock with no queues says why it has no leads', async () => {
    const reason = `No broker queues are stored for ${SYMBOL}, so nothing shows who sent the orders.`;
    expect(await leadsOf('alert', alerts[0].id, 'absence brokers { broker }')).toEqual({
      absence: reason,
      brokers: [],
    });
    expect(await leadsOf('scan', scanId, 'pending absences')).toEqual({
      pending: false,
      absences: [`${reason} This leaves out ${alerts.length} alerts.`],
    });
    expect(await (await requestExport(server, 'leads', { alert: alerts[0].id })).text()).toContain(reason);
  });

  test('queues that come after the scan, in whole seconds, show the planter first and recurring', async () => {
    const queues = days.map(({ tapes, queues }) => toQueueBlock(tapes[0].books.day, inWholeSeconds(queues)));
    const blocks = queues.map((block) => ({ data: encodeQueueBlock(block) }));
    await runAll(server, [['import', await writeStream('queues', blocks)]]);

    const planted = alerts.filter(holdsEpisode);
    expect(planted.length).toBeGreaterThanOrEqual(6);
    for (const { id } of planted) {
      expect(await leadsOf('alert', id, 'slackSeconds brokers(limit: 1) { broker name }')).toEqual({
        slackSeconds: 2,
        brokers: [{ broker: PLANTER, name: NAME }],
      });
    }
    const [ofAlert, ofScan] = await Promise.all([planted[0].id, scanId].map((id) => server.cli(['leads', id])));
    expect(ofAlert.stdout).toMatch(
      new RegExp(`^Broker\\t.*\\n${PLANTER} ${NAME}\\t.*\\tyes\\t[^]*leads, not findings`),
    );
    expect(ofScan.stdout).toMatch(new RegExp(`^Broker\\t.*\\n${PLANTER} ${NAME}\\t.*\\n\\n.*explains: 1 of`));
    expect(String(await exported(server, 'recurring', { scan: scanId }))).toMatch(
      new RegExp(`^rank,broker_id,name,recurs,.*\\n1,${PLANTER},${NAME},true,.*,measured,simulated\\n2,.*,false,`, 'i'),
    );
    expect(String(await exported(server, 'leads', { alert: planted[0].id }))).toContain(
      `\n${planted[0].id},${SYMBOL},1,${PLANTER},${NAME},`,
    );
  });

  test('the pages lead from the recurring broker to its alerts', async () => {
    const page = await signedInPage(server, `/scan/?id=${scanId}`);
    const recurring = page.getByRole('table', { name: 'Recurring brokers' });
    await recurring.waitFor();
    expect((await tableRows(recurring)).map(([broker]) => broker)).toEqual([`${PLANTER} ${NAME}`]);
    await expectAccessible(page);
    await recurring.getByRole('link').first().click();
    const leads = page.getByRole('table', { name: 'Broker leads' });
    await leads.waitFor();
    expect((await tableRows(leads))[0].slice(0, 2)).toEqual([
      `${PLANTER} ${NAME}`,
      expect.stringContaining('Stands out'),
    ]);
    await page.getByText('These are leads, not findings').waitFor();
    await expectAccessible(page);
  });

  test("a link to the detector's experiment shows no lead", async () => {
    const [{ id }] = (await server.graphql('{ experiments { id } }')).experiments;
    const { token } = (await server.graphql(`mutation { createShareLink(experimentId: "${id}") { token } }`))
      .createShareLink;
    for (const query of [
      `{ alert(id: "${alerts[0].id}") { leads { brokers { broker } } } }`,
      `{ scan(id: "${scanId}") { leads { brokers { broker } } } }`,
      `mutation { prepareDownload(data: "recurring", query: "scan=${scanId}&experiment=${id}") }`,
    ]) {
      expect((await clientOf(server.url, token).post(query)).errors[0].extensions.code).toBe('FORBIDDEN');
    }
  });

  test('a day whose books are replaced loses its leads, and the scan is searched again without it', async () => {
    const [{ tapes }] = days;
    const { day } = tapes[0].books;
    const before = (await server.cli(['leads', scanId, '--json'])).json.leads;
    await runAll(server, [['import', '--replace', await writeBooks([{ ...days[0], tapes: tapes.slice(1) }])]]);
    const after = (await server.cli(['leads', scanId, '--json'])).json.leads;
    const reason = `The books of ${SYMBOL} on ${day} were deleted or replaced after the scan.`;
    expect([before.days, after.days, after.absences]).toEqual([3, 2, [expect.stringContaining(reason)]]);
    expect(after.brokers[0].moves).toBeLessThan(before.brokers[0].moves);
    const { id } = alerts.find(({ date }) => date === day);
    expect((await leadsOf('alert', id, 'absence')).absence).toContain(reason);
  });
});
