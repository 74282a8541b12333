import { readFile } from 'node:fs/promises';
import { beforeAll, expect, test } from 'vitest';
import { writeBooks } from '../support/books.js';
import { runAll, SIMULATED_ZONE, trainDetector, writePlantedDay } from '../support/scans.js';
import { startServer, type TestServer } from '../support/server.js';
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

const TICKS_PER_DAY = 8000;
const EPISODES = 4;
const DETECTOR = { study: 'spoofing', stocks: ['SIM1-01'], modes: ['proposed'], steps: 200, testEpisodes: 10 };

describeInBrowser('scanning', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startServer();
    return () => server.stop();
  });

  test('episodes planted in a file rank at the top, and one is opened and judged', { timeout: 300_000 }, async () => {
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
      ['simulate', '--stocks=1', '--days=8', `--ticks-per-day=${TICKS_PER_DAY}`],
      ['import', ...paths, '--zone', SIMULATED_ZONE],
      ['import', await writeBooks('WALK', { seed: 1, days: 1, ticksPerDay: 200, levels: 5 })],
    ]);
    await trainDetector(server, DETECTOR);

    await page.reload();
    await page.getByRole('link', { name: 'JFDS, proposed, OC-SVM, seed 1' }).click();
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
    const exported = String(await savedFile(page, 'Alerts', 'CSV'))
      .trim()
      .split('\n');
    expect(exported.slice(1).map((line) => Number(line.split(',')[1]))).toEqual(alerts.map(({ score }) => score));
    await page.getByRole('link', { name: 'Alert 1', exact: true }).click();
    expect(await page.getByRole('list', { name: 'Verdicts' }).innerText()).toMatch(
      /^Confirmed\s+by owner, .*\d\d:\d\d\s+<b>Layered<\/b>, then pulled$/,
    );
  });
});
