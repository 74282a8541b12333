import { beforeAll, expect, test } from 'vitest';
import { ENDLESS, launch } from '../support/experiments.js';
import type { TestServer } from '../support/server.js';
import { importWalk } from '../support/stored-data.js';
import { MARKUP, startWithStoredRuns } from '../support/stored-runs.js';
import {
  describeInBrowser,
  expectAccessible,
  savedFile,
  shownNumber,
  signedInPage,
  tableRows,
  toThreePlaces,
} from './browser.fixture.js';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const filterOf = (address: string) => JSON.parse(new URL(address, 'http://localhost').searchParams.get('filter')!);

async function choose(page, menu: string, ...options: string[]) {
  await page.getByRole('search').getByRole('button', { name: menu }).click();
  for (const name of options) await page.getByRole('checkbox', { name, exact: true }).click();
  await page.keyboard.press('Escape');
}

describeInBrowser('finding runs and experiments', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startWithStoredRuns();
    return () => server.stop('SIGKILL');
  });

  test('the run table pages, filters, sorts and exports, and its address restores it', async () => {
    const page = await signedInPage(server, '/runs/');
    const table = page.getByRole('table', { name: 'Runs' });
    await page.getByText('1–50 of 65 runs').waitFor();
    const first = (await tableRows(table)).map((cells) => cells.join(' '));
    expect(first[4]).toContain(MARKUP);
    expect(first[4]).toContain('Cut short');
    expect(first[8]).toContain('It <b>diverged</b>.');
    expect(first[49]).toContain('Simulated');
    await button(page, 'Next runs').click();
    await expect.poll(() => table.locator('tbody tr').count()).toBe(15);
    expect((await savedFile(page, 'Runs', 'CSV')).toString().trim().split('\n')).toHaveLength(66);

    await choose(page, 'Model', 'BrokerID');
    await choose(page, 'Horizon', '5', '100');
    await page.getByLabel('Search the runs').fill('GRID');
    await button(page, 'Remove Search: GRID').waitFor();
    await button(page, 'More').click();
    await page.getByLabel('Score or setting').selectOption({ label: 'Test F1' });
    await page.getByLabel('At least').fill('0.05');
    await page.keyboard.press('Enter');
    await choose(page, 'Columns', 'Label');
    // By key, since the headings move as the filtered rows arrive, and a click could land on a neighbour.
    await button(table, 'Gain').press('Enter');

    const filter = {
      models: ['broker-id'],
      horizons: [5, 100],
      search: 'GRID',
      scores: [{ name: 'test.f1', atLeast: 0.05 }],
    };
    const { searchRuns } = await server.graphql(
      'query ($filter: RunFilter) { searchRuns(filter: $filter, orderBy: { by: "gain.f1", descending: true }) { runs { id scores } } }',
      { filter },
    );
    const names = ['test.f1', 'momentum.f1', 'majority.f1', 'gain.f1'];
    const expected = searchRuns.runs.map(({ scores }) => names.map((name) => scores[name]));
    const shown = async () => (await tableRows(table)).map((cells) => cells.slice(-4).map(shownNumber));
    expect(expected.length).toBeGreaterThan(5);
    await expect.poll(shown).toEqual(expected.map(toThreePlaces));
    await page.reload();
    await expect.poll(shown).toEqual(expected.map(toThreePlaces));
    expect(await table.locator('[aria-sort=descending]').innerText()).toBe('Gain');
    expect(await table.getByRole('cell', { name: 'smoothed' }).count()).toBe(expected.length);

    const [header, ...rows] = (await savedFile(page, 'Runs', 'CSV')).toString().trim().split('\n');
    expect(header).toBe(`id,experiment,stock,cutShort,model,horizon,seed,label,status,${names.join()},source`);
    expect(rows.map((row) => row.split(',').slice(-5, -1).map(Number))).toEqual(expected);

    const compared = async (name) => filterOf((await page.getByRole('link', { name }).getAttribute('href'))!);
    expect(await compared(`Compare all ${expected.length}`)).toEqual(filter);
    for (const at of [2, 0]) await table.getByRole('checkbox').nth(at).click();
    expect(await compared('Compare 2 ticked')).toEqual({ ids: [searchRuns.runs[2].id, searchRuns.runs[0].id] });
    await button(page, 'Columns').click();
    await expectAccessible(page);
    await page.keyboard.press('Escape');

    await button(page, 'Clear filters').click();
    await page.getByText('1–50 of 65 runs').waitFor();
    expect(await page.getByLabel('Search the runs').inputValue()).toBe('');
    await page.goBack();
    await expect.poll(shown).toEqual(expected.map(toThreePlaces));

    // A focused heading stays the same one while a column before it comes or goes.
    await choose(page, 'Columns', 'Seed');
    await button(table, 'Seed').waitFor({ state: 'detached' });
    await button(table, 'Gain').focus();
    await page.goBack();
    await button(table, 'Seed').waitFor();
    expect(await page.locator(':focus').innerText()).toBe('Gain');
  });

  test('a damaged or outdated address says so, and leads back to the runs', async () => {
    const page = await signedInPage(server, '/runs/?filter=%7B%22stocks&page=9');
    await page.getByText('The filter in this address is damaged.').waitFor();
    await page.goto('/runs/?sort=speed');
    await page.getByText('Runs cannot be sorted by "speed".').waitFor();
    await button(page, 'Start again').click();
    await page.getByText('1–50 of 65 runs').waitFor();
    await page.goto('/runs/?page=9');
    await page.getByText('51–65 of 65 runs').waitFor();
    await page.getByLabel('Search the runs').fill('nothing');
    await page.getByText('No runs match').waitFor();
  });

  test('experiments are found by text, tag and author, and ticked to compare', async () => {
    const page = await signedInPage(server, '/');
    const names = () => page.getByRole('table', { name: 'Experiments' }).getByRole('link').allInnerTexts();
    await expect.poll(names).toEqual(['a pool', MARKUP, 'Broker grid']);
    await button(page, 'Filter by the tag paper').first().click();
    await expect.poll(names).toEqual([MARKUP, 'Broker grid']);
    await page.getByLabel('Tick this page').click();
    const link = page.getByRole('link', { name: 'Compare 2 ticked' });
    expect(filterOf((await link.getAttribute('href'))!)).toEqual({ experimentIds: ['forward', 'grid'] });
    await choose(page, 'Author', 'Second <u>member</u>');
    await expect.poll(names).toEqual([MARKUP]);
    await expectAccessible(page);
    await button(page, 'Remove Author: Second <u>member</u>').click();
    await page.getByLabel('Search the experiments').fill('Referees');
    await expect.poll(names).toEqual(['Broker grid']);
  });

  test('the table follows a run until it ends', async () => {
    await importWalk(server, 'LIVE', { seed: 1, days: 1, ticksPerDay: 3000, levels: 2 });
    const { id } = await launch(server, { stocks: ['LIVE'], ...ENDLESS });
    const page = await signedInPage(server, '/runs/');
    await page.getByText('66 runs, 1 unfinished').waitFor();
    await server.graphql('mutation ($id: ID!) { cancelExperiment(id: $id) { id } }', { id });
    await page.getByRole('table', { name: 'Runs' }).locator('tbody tr').first().getByText('Cancelled').waitFor();
  });
});
