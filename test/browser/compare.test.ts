import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { writeBooks } from '../support/books.js';
import { ENDLESS, launch } from '../support/experiments.js';
import { MARKUP, priceRuns, SECTORS, serveRuns, spoofingRuns } from '../support/made-up-runs.js';
import type { TestServer } from '../support/server.js';
import {
  describeInBrowser,
  expectAccessible,
  savedFile,
  shownNumbers,
  signedInPage,
  tableRows,
  toThreePlaces,
  WAIT,
} from './browser.fixture.js';

const FIRST = `First ${MARKUP}`;
const SPEC = { stocks: ['A', 'B', 'C', 'D'], models: ['anonymous-lob', 'deeplob'], horizons: [20, 50], seeds: [1, 2] };

describeInBrowser('comparing runs', () => {
  let server: TestServer;
  let ids: Record<string, string>;
  beforeAll(async () => {
    ({ server, ids } = await serveRuns({
      [FIRST]: priceRuns(SPEC),
      Forward: priceRuns({ stocks: ['A', 'B', 'C'], label: 'forward' }).map((run, at) =>
        at < 2 ? run : { ...run, status: 'failed' },
      ),
      Spoofing: spoofingRuns({ stocks: ['A', 'C'] }),
    }));
    return () => server.stop();
  });

  const addressOf = (...experimentIds: string[]) =>
    `/compare/?filter=${encodeURIComponent(JSON.stringify({ experimentIds }))}`;
  const scoreRows = (page: Page, subject: string) => tableRows(page.getByRole('table', { name: `Scores ${subject}` }));

  test('two experiments are chosen, their differences are named, and the address restores the view', async () => {
    const page = await signedInPage(server, '/compare/');
    await page.getByRole('checkbox', { name: FIRST }).click();
    await page.getByRole('checkbox', { name: 'Forward' }).click();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Compare 2 experiments' }).click();

    const notice = (title: string) => page.getByRole('status').filter({ hasText: title });
    expect(await notice('different samples or labels').innerText()).toContain(
      'Label. smoothed (AnonymousLOB and DeepLOB); forward (AnonymousLOB, forward label).',
    );
    expect(await notice('different stocks').innerText()).toContain(
      'at k = 20 use the 2 stocks that all have, and leave out C and D',
    );
    expect(await notice('34 of 35 runs').innerText()).toContain('1 failed');
    expect((await tableRows(page.getByRole('table', { name: 'Series' }))).map((row) => row.join())).toEqual(
      ['smoothed', 'smoothed', 'forward'].map((label) => expect.stringContaining(label)),
    );
    expect((await scoreRows(page, 'by sector, k = 20')).map(([group]) => group)).toEqual(Array(3).fill('Banks (2)'));
    await page.getByRole('figure', { name: 'Validation F1 on A, k = 20' }).waitFor();
    await expectAccessible(page);

    await page.getByRole('checkbox', { name: 'AnonymousLOB, forward label' }).click();
    await notice('different samples or labels').waitFor({ state: 'detached' });
    const scores = page.getByRole('region', { name: 'Scores' });
    await scores.getByText('k = 50', { exact: true }).click();
    await page.getByRole('table', { name: 'k = 50' }).waitFor();
    await page.reload();
    await page.getByRole('table', { name: 'k = 50' }).waitFor();
    const { rows } = (
      await server.graphql(
        `query ($id: ID!) { scores(filter: { experimentIds: [$id], horizons: [50] }, by: [sector, model]) {
          rows { f1 precision recall seedSd { f1 } momentum { f1 } majority { f1 } } } }`,
        { id: ids[FIRST] },
      )
    ).scores;
    const shown = await scoreRows(page, 'by sector, k = 50');
    expect(shown[2][0]).toContain(SECTORS.C);
    expect(
      shown.map(([, , f1, ...rest]) => [
        ...shownNumbers(f1),
        ...rest.slice(0, -1).map((cell) => shownNumbers(cell)[0]),
      ]),
    ).toEqual(
      rows.map(({ f1, precision, recall, seedSd, momentum, majority }) =>
        toThreePlaces([f1, seedSd.f1, precision, recall, momentum.f1, majority.f1, f1 - momentum.f1]),
      ),
    );
    const saved = String(await savedFile(page, 'F1 by sector, k = 50', 'SVG'));
    for (const text of ['Macro F1 on test data', 'Momentum', 'Mines &lt;img', 'imulated'])
      expect(saved).toContain(text);
  });

  test('the heat map shows differences, and cells and seeds lead to their runs', async () => {
    const page = await signedInPage(server, `${addressOf(ids[FIRST])}&by=stock&singles=yes`);
    const cell = (series: string) => page.getByRole('link', { name: `${series}, B, k = 50:` });
    const valueOf = async (series: string) => shownNumbers((await cell(series).textContent())!)[0];
    const gap = (await valueOf('DeepLOB')) - (await valueOf('AnonymousLOB'));
    await page.getByLabel('Show', { exact: true }).selectOption({ label: 'Minus AnonymousLOB' });
    await cell('AnonymousLOB').waitFor({ state: 'detached' });
    expect(Math.abs((await valueOf('DeepLOB')) - gap)).toBeLessThan(0.002);

    await cell('DeepLOB').click();
    await page.waitForURL(/\/runs\//);
    const filter = JSON.parse(new URL(page.url()).searchParams.get('filter')!);
    const { searchRuns } = await server.graphql(
      'query ($filter: RunFilter) { searchRuns(filter: $filter) { runs { stock model horizon } } }',
      { filter },
    );
    expect(searchRuns.runs).toEqual(Array(2).fill({ stock: 'B', model: 'deeplob', horizon: 50 }));
    await page.goBack();
    const seed = page
      .getByRole('table', { name: 'Scores by stock' })
      .locator('tbody tr')
      .first()
      .getByRole('link')
      .last();
    expect(await seed.getAttribute('href')).toBe(`/run/?id=${ids[FIRST]}-1`);
  });

  test('a mix of studies asks which, and a damaged or empty filter says so', async () => {
    const page = await signedInPage(server, addressOf(ids.Forward, ids.Spoofing), {
      viewport: { width: 390, height: 700 },
    });
    await page.getByRole('button', { name: 'Compare the spoofing runs' }).click();
    await page.getByRole('figure', { name: 'AUC-PR by sector' }).waitFor();
    expect((await scoreRows(page, 'by sector')).map((row) => row[1])).toEqual([
      'Original',
      'Proposed',
      'Original',
      'Proposed',
    ]);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);

    await page.goto(addressOf('unknown'));
    await page.getByRole('heading', { name: 'No runs match' }).waitFor();
    await page.goto('/compare/?filter={"ids');
    await page.getByText('The filter in this address cannot be read').waitFor();
  });

  test('a run joins the comparison when it finishes', async () => {
    await server.cli(['import', await writeBooks('LIVE', { seed: 1, days: 1, ticksPerDay: 3000, levels: 3 })]);
    const page = await signedInPage(server, '/compare/');
    // Both threads are taken until this is cancelled.
    const blocker = await launch(server, { stocks: ['LIVE'], seeds: [1, 2], ...ENDLESS });
    const { id } = await launch(server, { stocks: ['LIVE'], epochs: 1 });
    await page.goto(addressOf(id));
    await page.getByRole('link', { name: '1 queued or running' }).waitFor();
    await server.graphql('mutation ($id: ID!) { cancelExperiment(id: $id) { id } }', { id: blocker.id });
    await expect.poll(async () => (await scoreRows(page, 'by stock')).map(([stock]) => stock), WAIT).toEqual(['LIVE']);
    await page.getByRole('figure', { name: 'Validation F1 on LIVE' }).waitFor();
  });
});
