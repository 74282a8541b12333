import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { AWKWARD, awkwardTicks, writeAwkwardDay } from '../support/awkward-day.js';
import { ENDLESS, launch } from '../support/experiments.js';
import { QUICK_DETECTOR, trainDetector } from '../support/scans.js';
import { startServer, type TestServer } from '../support/server.js';
import { importLines, januaryLines, simulate } from '../support/stored-data.js';
import { describeInBrowser, expectAccessible, savedFile, signedInPage, tableRows } from './browser.fixture.js';

const SYMBOL = '<B>A</B>';
const SIMULATED = 'SIM1-01';

describeInBrowser("the book explorer and a stock's page", () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startServer();
    await importLines(server, [readFileSync(await writeAwkwardDay(SYMBOL), 'utf8')], { zone: 'Asia/Tokyo' });
    await simulate(server, { stocks: 1, days: 3, ticksPerDay: 3000 });
    return () => server.stop();
  });

  const address = (page) => Object.fromEntries(new URL(page.url()).searchParams);

  test('zooms from a day to single ticks and back, and its address restores the view', async () => {
    const page = await signedInPage(server, `/explorer/?symbol=${encodeURIComponent(SYMBOL)}`, { hasTouch: true });
    const whole = page.getByText('Ticks 1 to 9,000 of 9,000');
    await whole.waitFor();
    await page.getByText('No ticks', { exact: true }).waitFor();
    await expectAccessible(page);
    const svg = String(await savedFile(page, `Depth of ${SYMBOL} on 2024-01-02`, 'SVG'));
    for (const part of ['data:image/png', 'Bid size', 'Asia/Tokyo', '>10.4<', '&lt;B&gt;A'])
      expect(svg).toContain(part);

    const area = page.locator('figure [data-layer=gestures]');
    await area.scrollIntoViewIfNeeded();
    const { x, y, width } = (await area.boundingBox())!;
    const [first, last] = [awkwardTicks[0].seconds, awkwardTicks.at(-1)!.seconds];
    await page.mouse.move(x + 0.1 * width, y + 100);
    await page.mouse.down();
    await page.mouse.move(x + 0.3 * width, y + 100, { steps: 3 });
    await page.mouse.up();
    const shares = () => ['from', 'to'].map((end) => (Number(address(page)[end]) - first) / (last - first));
    await expect.poll(shares).toEqual([expect.closeTo(0.1), expect.closeTo(0.3)]);
    await page.mouse.wheel(0, -150);
    await expect.poll(shares).toEqual([expect.closeTo(0.13), expect.closeTo(0.23)]);
    const touch = await page.context().newCDPSession(page);
    const fingers = (...at) => at.map((share, id) => ({ id, x: x + share * width, y: y + 100 }));
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(0.1, 0.9) });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(0.1, 0.5) });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(shares).toEqual([expect.closeTo(0.12), expect.closeTo(0.32)]);

    await page.getByRole('button', { name: 'Single ticks' }).click();
    await page.getByText('Ticks 4,470 to 4,529 of 9,000. Every tick is drawn.').waitFor();
    await page.getByRole('group', { name: /^Depth and mid-price/ }).press('ArrowRight');
    await expect.poll(() => address(page)).toMatchObject({ axis: 'ticks', from: '4470', tick: '4501' });
    await page.reload();
    await page.getByText('Ticks 4,470 to 4,529').waitFor();
    await page.getByText('Tick 4,501').waitFor();
    await area.click({ position: { x: (30.5 / 60) * (await area.boundingBox())!.width, y: 50 } });
    await page.getByText('Tick 4,500').waitFor();
    expect((await tableRows(page.getByRole('table', { name: 'Order book' })))[2]).toEqual(['4,599', '10.40', '']);
    await page.keyboard.press('0');
    await whole.waitFor();

    await page.goto(`/explorer/?symbol=${encodeURIComponent(SYMBOL)}&time=2024-01-02T01:03:53Z`);
    await page.getByText(`Tick ${AWKWARD.oneSided + 2}`).waitFor();
    await page.getByText('choose Ticks to part them').waitFor();
    await page.getByRole('button', { name: 'Previous tick' }).click({ clickCount: 2 });
    await page.getByText('Unusable: studies skip this tick').waitFor();
  });

  test("leads to a run's predictions and a scan's alerts", async () => {
    const name = '<i>Study</i>';
    const [{ json }, detector] = await Promise.all([
      server.run({ stocks: [SIMULATED], epochs: 1, levels: 2 }, '--name', name),
      trainDetector(server, { ...QUICK_DETECTOR, stocks: [SIMULATED] }),
    ]);
    const [run] = json.runs;
    const scan = (await server.cli(['scan', detector, '--stocks', SIMULATED, '--json'])).json;
    const page = await signedInPage(server, `/explorer/?symbol=${SIMULATED}`);
    await page.getByRole('table', { name: 'Bid queue' }).waitFor();
    await page.getByLabel('Predictions').selectOption({ label: `AnonymousLOB, k = 20, seed 1 · ${name}` });
    const accuracy = (100 * run.test.accuracy).toFixed(1);
    await page
      .getByText(`right on ${accuracy}% of the ${run.test.samples.toLocaleString('en')} test samples`)
      .waitFor();
    expect(address(page)).toMatchObject({ run: run.id, date: run.split.test.firstDay });
    await page.getByRole('slider', { name: 'Cursor' }).fill('2500');
    await page.getByText(/^down [\d.]+% · flat [\d.]+% · up [\d.]+%$/).waitFor();
    await page.getByRole('button', { name: 'Single ticks' }).click();
    await expect.poll(() => page.locator('[data-layer=marks] path').count()).toBe(60);

    const [top] = scan.alerts;
    await page.goto(`/explorer/?symbol=${SIMULATED}&scan=${scan.id}&run=${run.id}&date=${top.date}`);
    await page.getByRole('table', { name: 'Alerts on this day' }).waitFor();
    await expectAccessible(page);
    await page
      .getByRole('button', { name: /^Zoom to the alert/ })
      .first()
      .click();
    await page.locator(`[data-layer=alerts] a[href$="${top.id}"]`).click();
    await page.getByRole('heading', { name: /^Alert 1 of/ }).waitFor();
  });

  test("a stock's page names the day in trouble, and deletes it once nothing needs it", async () => {
    const lines = januaryLines('HOLED', [1, 2, 3], { ticksPerDay: 900 });
    await importLines(
      server,
      lines.filter((line) => !/2024-01-02.09:0[5-8]/.test(line)),
    );
    const { id } = await launch(server, { ...ENDLESS, stocks: ['HOLED'], levels: 2 });

    const page = await signedInPage(server, '/stock/?symbol=HOLED');
    await page.getByText('1 of 3 days in trouble').waitFor();
    expect(await tableRows(page.getByRole('table', { name: 'Problems' }))).toEqual([
      ['2024-01-02', 'Warning', 'A gap of 4 min from 09:04:59'],
    ]);
    await page.getByRole('button', { name: 'Download books as Parquet' }).waitFor();
    expect(await page.getByRole('button', { name: /^Download queues/ }).count()).toBe(0);

    for (const end of ['First', 'Last']) await page.getByLabel(`${end} day to delete`).fill('2024-01-02');
    await page.getByRole('button', { name: 'Review the deletion' }).click();
    await page.getByText('Unfinished work needs these days').waitFor();
    await expectAccessible(page);
    expect((await tableRows(page.getByRole('table', { name: 'Used by' })))[0][1]).toContain('1 unfinished run');
    await server.graphql('mutation ($id: ID!) { cancelExperiment(id: $id) { id } }', { id });
    await page.getByRole('button', { name: 'Check again' }).click();
    await page.getByRole('button', { name: 'Delete 1 day' }).click();
    await page.getByText('0 of 2 days in trouble').waitFor();

    for (const end of ['First', 'Last']) await page.getByLabel(`${end} day to delete`).fill('');
    await page.getByRole('button', { name: 'Review the deletion' }).click();
    await page.getByRole('button', { name: 'Delete HOLED' }).click();
    await page.waitForURL(/\/stocks\//);
    expect(await server.graphql('{ stock(symbol: "HOLED") { days } }')).toEqual({ stock: null });
  });
});
