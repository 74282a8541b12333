import { afterAll, beforeAll, expect, test } from 'vitest';
import { launch } from '../support/experiments.js';
import { startServer, type TestServer } from '../support/server.js';
import { describeInBrowser, expectAccessible, goToSection, openPage, signedInPage } from './browser.fixture.js';

describeInBrowser('GraphiQL', () => {
  let server: TestServer;

  beforeAll(async () => {
    server = await startServer();
    const { simulateMarket } = await server.graphql(
      'mutation { simulateMarket(input: { stocks: 1, days: 1, ticksPerDay: 1000 }) { id } }',
    );
    await Array.fromAsync(server.subscribe(`subscription { importUpdated(id: "${simulateMarket.id}") { id } }`));
    const { id } = await launch(server, { stocks: ['SIM1-01'], epochs: 1000 });
    await server.graphql(`mutation { cancelExperiment(id: "${id}") { id } }`);
  });
  afterAll(() => server?.stop());

  test("is loaded only once it is opened, and then queries, completes and subscribes as the dashboard's person", async () => {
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
