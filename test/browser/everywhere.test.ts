import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launch } from '../support/experiments.js';
import { startServer, type TestServer } from '../support/server.js';
import { importWalk, simulate } from '../support/stored-data.js';
import {
  describeInBrowser,
  expectAccessible,
  goToSection,
  openPage,
  savedFile,
  signedInPage,
  WAIT,
} from './browser.fixture.js';

const SECTOR = '=1+1, "<b>x</b>"';
/** So runs stay queued until they are cancelled. */
const NO_TRAINING = { LOBSCOPE_THREADS: '0' };

describeInBrowser('the dashboard as a whole', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startServer({ env: NO_TRAINING });
    await simulate(server, { stocks: 1, days: 14, ticksPerDay: 1000 });
    await importWalk(server, 'A', { seed: 1, days: 10, ticksPerDay: 1000, levels: 3 }, { sector: SECTOR });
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

  test.each(['/', '/nowhere/'])('%s runs its own inline scripts, and no other', async (path) => {
    const page = await openPage(server, { expectedErrors: /Content Security Policy|404/ });
    await page.addInitScript(
      "refused = []; addEventListener('securitypolicyviolation', (event) => refused.push(event.effectiveDirective))",
    );
    const policy = (await page.goto(path))!.headers()['content-security-policy'];
    expect(/script-src ([^;]*)/.exec(policy)![1]).toMatch(/^'self'( 'sha256-[^']+')+$/);
    await page.getByRole('heading', { level: 1 }).waitFor();
    expect(await page.evaluate('refused')).toEqual([]);
    await page.evaluate(
      "void document.head.append(Object.assign(document.createElement('script'), { text: 'ran = 1' }))",
    );
    await expect.poll(() => page.evaluate('refused'), WAIT).toEqual(['script-src-elem']);
    expect(await page.evaluate('typeof ran')).toBe('undefined');
  });

  describe('GraphiQL', () => {
    test("is loaded only once it is opened, and then queries, completes and subscribes as the dashboard's person", async () => {
      const { id } = await launch(server, { stocks: ['SIM1-01'] });
      await server.graphql(`mutation { cancelExperiment(id: "${id}") { id } }`);
      const page = await signedInPage(server, '/stocks/');
      const paths: string[] = [];
      page.on('request', (request) => paths.push(new URL(request.url()).pathname));
      await page.reload();
      const link = page.getByRole('navigation').getByRole('link', { name: 'API' });
      await link.hover();
      await goToSection(page, 'Scans');
      expect(paths).toContain('/graphql');
      expect(paths.filter((path) => /graphiql/i.test(path))).toEqual([]);

      await link.click();
      await page.locator('.graphiql-container[data-theme=light]').waitFor();
      const response = page.getByRole('region', { name: 'Result Window' });
      await page.getByRole('button', { name: /^Follow its runs/ }).click();
      await page.getByRole('button', { name: 'Follow', exact: true }).waitFor();
      await page.getByRole('button', { name: 'Run operation' }).click();
      await response.getByText('cancelled').waitFor();
      await expectAccessible(page);

      // Completion comes from the introspected schema, through a worker.
      await page.getByRole('button', { name: 'New tab' }).click();
      await page.locator('.graphiql-query-editor .monaco-editor').click();
      await page.keyboard.type('{ stockC');
      await expect
        .poll(async () => {
          await page.keyboard.press('Control+Space');
          return page.locator('.suggest-widget').getByText('stockCount').count();
        })
        .toBeGreaterThan(0);
      await page.keyboard.press('Enter');
      await page.keyboard.press('Control+Enter');
      await response.getByText('stockCount').waitFor();

      await page.getByRole('link', { name: 'lobscope' }).click();
      await page.getByRole('button', { name: /^Theme/ }).click();
      await link.click();
      await page.locator('.graphiql-container[data-theme=dark]').waitFor();
    });

    test('sends someone who is not signed in to the dashboard', async () => {
      const page = await openPage(server);
      await page.goto('/graphiql');
      await page.getByRole('link', { name: 'Sign in on the dashboard' }).waitFor();
    });

    test("differs from other pages' policy only by its embedded fonts", async () => {
      const policyOf = async (path: string) =>
        (await fetch(server.url + path)).headers.get('content-security-policy')!.replace(/ 'sha256-[^']+'/g, '');
      const usual = await policyOf('/stocks/');
      expect(usual).toContain("font-src 'self';");
      expect(await policyOf('/graphiql/')).toBe(usual.replace("font-src 'self'", '$& data:'));
    });
  });

  test('live pages outlast a restart of the server', async () => {
    const { id, runs } = await launch(server, { stocks: ['A'] });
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
    server = await startServer({ home: server.home, env: NO_TRAINING, args: ['--port', new URL(server.url).port] });
    await server.graphql('mutation ($id: ID!) { cancelExperiment(id: $id) { id } }', { id });

    for (const page of [experiment, run]) await page.getByText('Cancelled', { exact: true }).first().waitFor();
    await workers.getByText('No job is running or waiting.').waitFor();
    await importing.getByText('Nothing was stored.').waitFor();
    for (const page of pages) await expect.poll(() => page.getByText('Reconnecting…').count(), WAIT).toBe(0);
  });
});
