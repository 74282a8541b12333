import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startServer, type TestServer } from '../support/server.js';
import { SIMULATE_PAIR } from '../support/spoofing.js';
import {
  describeInBrowser,
  expectAccessible,
  fact,
  idInAddress,
  shownNumbers,
  signedInPage,
  tableRows,
  toThreePlaces,
  WAIT,
} from './browser.fixture.js';

const CONTEST = '{ model { aucPr } rules { shortGaps { aucPr } quickCancels { aucPr } } }';
const RESULTS = `query ($id: ID!) { experiment(id: $id) {
  spec report { summary } export(format: "csv")
  runs { id detection { test ${CONTEST} unseen ${CONTEST} stocks { test { aucPr } } } }
} }`;
const QUICK = {
  Steps: '20',
  'Batch size': '16',
  'Test episodes': '10',
  'Training episodes': '20',
  'Detector windows': '300',
};

const withRules = ({ model, rules }) => toThreePlaces([model.aucPr, rules.shortGaps.aucPr, rules.quickCancels.aucPr]);
const firstNumbers = (cells) => cells.map((text) => shownNumbers(text)[0]);

describeInBrowser('a spoofing study in the browser', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startServer();
    expect((await server.cli(SIMULATE_PAIR)).code).toBe(0);
  });
  afterAll(() => server.stop());

  test('goes from the form to a figure, and to a run beside its rules', async () => {
    const page = await signedInPage(server, '/launch/');
    await page.getByRole('radio', { name: 'Spoofing' }).click();
    await page.getByLabel('Pool the stocks').check();
    await page.getByLabel('All stocks').check();
    await page.getByRole('group', { name: 'Modes' }).getByLabel('proposed').check();
    await page.getByLabel('Preset').selectOption({ label: 'Figure 2: depth of injection' });
    await page.getByRole('group', { name: 'Modes' }).waitFor({ state: 'hidden' });
    await page.getByRole('group', { name: 'Encoders', exact: true }).getByLabel('JFDS').check();
    await page.getByText('Advanced settings').click();
    for (const [label, text] of Object.entries(QUICK)) await page.getByLabel(label, { exact: true }).fill(text);
    await page.getByRole('button', { name: 'Launch 2 runs' }).waitFor();
    expect(await tableRows(page.getByRole('table', { name: 'Feeds' }))).toEqual([
      ['SIM1-01, SIM1-02', 'Order events', '5', 'None'],
    ]);
    await page.getByRole('button', { name: 'Launch 2 runs' }).click();

    const figure = page.getByRole('region', { name: /^Figure 2/ });
    await figure.waitFor();
    const { experiment } = await server.graphql(RESULTS, { id: idInAddress(page) });
    expect(experiment.spec).toMatchObject({ study: 'spoofing', preset: 'figure-2', pool: true, steps: 20 });
    const [, { id, detection }] = experiment.runs;
    await page.getByText(experiment.report.summary).waitFor();
    const [[, ...cells]] = await tableRows(page.getByRole('table', { name: 'AUC-PR', exact: true }));
    expect([cells.slice(0, 3), cells.slice(4, 7)].map(firstNumbers)).toEqual(
      [detection.test, detection.unseen].map(withRules),
    );
    const countIn = (name, selector) =>
      expect.poll(() => page.getByRole('region', { name }).locator(selector).count(), WAIT);
    // The model and the two rules, at two depths.
    await countIn(/^Figure 2/, 'text:has(tspan)').toBe(6);
    await countIn('Precision and recall', '.recharts-line').toBe(6);
    await countIn('Training curves', '.recharts-line').toBe(4);
    await expectAccessible(page);
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Download all tables as CSV' }).click();
    expect(readFileSync(await (await download).path(), 'utf8')).toBe(experiment.export);

    await page.getByRole('region', { name: 'Comparison' }).getByRole('radio', { name: 'By stock' }).click();
    await page.getByRole('link', { name: 'SIM1-02', exact: true }).click();
    await page
      .getByText(new RegExp(`^On SIM1-02 .* scores AUC-PR ${detection.stocks[1].test.aucPr.toFixed(3)}, and`))
      .waitFor();

    await page.getByRole('table', { name: 'Runs' }).getByRole('link').last().click();
    const scan = page.getByRole('link', { name: 'Scan with this detector' });
    expect(await scan.getAttribute('href')).toBe(`/scan/new/?run=${id}`);
    for (const [name, contest] of [
      ['Test scores', detection.test],
      ['Unseen settings', detection.unseen],
    ]) {
      const [[score, ...cells]] = await tableRows(page.getByRole('table', { name }));
      expect([score, ...firstNumbers(cells)]).toEqual(['AUC-PR', ...withRules(contest)]);
    }
    const byStock = await tableRows(page.getByRole('table', { name: 'Scores by stock' }));
    expect(firstNumbers(byStock.map((cells) => cells[1]))).toEqual(
      toThreePlaces(detection.stocks.map(({ test }) => test.aucPr)),
    );
    expect(await fact(page, 'Missing features')).toEqual(['None']);
    await page.getByRole('list', { name: 'Warnings' }).waitFor();
    await expectAccessible(page);
  });
});
