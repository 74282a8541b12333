import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeBooks } from '../support/books.js';
import { ENDLESS, launch } from '../support/experiments.js';
import { startServer, type TestServer } from '../support/server.js';
import { importWalk } from '../support/stored-data.js';
import {
  describeInBrowser,
  expectAccessible,
  fact,
  goToSection,
  idInAddress,
  openPage,
  shownNumber,
  signedInPage,
  tableRows,
  toThreePlaces,
  WAIT,
} from './browser.fixture.js';

const SCORES = 'precision recall f1';
const SCORED = `test { ${SCORES} confusion } baselines { momentum { ${SCORES} } majority { ${SCORES} } }`;

const comparison = (page) => page.getByRole('region', { name: 'Comparison' });
const answer = (page) => page.getByRole('region', { name: 'Answer' });

describeInBrowser('a study in the browser', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startServer({ env: { LOBSCOPE_THREADS: '1' } });
  });
  afterAll(() => server.stop());

  const storeStock = (symbol: string) => importWalk(server, symbol, { seed: 2, days: 1, ticksPerDay: 3000 });

  test('goes from the sign-in link and an upload to a comparison and a confusion matrix', async () => {
    const page = await openPage(server);
    const updates: any[] = [];
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => {
        const state = JSON.parse(String(payload)).payload?.data?.experimentUpdated;
        if (state) updates.push(state);
      }),
    );
    await page.goto(`/#token=${server.token}`);
    await page.getByRole('link', { name: 'Import books' }).click();

    const books = await writeBooks('WALK', { seed: 1, days: 8, ticksPerDay: 1500, levels: 5 });
    await page.getByLabel('Choose files').setInputFiles(books);
    await page.getByLabel('Sector', { exact: true }).fill('Banks');
    await page.getByRole('button', { name: 'Import 1 file' }).click();
    await page.getByText('8 days added, 0 already stored, 0 replaced.').waitFor();
    expect(await fact(page, 'Ticks')).toEqual(['12,000']);
    expect(await fact(page, 'Depth')).toEqual(['5 levels']);
    expect(await fact(page, 'Tick size')).toEqual(['0.01', 'inferred from the prices']);

    await page.getByRole('link', { name: 'Launch an experiment' }).click();
    await page.getByLabel('Seeds').fill('1, 2, 3');
    await page.getByRole('button', { name: 'Launch 3 runs' }).waitFor();
    await page.getByLabel('Seeds').fill('7');
    await page.getByLabel('Epochs').fill('60');
    await page.getByText('Advanced settings').click();
    await page.getByLabel('Patience').fill('0');
    // Recorded in the page, so that a quick run cannot end between two looks. The bar exists only while it runs.
    const whileRunning = await page.evaluateHandle(() => {
      const seen: { percent: string | null; curve: string | null }[] = [];
      new MutationObserver(() => {
        const bar = document.querySelector('[role=progressbar][aria-label=Experiment]');
        const curve = document.querySelector('.recharts-line-curve')?.getAttribute('d') ?? null;
        if (bar) seen.push({ percent: bar.getAttribute('aria-valuenow'), curve });
      }).observe(document.body, { subtree: true, childList: true, attributes: true });
      return seen;
    });
    await page.getByRole('button', { name: 'Launch 1 run' }).click();

    const table = page.getByRole('table', { name: 'Test scores' });
    await table.waitFor();
    const seen = await whileRunning.jsonValue();
    expect(new Set(seen.map(({ percent }) => percent)).size).toBeGreaterThan(2);
    expect(new Set(seen.flatMap(({ curve }) => curve ?? [])).size).toBeGreaterThan(1);
    expect(updates.at(-1)).toMatchObject({ status: 'finished', progress: 1 });

    const { experiment } = await server.graphql(
      `query ($id: ID!) { experiment(id: $id) { spec runs { dataFingerprint ${SCORED} } } }`,
      { id: idInAddress(page) },
    );
    expect(experiment.spec).toMatchObject({ stocks: ['WALK'], seeds: [7], epochs: 60, patience: 0 });
    const [{ test: scores, baselines, dataFingerprint }] = experiment.runs;
    const beside = (metric: string) => [scores[metric], baselines.momentum[metric], baselines.majority[metric]];
    const gain = (metric: string) => scores[metric] - baselines.momentum[metric];
    const [[stock, model, ...figures]] = await tableRows(table);
    expect([stock, model]).toEqual(['WALK', 'AnonymousLOB']);
    expect(figures.map(shownNumber)).toEqual(
      toThreePlaces([...beside('precision'), ...beside('recall'), ...beside('f1'), gain('f1')]),
    );

    await comparison(page).getByRole('radio', { name: 'By sector' }).click();
    await answer(page).getByRole('radio', { name: 'Recall' }).click();
    await page.reload();
    await table.waitFor();
    const [[sector, , ...sectorFigures]] = await tableRows(table);
    expect(sector).toBe('Banks 1 stock');
    expect(sectorFigures.map(shownNumber)).toEqual(
      toThreePlaces([...beside('precision'), ...beside('recall'), gain('recall'), ...beside('f1')]),
    );
    await page.getByRole('figure', { name: 'Macro recall' }).getByText(scores.recall.toFixed(3)).first().waitFor();
    await answer(page)
      .getByText(`too little test data to say which is better: recall is ${scores.recall.toFixed(3)} for AnonymousLOB`)
      .waitFor();

    await page.getByRole('link', { name: /^WALK ?, k = 20, seed 7/ }).click();
    const matrix = page.getByRole('figure', { name: 'Confusion matrix' }).getByRole('img');
    await matrix.waitFor();
    const counts = await matrix.locator('text[font-size]').allTextContents();
    expect(counts.map(shownNumber)).toEqual(scores.confusion.flat());
    await page.getByRole('list', { name: 'Warnings' }).getByText('Tiny test set').waitFor();
    expect(await page.getByRole('link', { name: 'Explore its predictions' }).getAttribute('href')).toContain(
      `symbol=WALK&run=${idInAddress(page)}`,
    );
    await expectAccessible(page);
    expect(await fact(page, 'Data fingerprint')).toEqual([dataFingerprint]);
  });

  test('cancels one run, and then the rest of its experiment across a lost connection', async () => {
    await storeStock('STOP');
    const { id, runs } = await launch(server, { stocks: ['STOP'], seeds: [1, 2, 3], horizons: [10, 20], ...ENDLESS });
    const statuses = async () => {
      const { experiment } = await server.graphql('query ($id: ID!) { experiment(id: $id) { runs { status } } }', {
        id,
      });
      return experiment.runs.map(({ status }) => status);
    };
    const page = await openPage(server);
    page.on('dialog', (dialog) => dialog.accept());
    let reachable = true;
    let drop = async () => {};
    await page.routeWebSocket('**/graphql', (socket) => {
      drop = () => socket.close({ code: 1001 });
      if (reachable) socket.connectToServer();
      else drop();
    });

    await page.goto(`/run/?id=${runs[0].id}#token=${server.token}`);
    await page.getByRole('button', { name: 'Cancel run' }).click();
    await page.getByText('Cancelled', { exact: true }).waitFor();
    expect((await statuses()).map((status) => status === 'cancelled')).toEqual([true, ...Array(5).fill(false)]);

    await page.getByRole('navigation', { name: 'Breadcrumb' }).getByRole('link').click();
    const bar = page.getByRole('progressbar', { name: 'Experiment' }).locator('div div');
    const width = await bar.getAttribute('style');
    await expect.poll(() => bar.getAttribute('style'), WAIT).not.toBe(width);
    reachable = false;
    await drop();
    await page.getByText('Reconnecting…').waitFor();
    await page.getByRole('button', { name: 'Cancel experiment' }).click();
    await expect.poll(statuses, WAIT).toEqual(Array(6).fill('cancelled'));

    reachable = true;
    const cancelled = page.getByRole('table', { name: 'Runs' }).getByText('Cancelled');
    await expect.poll(() => cancelled.count(), WAIT).toBe(6);
    await page.getByText('Reconnecting…').waitFor({ state: 'detached' });
  });

  test('marks a run that is cut short, and keeps markup in names as text', async () => {
    const [symbol, sector, name] = ['<b>A&B</b>', '<img src=x>', '<script>document.write(1)</script>'];
    const [{ symbol: stored }] = (await storeStock(symbol)).stocks;
    const page = await signedInPage(server, '/stocks/');
    const expectText = async (...texts: string[]) => {
      for (const text of texts) await page.getByText(text).first().waitFor();
      expect(await page.locator('main :is(b, img, script)').count()).toBe(0);
    };
    await page.getByLabel(`Sector of ${stored}`).fill(sector);
    await page.keyboard.press('Enter');
    await expectText(stored, 'Saved');
    await page.getByRole('link', { name: stored }).click();
    await expectText('Book on', stored, sector);

    await page.getByRole('link', { name: 'Launch an experiment' }).click();
    await page.getByLabel('Name', { exact: true }).fill(name);
    await page.getByText('Advanced settings').click();
    await page.getByLabel('Epochs').fill('1000');
    await page.getByLabel('Patience').fill('0');
    await page.getByLabel('Time limit').fill('0.2');
    await page.getByRole('button', { name: 'Launch 1 run' }).click();
    await page.getByRole('table', { name: 'Test scores' }).getByText('Cut short').waitFor();
    await answer(page).getByText('with one seed and training cut short').waitFor();
    await answer(page).getByRole('figure').getByText('† Cut short').waitFor();
    await page.getByRole('table', { name: 'Runs' }).getByText('Cut short').waitFor();
    await comparison(page).getByRole('radio', { name: 'By sector' }).click();
    await comparison(page).getByRole('row', { name: sector }).waitFor();
    await expectText(name, stored, sector);
    await goToSection(page, 'Experiments');
    await page.getByRole('row', { name }).getByText('Cut short').waitFor();
    await expectText(name);
  });

  test('the demo goes in one click to a first result that is marked as simulated', async () => {
    // The demo is offered only while there is no experiment.
    for (const { id } of (await server.graphql('{ experiments { id } }')).experiments) {
      await server.graphql('mutation ($id: ID!) { deleteExperiment(id: $id) { id } }', { id });
    }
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
