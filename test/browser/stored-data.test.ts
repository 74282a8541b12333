import { expect, onTestFinished, test } from 'vitest';
import { ENDLESS, launch } from '../support/experiments.js';
import { startServer } from '../support/server.js';
import { importLines, januaryLines } from '../support/stored-data.js';
import { describeInBrowser, expectAccessible, signedInPage, tableRows } from './browser.fixture.js';

describeInBrowser("a stock's page", () => {
  test('names the day in trouble, and deletes it once nothing needs it', async () => {
    const server = await startServer();
    onTestFinished(async () => void (await server.stop()));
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
    expect(await server.graphql('{ stocks { symbol } }')).toEqual({ stocks: [] });
  });
});
