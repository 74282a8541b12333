import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { writeBooks, writeScratchFile } from '../support/books.js';
import { startServer, type TestServer } from '../support/server.js';
import { describeInBrowser, signedInPage, WAIT } from './browser.fixture.js';

describeInBrowser('own models in the dashboard', () => {
  let server: TestServer;
  let experiment;
  beforeAll(async () => {
    server = await startServer();
    await server.cli(['import', await writeBooks('A', { seed: 1, days: 8, ticksPerDay: 500, levels: 2 })]);
    experiment = (await server.run({ stocks: ['A'], epochs: 1 })).json;
    return () => server.stop();
  });

  test('samples are downloaded, and predictions for them join the comparison until they are removed', async () => {
    const page = await signedInPage(server, `/experiment/?id=${experiment.id}`);
    const downloading = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Download the samples as CSV' }).click();
    const samples = readFileSync(await (await downloading).path(), 'utf8');
    const upload = async (text: string) => {
      await page.getByLabel('Predictions', { exact: true }).setInputFiles(await writeScratchFile('mine.csv', text));
      await page.getByRole('button', { name: 'Score predictions' }).click();
    };
    await page.getByLabel('Model name').fill('<b>Mine</b>');
    await upload(samples);
    await page.getByText('Expected a column named sample').waitFor();
    await upload(samples.replace('momentum', 'predicted'));
    const row = page.getByRole('table', { name: 'Test scores' }).getByRole('row', { name: '<b>Mine</b> (external)' });
    await row.waitFor();
    await page
      .getByRole('region', { name: 'Answer' })
      .getByText(/^On A .* for <b>Mine<\/b> \(external\)/)
      .waitFor();

    await page.getByLabel('Model name').fill('<b>Mien</b>');
    await upload(samples.replace('momentum', 'predicted'));
    const markerOf = (name: string) =>
      page.getByRole('table', { name: 'Test scores' }).getByRole('row', { name }).locator('svg').innerHTML();
    expect(await markerOf('<b>Mien</b>')).not.toBe(await markerOf('<b>Mine</b>'));

    page.once('dialog', (dialog) => void dialog.accept());
    await page.getByRole('button', { name: 'Remove <b>Mine</b>' }).click();
    await row.waitFor({ state: 'detached' });
  });

  test("a run's page applies its model", async () => {
    const page = await signedInPage(server, `/run/?id=${experiment.runs[0].id}`);
    await page.getByRole('button', { name: 'Apply to other days or stocks' }).click();
    await page.getByRole('checkbox', { name: 'All stocks' }).check();
    await page.getByRole('button', { name: 'Apply to 1 stock' }).click();
    await page.getByRole('region', { name: 'Comparison' }).getByRole('row', { name: 'AnonymousLOB' }).waitFor();
    await page.getByRole('link', { name: /^A ?, k = 20, seed 1/ }).click();
    await expect.poll(() => page.getByRole('main').innerText(), WAIT).toContain('This leaves out 5 days');
  });
});
