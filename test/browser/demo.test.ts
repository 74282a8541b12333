import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../support/server.js';
import {
  describeInBrowser,
  goToSection,
  idInAddress,
  shownNumber,
  signedInPage,
  tableRows,
} from './browser.fixture.js';

describeInBrowser('the first start in the browser', () => {
  test('goes in one click to a first result that is marked as simulated', async () => {
    const server = await startServer({ env: { LOBSCOPE_THREADS: '1' } });
    onTestFinished(async () => void (await server.stop()));
    const page = await signedInPage(server, '/');
    page.on('dialog', (dialog) => dialog.accept());
    await page.getByRole('button', { name: 'Run the demo' }).click();

    await page.getByText(/^From \d+ of 12 runs, on .*\(simulated\)/).waitFor({ timeout: 240_000 });
    await page.getByRole('radio', { name: 'By stock' }).click();
    const table = page.getByRole('table', { name: 'Test scores' });
    await table.getByRole('columnheader', { name: 'Stock' }).waitFor();
    const [[stock, model, ...figures]] = await tableRows(table);
    await page.getByRole('list', { name: 'Warnings' }).getByText('Simulated data').waitFor();
    await page.getByRole('button', { name: 'Cancel experiment' }).click();
    await page.getByRole('main').locator('header').getByText('Cancelled', { exact: true }).waitFor();

    const { experiment } = await server.graphql(
      'query ($id: ID!) { experiment(id: $id) { runs { stock test { precision } } } }',
      { id: idInAddress(page) },
    );
    const [first] = experiment.runs;
    expect([stock, model]).toEqual([`${first.stock} Simulated`, 'AnonymousLOB']);
    expect(shownNumber(figures[0])).toBeCloseTo(first.test.precision, 3);

    await goToSection(page, 'Experiments');
    await page.getByRole('row', { name: 'Demo:' }).getByText('Simulated', { exact: true }).waitFor();
  }, 300_000);
});
