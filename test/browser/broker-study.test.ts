import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeBooks } from '../support/books.js';
import { startServer, type TestServer } from '../support/server.js';
import {
  describeInBrowser,
  expectAccessible,
  fact,
  idInAddress,
  savedFile,
  shownNumbers,
  signedInPage,
  tableRows,
  toThreePlaces,
  WAIT,
} from './browser.fixture.js';

const ESTIMATE = '{ f1 { value low high } }';
const REPORT = `query ($id: ID!) { experiment(id: $id) {
  spec
  export(format: "latex", table: "decisions-k20", published: true)
  report {
    summary
    overall: contrasts(by: all) { difference ${ESTIMATE} }
    byStock: contrasts(by: stock) { group model reference difference ${ESTIMATE} }
    scores(by: stock) { group predictor test ${ESTIMATE} }
    tables(table: "decisions-k20", published: true) { title rows { text interval } }
  }
} }`;

const withInterval = ({ f1: { value, low, high } }) => toThreePlaces([value, low, high]);

describeInBrowser('a broker study in the browser', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startServer();
    // Its two test days are just long enough for intervals, and one day of training is enough.
    const { code, stderr } = await server.cli(['simulate', '--stocks', '2', '--days', '4', '--ticks-per-day', '6500']);
    expect(code, stderr).toBe(0);
    for (const symbol of ['SIM1-01', 'SIM1-02']) {
      await server.graphql('mutation ($symbol: String!) { setSector(symbol: $symbol, sector: "Pair") { id } }', {
        symbol,
      });
    }
  });
  afterAll(() => server.stop());

  test('simulates a market, reports it after a reload, and marks its informed brokers', async () => {
    const page = await signedInPage(server, '/import/');
    await page.getByRole('radio', { name: 'Simulated' }).click();
    const market = { Stocks: '1', Days: '2', 'Ticks a day': '300', Seed: '5', 'Informed share': '0.4' };
    for (const [label, text] of Object.entries(market)) await page.getByLabel(label, { exact: true }).fill(text);
    await page.getByRole('button', { name: 'Simulate', exact: true }).click();
    await page.getByText('Simulation finished').waitFor();
    await page.reload();
    await page.getByRole('region', { name: 'SIM5-01' }).getByText('Simulated', { exact: true }).waitFor();
    expect(await fact(page, 'Ticks')).toEqual(['600']);

    await page.getByRole('link', { name: 'View its books' }).click();
    const queue = page.getByRole('table', { name: 'Bid queue' });
    await queue.waitFor();
    const { stock } = await server.graphql('{ stock(symbol: "SIM5-01") { informedBrokers } }');
    const brokers = (await tableRows(queue)).map(([, broker]) => broker);
    const marked = brokers.filter((text) => text.endsWith('Informed'));
    expect(marked).not.toEqual([]);
    expect(marked).toEqual(brokers.filter((text) => stock.informedBrokers.includes(Number.parseInt(text))));
  });

  test('previews a launch, sends only what was set under the preset, and shows a refusal', async () => {
    await server.cli(['import', await writeBooks('BARE', { seed: 1, days: 1, ticksPerDay: 500 })]);
    const page = await signedInPage(server, '/launch/?stock=SIM1-01');
    await page.getByLabel('Preset', { exact: true }).selectOption('paper');
    expect(await page.getByLabel('Regime').inputValue()).toBe('window');
    await page.getByLabel('Regime').selectOption('stretch');
    await page.getByText('This overrides the preset’s “window”.').waitFor();
    const asked = page.waitForRequest((request) => /previewExperiment.*\[20,50\]/s.test(request.postData() ?? ''));
    await page.getByLabel('Horizons', { exact: true }).fill('20, 50');
    const { spec } = (await asked).postDataJSON().variables;
    expect(spec).toEqual({
      study: 'price',
      stocks: ['SIM1-01'],
      preset: 'paper',
      regime: 'stretch',
      horizons: [20, 50],
    });

    await page.getByRole('button', { name: 'Launch 2 runs' }).waitFor();
    const { previewExperiment } = await server.graphql(
      'query ($spec: ExperimentSpec!) { previewExperiment(spec: $spec) { classBalance { classCounts } } }',
      { spec },
    );
    const [down, flat, up] = previewExperiment.classBalance[1].classCounts;
    const bar = await page.getByRole('img', { name: 'SIM1-01, k = 50' }).getAttribute('aria-label');
    expect(shownNumbers(bar!.split(':')[1])).toEqual(
      [down, flat, up].map((count) => expect.closeTo((100 * count) / (down + flat + up), 0)),
    );
    expect((await fact(page, 'Estimated time'))[1]).toContain('typical speeds');

    await page.getByRole('checkbox', { name: /^BrokerID/ }).check();
    await page.getByRole('checkbox', { name: /^BARE/ }).check();
    await page.getByRole('alert').getByText('none are stored for BARE').waitFor();
  });

  test('shows the contrasts, tables, downloads and trials of a whole sector as the API gives them', async () => {
    const page = await signedInPage(server, '/launch/');
    await page.getByRole('checkbox', { name: 'Pair', exact: true }).check();
    for (const model of ['BrokerID', 'Placebo'])
      await page.getByRole('checkbox', { name: new RegExp(`^${model}`) }).check();
    await page.getByLabel('Epochs').fill('1');
    await page.getByText('Advanced settings').click();
    await page.getByLabel('Learning rates').fill('0.002, 0.01');
    const { days } = (await server.graphql('{ quality(stock: "SIM1-01") { days { date } } }')).quality;
    for (const [part, [first, last]] of Object.entries({ Train: [0, 0], Validate: [1, 1], Test: [2, 3] })) {
      await page.getByLabel(`${part} from`, { exact: true }).fill(days[first].date);
      await page.getByLabel(`${part} to`, { exact: true }).fill(days[last].date);
    }
    await page.getByRole('button', { name: 'Launch 6 runs' }).click();
    await page.getByRole('main').locator('header').getByText('Finished', { exact: true }).waitFor();
    await page.getByText(/^On 2 stocks \(simulated\) at k = 20, with one seed, BrokerID .* Placebo/).waitFor();

    const { experiment } = await server.graphql(REPORT, { id: idInAddress(page) });
    const { summary, overall, byStock, scores, tables } = experiment.report;
    expect(experiment.spec).toMatchObject({ stocks: ['SIM1-01', 'SIM1-02'], learningRates: [0.002, 0.01] });
    const rowsOf = (name: string) => tableRows(page.getByRole('table', { name, exact: true }));

    await page.getByText(summary).waitFor();
    const drawn = (name: string) => page.getByRole('figure', { name }).locator('text:has(tspan)').allTextContents();
    const answer = await drawn('Macro F1 of each model');
    expect(answer.slice(5).map(shownNumbers)).toEqual(overall.map(({ difference }) => withInterval(difference)));

    const against = (reference: string) =>
      byStock.filter((each) => each.reference === reference).map(({ difference }) => withInterval(difference));
    await page.getByLabel('Contrast', { exact: true }).selectOption('BrokerID − AnonymousLOB');
    await expect
      .poll(async () => (await drawn('Macro F1 by stock')).slice(6).map(shownNumbers), WAIT)
      .toEqual(against('anonymous-lob'));
    const chart = String(await savedFile(page, 'Macro F1 by stock', 'SVG'));
    expect(chart.match(/\([−+]?0\.\d{3} to [−+]?0\.\d{3}\)/g)).toHaveLength(8);
    expect((await rowsOf('Differences between models')).map((row) => shownNumbers(row[1]))).toEqual(
      against('broker-placebo'),
    );
    expect((await rowsOf('Test scores')).map((row) => shownNumbers(row.at(-4)))).toEqual(
      scores
        .filter(({ predictor }) => !['momentum', 'majority'].includes(predictor))
        .map(({ test }) => withInterval(test)),
    );

    await page.getByLabel('Table', { exact: true }).selectOption('decisions');
    await page.getByRole('table', { name: tables[0].title }).waitFor();
    expect(await page.getByText('not measured here').count()).toBe(0);
    await page.getByLabel('Show the published table too').click();
    await page.reload();
    await page.getByText('From the paper, not measured here').waitFor();
    for (const { title, rows } of tables) {
      expect(await rowsOf(title)).toEqual(
        rows.map((row) => row.map(({ text, interval }) => (interval ? `${text}\n${interval}` : text))),
      );
    }

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Download this table as LaTeX' }).click(),
    ]);
    expect(download.suggestedFilename()).toBe('lobscope-simulated-decisions-k20.tex');
    expect(readFileSync(await download.path(), 'utf8')).toBe(experiment.export);

    await expectAccessible(page);

    await page.getByRole('table', { name: 'Test scores' }).getByRole('link', { name: 'SIM1-02' }).click();
    await page.getByText(/^On SIM1-02 \(simulated\)/).waitFor();
    await page.getByText('Warnings about the whole experiment').waitFor();
    const runLinks = page.getByRole('table', { name: 'Runs' }).getByRole('link');
    await expect.poll(() => runLinks.count(), WAIT).toBe(3);
    await runLinks.first().click();
    await page.getByRole('table', { name: 'Trials' }).waitFor();
    const { run } = await server.graphql('query ($id: ID!) { run(id: $id) { chosenTrial } }', {
      id: idInAddress(page),
    });
    expect((await rowsOf('Trials')).map(([trial, rate]) => [trial.includes('Chosen'), rate])).toEqual([
      [run.chosenTrial === 0, '0.002'],
      [run.chosenTrial === 1, '0.01'],
    ]);
    await page
      .getByRole('navigation', { name: 'Breadcrumb' })
      .getByRole('link', { name: 'SIM1-02', exact: true })
      .click();
    await page.getByText(/^On SIM1-02 \(simulated\)/).waitFor();
  });
});
