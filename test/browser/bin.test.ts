import { beforeAll, expect, test } from 'vitest';
import { writeBooks } from '../support/books.js';
import { launch } from '../support/experiments.js';
import { addPerson } from '../support/people.js';
import { startServer, type TestServer } from '../support/server.js';
import { describeInBrowser, expectAccessible, pageOf, tableRows } from './browser.fixture.js';

describeInBrowser('authors and the bin in the dashboard', () => {
  let server: TestServer;
  let author, viewer, experiment;
  beforeAll(async () => {
    // Nothing trains, so the runs stay queued.
    server = await startServer({ env: { LOBSCOPE_THREADS: '0' } });
    await server.cli(['import', await writeBooks('A', { seed: 1, days: 1, ticksPerDay: 2000, levels: 2 })]);
    author = await addPerson(server, 'member', '<i>member</i>');
    viewer = await addPerson(server, 'viewer');
    experiment = await launch(author, { stocks: ['A'], seeds: [1, 2] });
    return () => server.stop();
  });

  test('a viewer sees who launched an experiment, nothing to change, and an error where a query fails', async () => {
    const page = await pageOf(server, viewer, '/');
    await page.getByRole('row', { name: '<i>member</i>' }).getByRole('link').click();
    await page.getByText('by <i>member</i>').waitFor();
    expect(await page.getByRole('button', { name: /Delete|Cancel|Share|Score/ }).count()).toBe(0);

    await page.route('/graphql', (route) =>
      route.request().postDataJSON().operationName === 'Run'
        ? route.fulfill({ json: { errors: [{ message: 'The disk is full.' }] } })
        : route.continue(),
    );
    await page.getByRole('link', { name: 'seed 1' }).click();
    await page.getByRole('alert').filter({ hasText: 'The disk is full.' }).waitFor();
  });

  test('its author deletes it, finds it in the bin, and restores it with its runs cancelled', async () => {
    const page = await pageOf(server, author, `/experiment/?id=${experiment.id}`);
    page.once('dialog', (dialog) => void dialog.accept());
    await page.getByRole('button', { name: 'Delete' }).click();
    const bin = page.getByRole('table', { name: 'Deleted experiments' });
    await bin.waitFor();
    const [[, name, runs, deleted, keptUntil]] = await tableRows(bin);
    expect([name, runs]).toEqual(['<i>member</i>', '2']);
    expect(Math.round((Date.parse(keptUntil) - Date.parse(deleted)) / 86_400_000)).toBe(30);

    await expectAccessible(page);

    await page.getByRole('button', { name: 'Restore' }).click();
    await page.getByRole('row', { name: /seed 2.*Cancelled/ }).waitFor();
    await page.getByText('No run finished, so there is no answer.').waitFor();
  });
});
