import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeBooks } from '../support/books.js';
import { ENDLESS, launch } from '../support/experiments.js';
import { runAll } from '../support/scans.js';
import { startServer, type TestServer } from '../support/server.js';
import { describeInBrowser, expectAccessible, savedFile, signedInPage, WAIT } from './browser.fixture.js';

const SECTOR = '=1+1, "<b>x</b>"';

describeInBrowser('what holds on every page', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startServer();
    await runAll(server, [
      ['simulate', '--stocks=1', '--days=14', '--ticks-per-day=1000'],
      ['import', await writeBooks('A', { seed: 1, days: 10, ticksPerDay: 1000, levels: 3 })],
    ]);
    await server.graphql('mutation ($sector: String) { setSector(symbol: "A", sector: $sector) { sector } }', {
      sector: SECTOR,
    });
  });
  afterAll(() => server.stop());

  test('a table saves all its pages, with plain figures, safe text and its source', async () => {
    const page = await signedInPage(server, '/stocks/');
    const lines = async (label: string) =>
      String(await savedFile(page, label, 'CSV'))
        .trim()
        .split('\n');
    expect(await lines('Stocks')).toEqual([
      'Stock,Sector,First day,Last day,Days,Ticks,Unusable,Queues,Brokers,Levels,Tick size,source',
      expect.stringMatching(/^A,"'=1\+1, ""<b>x<\/b>""",[\d-]+,[\d-]+,10,10000,0,0,,3,[\d.]+,measured$/),
      expect.stringMatching(/^SIM1-01,.*,14,14000,.*,simulated$/),
    ]);
    await expectAccessible(page);

    await page.getByRole('link', { name: 'SIM1-01' }).click();
    await page.getByText('1–12 of 14 days').waitFor();
    expect(await lines('Days')).toHaveLength(1 + 14);
    expect((await lines('Order book'))[1]).toMatch(/^ask,\d+,[\d.]+,\d+,simulated$/);
  });

  test('an address restores its view, and Back undoes each choice', async () => {
    const page = await signedInPage(server, '/stock/?symbol=SIM1-01');
    const days = page.getByRole('table', { name: 'Days', exact: true }).getByRole('link');
    const first = await days.first().innerText();
    await page.getByRole('radio', { name: 'All figures' }).click();
    await page.getByRole('button', { name: 'Next days' }).click();
    await page.getByText('13–14 of 14 days').waitFor();
    const last = await days.last().innerText();
    await days.last().click();
    await page.getByRole('heading', { name: `Book on ${last}` }).waitFor();
    await page.getByRole('slider').press('Home');
    await page.waitForURL(/tick=1\b/);

    await page.reload();
    for (const text of [`Book on ${last}`, 'Tick 1 of 1,000', '13–14 of 14 days']) await page.getByText(text).waitFor();
    await page.getByRole('table', { name: 'Quality figures' }).waitFor();
    expect(await page.title()).toBe('SIM1-01 · lobscope');

    await page.goBack();
    await page.getByText(`Book on ${first}`).waitFor();
    await page.goBack();
    await page.getByText('1–12 of 14 days').waitFor();
    await page.goBack();
    await page.getByRole('radio', { name: 'Days in trouble', checked: true }).waitFor();
  });

  test('a phone fits the page, and the keyboard skips the navigation', async () => {
    const page = await signedInPage(server, '/stock/?symbol=SIM1-01', { viewport: { width: 320, height: 640 } });
    await page.getByRole('table', { name: 'Ask queue' }).waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await expectAccessible(page);
    for (const key of ['Tab', 'Enter', 'Tab']) await page.keyboard.press(key);
    expect(await page.locator(':focus-visible').innerText()).toBe('← Stocks');
  });

  test('live pages outlast a restart of the server', async () => {
    const { id, runs } = await launch(server, { stocks: ['A'], ...ENDLESS });
    const expectedErrors = /ERR_CONNECTION|ERR_EMPTY_RESPONSE|ERR_SOCKET|ERR_INCOMPLETE|WebSocket connection/;
    const open = (path: string) => signedInPage(server, path, { expectedErrors });
    const pages = await Promise.all([`/experiment/?id=${id}`, `/run/?id=${runs[0].id}`, '/workers/'].map(open));
    const [experiment, run, workers] = pages;
    const importing = await open('/import/?source=simulation');
    await expectAccessible(importing);
    for (const page of [experiment, run]) await page.getByRole('button', { name: /^Cancel/ }).waitFor();
    await workers.getByRole('table', { name: 'Queue' }).waitFor();
    await importing.getByLabel('Seed').fill('2');
    await importing.getByLabel('Days', { exact: true }).fill('200');
    await importing.getByLabel('Days', { exact: true }).press('Enter');
    await importing.waitForURL(/import=/);
    pages.push(importing);

    await server.stop();
    for (const page of pages) await page.getByText('Reconnecting…').waitFor();
    server = await startServer({ home: server.home, args: ['--port', new URL(server.url).port] });
    await server.graphql('mutation ($id: ID!) { cancelExperiment(id: $id) { id } }', { id });

    for (const page of [experiment, run]) await page.getByText('Cancelled', { exact: true }).first().waitFor();
    await workers.getByText('No job is running or waiting.').waitFor();
    await importing.getByText('Nothing was stored.').waitFor();
    for (const page of pages) await expect.poll(() => page.getByText('Reconnecting…').count(), WAIT).toBe(0);
  });
});
