import { bookCsvChunks } from '@lobscope/market/formats/book-csv-writer';
import {
  HORIZON,
  INFORMED,
  OTHERS,
  plantedMarket,
  SLOTS,
} from '../../packages/ml/src/price/attribution/planted.fixture.js';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeScratchFile } from '../support/books.js';
import { lastUpdate, launch } from '../support/experiments.js';
import { exported, requestExport } from '../support/exports.js';
import { startServer, type TestServer } from '../support/server.js';
import {
  describeInBrowser,
  expectAccessible,
  idInAddress,
  savedFile,
  shownNumbers,
  signedInPage,
  tableRows,
  toThreePlaces,
  WAIT,
} from './browser.fixture.js';

const FIRM = '<i>Alder</i> Co., Ltd';
const EFFECT = '{ name brokers share rise { value low high } flagged trulyInformed }';
const READ = `query ($id: ID!) { attribution(id: $id) {
  status error doneRuns result { summary blocks groupDifferences { rise { value low high } } groups ${EFFECT} firms ${EFFECT} brokers ${EFFECT} }
} }`;

const { books, queues } = plantedMarket(16, 300);
const [trainFrom, trainTo, validationFrom, testFrom, testTo] = [0, 4, 5, 6, 15].map((at) => books[at].day);
const SPEC = {
  ...{ stocks: ['PLANT'], models: ['broker-id'], label: 'forward', horizons: [HORIZON], seeds: [1, 2] },
  ...{ brokerSlots: SLOTS, epochs: 8, stepTicks: 25, learningRates: [0.01], patience: 0 },
  ...{ trainFrom, trainTo, validationFrom, validationTo: validationFrom, testFrom, testTo },
};

function* queueLines() {
  yield 'symbol,time_ns,side,broker_id\n';
  for (const { startNs, offsetsNs, sides, brokers } of queues) {
    const lineOf = (broker, at) => {
      const queue = Math.floor(at / SLOTS);
      return `PLANT,${startNs + BigInt(offsetsNs[queue])},${['bid', 'ask'][sides[queue]]},${broker}\n`;
    };
    yield Array.from(brokers, lineOf).join('');
  }
}

describeInBrowser('which brokers matter', () => {
  let server: TestServer;
  let experimentId: string, firstId: string;
  const read = async (id) => (await server.graphql(READ, { id })).attribution;
  const rank = (more = '') =>
    server.post(`mutation { launchAttribution(experimentId: "${experimentId}" ${more}) { id } }`);
  const ranked = async (more?) => (await rank(more)).data.launchAttribution.id;
  const ended = async (id) => {
    await expect.poll(async () => (await read(id)).status, WAIT).not.toMatch(/queued|running/);
    return read(id);
  };

  beforeAll(async () => {
    server = await startServer({ env: { LOBSCOPE_THREADS: '1' } });
    const files = await Promise.all([
      writeScratchFile('books.csv', bookCsvChunks('PLANT', books)),
      writeScratchFile('queues.csv', queueLines()),
      writeScratchFile('names.csv', `broker_id,name\n"${INFORMED}, 104","${FIRM}"\n"26, 27",=Birch Ltd\n`),
    ]);
    const { code, stderr } = await server.cli(['import', ...files]);
    expect(code, stderr).toBe(0);
    experimentId = (await launch(server, SPEC)).id;
    await lastUpdate(server, experimentId);
  });
  afterAll(() => server.stop());

  test('groups are typed in, and the informed broker, its firm and its group lead the busy one', async () => {
    const page = await signedInPage(server, '/groups/');
    await page.getByLabel('Name of the grouping').fill('<b>Clients</b>');
    for (const [at, [name, members]] of [
      ['<u>Sharp</u>', 'alder'],
      ['Busy', 'Elm'],
    ].entries()) {
      await page.getByLabel(`Name of group ${at + 1}`).fill(name);
      await page.getByLabel(`Members of group ${at + 1}`).fill(members);
    }
    await page.getByRole('button', { name: 'Save grouping' }).click();
    await page.getByText('Busy: "Elm" is not a broker number').waitFor();
    await page.getByLabel('Members of group 2').fill('birch limited\n49-69');
    await page.getByRole('button', { name: 'Save grouping' }).click();
    await page.getByText('<u>Sharp</u> (2 brokers), Busy (23 brokers)').waitFor();
    await expectAccessible(page);

    await page.goto(`/experiment/?id=${experimentId}`);
    await page.getByLabel('Groups to compare').selectOption('<b>Clients</b>');
    await page.getByRole('button', { name: 'Rank brokers' }).click();
    const table = page.getByRole('table', { name: 'Masked brokers' });
    await table.waitFor();
    const id = (firstId = idInAddress(page)!);
    const { blocks, brokers, firms, groups, groupDifferences } = (await read(id)).result;
    expect(blocks).toBe(10);
    expect(brokers[0]).toMatchObject({ brokers: [INFORMED], name: FIRM, flagged: true, trulyInformed: null });
    const busiest = brokers.find((each) => each.brokers[0] === OTHERS[0]);
    expect(busiest.share).toBeGreaterThan(5 * brokers[0].share);
    expect(busiest.rise.value).toBeLessThan(brokers[0].rise.low);
    expect(firms.map(({ name, brokers }) => [name, brokers])).toEqual([
      [FIRM, [INFORMED, 104]],
      ['=Birch Ltd', [26, 27]],
    ]);
    expect(groups[0].rise.low).toBeGreaterThan(groups[1].rise.high);
    const [[pair, lead]] = await tableRows(page.getByRole('table', { name: 'Differences between groups' }));
    const inMillibits = (estimate) => toThreePlaces(Object.values<number>(estimate).map((bits) => 1000 * bits));
    expect([pair, shownNumbers(lead)]).toEqual(['<u>Sharp</u> less Busy', inMillibits(groupDifferences[0].rise)]);

    const [[name, , rise]] = await tableRows(table);
    expect(name).toBe(`${INFORMED} ${FIRM}`);
    expect(shownNumbers(rise)).toEqual(inMillibits(brokers[0].rise));
    expect(String(await savedFile(page, 'Map of the brokers’ embeddings', 'SVG'))).toContain('18 &lt;i&gt;Alder');
    await expectAccessible(page);

    const lines = String(await exported(server, 'brokers', { attribution: id }))
      .trim()
      .split('\n');
    expect(lines).toHaveLength(2 + groups.length + firms.length + brokers.length);
    expect(lines[1]).toMatch(/^group,1,<u>Sharp<\/u>,18 104,.*,exact,.*,measured/);
    expect(lines[3]).toMatch(/^difference,,<u>Sharp<\/u> less Busy,/);
    expect(lines[5]).toContain("'=Birch Ltd");
  });

  test('a launch that names no runs is refused with what there is', async () => {
    for (const [args, message] of [
      ['horizon: 20', 'broker-id at k = 5'],
      ['stocks: ["OTHER"]', 'only on PLANT'],
      ['grouping: "none"', 'no grouping of brokers named "none"'],
      ['falseDiscoveryRate: 5', 'like 0.05'],
    ]) {
      expect((await rank(args)).errors[0].message).toContain(message);
    }
  });

  test('it waits through a kill of the server and gives the same result, unless it was cancelled', async () => {
    // It holds the only seat, so that the next two are certain to be waiting.
    const blocker = await launch(server, { ...SPEC, seeds: [1], epochs: 1000, stepTicks: 1 });
    const statusOf = `{ experiment(id: "${blocker.id}") { status } }`;
    await expect.poll(async () => (await server.graphql(statusOf)).experiment.status, WAIT).toBe('running');
    const [cancelled, kept] = [await ranked(), await ranked('grouping: "<b>Clients</b>"')];
    await server.graphql(`mutation { cancelAttribution(id: "${cancelled}") { id } }`);
    expect((await requestExport(server, 'brokers', { attribution: kept })).status).toBe(409);
    await server.graphql(`mutation { cancelExperiment(id: "${blocker.id}") { id } }`);
    await expect.poll(async () => (await read(kept)).doneRuns, { ...WAIT, interval: 10 }).toBeGreaterThan(0);
    await server.stop('SIGKILL');
    server = await startServer({ home: server.home });
    expect(await ended(kept)).toEqual(await read(firstId));
    expect(await read(cancelled)).toMatchObject({ status: 'cancelled', doneRuns: 0, result: null });
  });

  test('a result outlives its stock, and goes into the bin with its experiment', async () => {
    const [{ id }] = (await server.graphql(`{ attributions(experimentId: "${experimentId}", limit: 1) { id } }`))
      .attributions;
    const { deletionPlan } = await server.graphql('{ deletionPlan(symbol: "PLANT") { confirmation } }');
    await server.graphql(
      `mutation { deleteDays(symbol: "PLANT", confirmation: "${deletionPlan.confirmation}") { __typename } }`,
    );
    const { stdout } = await server.cli(['show', id]);
    expect(stdout).toContain('<u>Sharp</u> less Busy');
    expect(stdout).toContain(`${INFORMED} ${FIRM}`);
    const { json } = await server.cli(['brokers', experimentId, '--json']);
    expect(json).toMatchObject({ status: 'failed', error: expect.stringContaining('deleted') });
    await server.graphql(`mutation { deleteExperiment(id: "${experimentId}") { id } }`);
    expect(await read(id)).toBeNull();
  });
});
