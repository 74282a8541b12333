import { readFile } from 'node:fs/promises';
import { beforeAll, describe, expect, test } from 'vitest';
import { writeBooks, writeScratchFile } from '../support/books.js';
import { exported, requestExport } from '../support/exports.js';
import { runAll, scanUpdates, SIMULATED_ZONE, trainDetector, writePlantedDay } from '../support/scans.js';
import { clientOf, startServer, type TestServer } from '../support/server.js';
import { QUICK_SPOOFING } from '../support/spoofing.js';
import { expectSavedForPaper } from './figures.fixture.js';
import {
  describeInBrowser,
  expectAccessible,
  goToSection,
  idInAddress,
  savedFile,
  signedInPage,
  tableRows,
  WAIT,
} from './browser.fixture.js';
import { days, holdsEpisode, PLANTER, SYMBOL, writeBooksOf, writeQueues } from './planted-broker.fixture.js';

const TICKS_PER_DAY = 1500;
const EPISODES = 4;
const NAME = '<b>Harbour</b> & Co';
/** In so slow a market, the gaps between events give an episode away at once. */
const DETECTOR = { ...QUICK_SPOOFING, stocks: ['SIM1-01'], modes: ['proposed'], bookInputs: ['none'], steps: 80 };

describeInBrowser('scanning', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startServer();
    return () => server.stop();
  });

  let runId: string | undefined;
  /** It is trained on first use, so that the pages can be seen with no detector. */
  async function detector() {
    if (runId) return runId;
    await runAll(server, [['simulate', '--stocks=1', '--days=8', `--ticks-per-day=${TICKS_PER_DAY}`]]);
    return (runId = await trainDetector(server, DETECTOR));
  }

  test('episodes planted in a file rank at the top, and one is opened and judged', async () => {
    const page = await signedInPage(server, '/scans/');
    await page.getByText('No scans yet').waitFor();
    await page.getByRole('link', { name: 'New scan' }).click();
    await page.getByText('No detector yet').waitFor();
    await expectAccessible(page);

    const { paths, planted } = await writePlantedDay('FRESH', {
      seed: 2,
      ticks: TICKS_PER_DAY,
      episodes: EPISODES,
      levels: 5,
    });
    expect(planted).toHaveLength(EPISODES);
    await runAll(server, [
      ['import', ...paths, '--zone', SIMULATED_ZONE],
      ['import', await writeBooks('WALK', { seed: 1, days: 1, ticksPerDay: 200, levels: 5 })],
    ]);
    await detector();

    await page.reload();
    await page.getByRole('link', { name: 'JFDS, proposed, OC-SVM, no book, seed 1' }).click();
    await page.getByText('WALK has snapshots alone, and the detector trained on order events.').waitFor();
    await expectAccessible(page);
    await page.getByRole('checkbox', { name: /^FRESH/ }).check();
    await page.getByRole('button', { name: 'Scan 1 stock' }).click();
    await page.getByText('1 of 1 stock-day').waitFor();
    await page.getByText('the stock has no validation days of its own').waitFor();

    const query = 'query ($id: ID!) { scan(id: $id) { alerts { id start end score } } }';
    const { alerts } = (await server.graphql(query, { id: idInAddress(page) })).scan;
    const episodeOf = ({ start, end }) =>
      planted.findIndex(({ startMs, endMs }) => Date.parse(start) <= endMs && Date.parse(end) >= startMs);
    expect(alerts.slice(0, EPISODES).map(episodeOf).sort()).toEqual([...planted.keys()]);
    const shownStarts = async () => (await tableRows(page.getByRole('table', { name: 'Alerts' }))).map((row) => row[4]);
    await expect
      .poll(shownStarts, WAIT)
      .toEqual(alerts.slice(0, 20).map(({ start }) => expect.stringContaining(start.slice(11, 19))));
    await expectAccessible(page);

    // The choice goes through the address, so it shows a moment after the click.
    await page.getByRole('radio', { name: 'Unreviewed' }).click();
    await page.getByRole('radio', { name: 'Unreviewed', checked: true }).waitFor();
    await page.getByRole('link', { name: 'Alert 1', exact: true }).click();
    await page.getByRole('heading', { name: /^Alert 1 of/ }).waitFor();
    await page.getByText('An alert is a lead, not a finding').waitFor();
    await expect.poll(() => page.locator('[data-layer=depth] rect').count(), WAIT).toBeGreaterThan(10);
    expect(await page.locator('[data-layer=orders] circle').count()).toBeGreaterThan(5);
    const orders = await tableRows(page.getByRole('table', { name: 'Orders involved' }));
    const { orderIds } = planted[episodeOf(alerts[0])];
    expect(orders.map(([id]) => id)).toEqual(expect.arrayContaining(orderIds));
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Download orders as CSV' }).click(),
    ]);
    expect(await readFile(await download.path(), 'utf8')).toContain(`${alerts[0].id},FRESH,${orderIds[0]},`);

    await expectSavedForPaper(page, 'Depth around alert 1 in FRESH', ['Price', 'Mid-price', 'Order added', 'Bid size']);

    await page.getByLabel('Comment').fill('<b>Layered</b>, then pulled');
    await page.getByRole('button', { name: 'Confirm' }).click();
    await page.getByRole('list', { name: 'Verdicts' }).waitFor();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Next alert' }).click();
    await page.getByRole('heading', { name: /^Alert 2 of/ }).waitFor();
    expect(await page.getByRole('button', { name: 'Previous alert' }).isDisabled()).toBe(true);

    await goToSection(page, 'Scans');
    await page.getByRole('link', { name: 'Scan of FRESH' }).waitFor();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Scan of FRESH' }).click();
    const saved = String(await savedFile(page, 'Alerts', 'CSV'))
      .trim()
      .split('\n');
    expect(saved.slice(1).map((line) => Number(line.split(',')[1]))).toEqual(alerts.map(({ score }) => score));
    await page.getByRole('link', { name: 'Alert 1', exact: true }).click();
    expect(await page.getByRole('list', { name: 'Verdicts' }).innerText()).toMatch(
      /^Confirmed\s+by owner, .*\d\d:\d\d\s+<b>Layered<\/b>, then pulled$/,
    );
  });

  describe('who stands behind an alert', () => {
    let scanId: string;
    let alerts: any[];

    const leadsOf = async (kind: 'alert' | 'scan', id: string, fields: string) =>
      (await server.graphql(`{ found: ${kind}(id: "${id}") { leads { ${fields} } } }`)).found.leads;

    beforeAll(async () => {
      const names = await writeScratchFile('names.csv', `broker_id,name\n${PLANTER},${NAME}\n`);
      await runAll(server, [['import', await writeBooksOf(days), names]]);
      const runId = await detector();
      scanId = (
        await server.graphql(
          `mutation { launchScan(runId: "${runId}", stocks: ["${SYMBOL}"], alertsPerDay: 1) { id } }`,
        )
      ).launchScan.id;
      await Array.fromAsync(scanUpdates(server, scanId));
      alerts = (await server.graphql(`{ scan(id: "${scanId}") { alerts { id date start end } } }`)).scan.alerts;
    });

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
      await runAll(server, [['import', await writeQueues()]]);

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
        new RegExp(
          `^rank,broker_id,name,recurs,.*\\n1,${PLANTER},${NAME},true,.*,measured,simulated\\n2,.*,false,`,
          'i',
        ),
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
      const before = await leadsOf('scan', scanId, 'days brokers { moves }');
      await runAll(server, [['import', '--replace', await writeBooksOf([{ ...days[0], tapes: tapes.slice(1) }])]]);
      const after = (await server.cli(['leads', scanId, '--json'])).json.leads;
      const reason = `The books of ${SYMBOL} on ${day} were deleted or replaced after the scan.`;
      expect([before.days, after.days, after.absences]).toEqual([3, 2, [expect.stringContaining(reason)]]);
      expect(after.brokers[0].moves).toBeLessThan(before.brokers[0].moves);
      const { id } = alerts.find(({ date }) => date === day);
      expect((await leadsOf('alert', id, 'absence')).absence).toContain(reason);
    });
  });
});
