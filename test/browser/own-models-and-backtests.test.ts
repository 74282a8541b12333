import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { writeBooks, writeScratchFile } from '../support/books.js';
import { rowsOfCsv } from '../support/csv.js';
import { requestExport } from '../support/exports.js';
import { scratchFolder } from '../support/scratch.js';
import { clientOf, startServer, type TestServer } from '../support/server.js';
import {
  describeInBrowser,
  expectAccessible,
  idInAddress,
  savedFile,
  shownNumber,
  signedInPage,
  tableRows,
  WAIT,
} from './browser.fixture.js';

const BACKTEST = `query ($runId: ID!, $settings: BacktestInput) {
  backtest(runId: $runId, settings: $settings) {
    pays summary notes { title text } model { ...Result } momentum { ...Result }
  }
}
fragment Result on TradingResult {
  threshold thresholdSource totals { trades gross net } days(limit: 2) { date } trials { threshold totals { trades net } }
}`;
const CHEAP = { orderSize: 100, feeBps: 0, minimumFee: 0 };
const NAME = '<b>Seer</b>';

describeInBrowser('own models and backtests', () => {
  let server: TestServer;
  let experimentId: string, trained: string, seer: string;

  async function backtest(runId: string, settings = {}) {
    for (;;) {
      const { backtest: ready } = await server.graphql(BACKTEST, { runId, settings });
      if (ready) return ready;
    }
  }
  const refusal = async (runId: string, settings = {}, client: { post: TestServer['post'] } = server) =>
    (await client.post(BACKTEST, { runId, settings })).errors[0];

  beforeAll(async () => {
    server = await startServer();
    await server.cli([
      'import',
      await writeBooks('A', { seed: 1, days: 14, ticksPerDay: 600, levels: 1, moveChance: 0.5 }),
    ]);
    const { json } = await server.run({
      ...{ stocks: ['A'], epochs: 1, label: 'forward', trainFrom: '2024-01-01', trainTo: '2024-01-01' },
      ...{ validationFrom: '2024-01-02', validationTo: '2024-01-04', testFrom: '2024-01-05', testTo: '2024-01-14' },
    });
    [experimentId, trained] = [json.id, json.runs[0].id];
    return () => server.stop();
  });

  test('samples are downloaded, and predictions for them join the comparison until they are removed', async () => {
    const page = await signedInPage(server, `/experiment/?id=${experimentId}`);
    const downloading = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Download the samples as CSV' }).click();
    const samples = readFileSync(await (await downloading).path(), 'utf8');
    const upload = async (text: string) => {
      await page.getByLabel('Predictions', { exact: true }).setInputFiles(await writeScratchFile('mine.csv', text));
      await page.getByRole('button', { name: 'Score predictions' }).click();
    };
    const rowOf = (name: string) => page.getByRole('table', { name: 'Test scores' }).getByRole('row', { name });
    await page.getByLabel('Model name').fill('<b>Mine</b>');
    await upload(samples);
    await page.getByText('Expected a column named sample').waitFor();
    await upload(samples.replace('momentum', 'predicted'));
    await rowOf('<b>Mine</b> (external)').waitFor();
    await page
      .getByRole('region', { name: 'Answer' })
      .getByText(/^On A .*<b>Mine<\/b> \(external\)/)
      .waitFor();

    // An outside model that was given the answers.
    const chances = { down: '0.8,0.1,0.1', flat: '0.1,0.8,0.1', up: '0.1,0.1,0.8' };
    const lines = rowsOfCsv(samples).flatMap(({ sample, label }) => (sample ? `${sample},${chances[label]}` : []));
    await page.getByLabel('Model name').fill(NAME);
    await upload(['sample,p_down,p_flat,p_up', ...lines].join('\n'));
    const markerOf = (name: string) => rowOf(name).locator('svg').innerHTML();
    expect(await markerOf(NAME)).not.toBe(await markerOf('<b>Mine</b>'));

    page.once('dialog', (dialog) => void dialog.accept());
    await page.getByRole('button', { name: 'Remove <b>Mine</b>' }).click();
    await rowOf('<b>Mine</b> (external)').waitFor({ state: 'detached' });
    const { experiment } = await server.graphql(`{ experiment(id: "${experimentId}") { runs { id } } }`);
    seer = experiment.runs[1].id;
  });

  test('the command gives the figures of its trades, and a trained run has a threshold from validation data', async () => {
    const file = join(scratchFolder(), 'trades.csv');
    const { json } = await server.cli([
      'backtest',
      trained,
      '--duty-bps=5',
      '--duty-on=sells',
      '--trades',
      file,
      '--json',
    ]);
    expect(json).toMatchObject({ pays: 'no', settings: { dutyBps: 5, dutyOn: 'sells', holdTicks: 20, latencyMs: 50 } });
    expect(json.model.trials.length).toBeGreaterThan(1);
    expect(json.momentum).toMatchObject({ thresholdSource: 'validation', paidOnValidation: false });
    const trades = rowsOfCsv(readFileSync(file));
    for (const [model, { totals }] of Object.entries<any>({ 'anonymous-lob': json.model, momentum: json.momentum })) {
      const own = trades.filter((trade) => trade.model === model);
      expect(own).toHaveLength(totals.trades);
      expect(own.reduce((sum, { net }) => sum + Number(net), 0)).toBeCloseTo(Number(totals.net), 6);
    }
    expect(trades.at(-1)).toMatchObject({ stock: 'A', day: '2024-01-14', source: 'measured' });
  });

  test('an upload keeps its validation rows for the threshold', async () => {
    const { pays, model, momentum } = await backtest(seer, CHEAP);
    expect([pays, model.thresholdSource, model.days]).toEqual([
      'yes',
      'validation',
      [{ date: '2024-01-05' }, { date: '2024-01-06' }],
    ]);
    expect(Number(model.trials[0].totals.net)).toBeGreaterThan(0);
    expect(momentum).toEqual((await backtest(trained, CHEAP)).momentum);
  });

  test("a run's page applies its model, whose backtest says that it has no validation data", async () => {
    const page = await signedInPage(server, `/run/?id=${trained}`);
    expect(await page.getByRole('link', { name: 'Backtest it' }).getAttribute('href')).toContain(trained);
    await page.getByRole('button', { name: 'Apply to other days or stocks' }).click();
    await page.getByRole('checkbox', { name: 'All stocks' }).check();
    await page.getByRole('button', { name: 'Apply to 1 stock' }).click();
    await page.getByRole('region', { name: 'Comparison' }).getByRole('row', { name: 'AnonymousLOB' }).waitFor();
    await page.getByRole('link', { name: /^A ?, k = 20, seed 1/ }).click();
    await expect.poll(() => page.getByRole('main').innerText(), WAIT).toContain('This leaves out 4 days');

    const { notes, model: again } = await backtest(idInAddress(page)!);
    expect(notes).toContainEqual({ title: 'No threshold', text: expect.stringContaining('An applied model') });
    expect(again.totals).toEqual((await backtest(trained, { threshold: 0 })).model.totals);
  });

  test('the page is reached from the experiment, keeps its settings in its address, and saves what it shows', async () => {
    const page = await signedInPage(server, `/experiment/?id=${experimentId}`);
    await page.getByRole('link', { name: 'Backtest', exact: true }).click();
    await page.getByText('10 test days of A, AnonymousLOB').waitFor();
    await page.getByLabel('Run', { exact: true }).selectOption(seer);
    await page
      .getByText(
        `It does not pay, nor did any threshold on validation data: on 10 test days of A, ${NAME} (external) lost`,
      )
      .waitFor();
    await page.getByLabel('Order size').fill('100');
    await page.getByLabel('Minimum fee').fill('0');
    await page.getByLabel('Fee (basis points)').fill('-1');
    await page.getByRole('button', { name: 'Backtest', exact: true }).click();
    await page.locator('[aria-invalid="true"]').fill('0');
    await page.keyboard.press('Enter');
    await page.getByText(/^It pays: /).waitFor();

    await page.reload();
    const table = page.getByRole('table', { name: 'Profit and costs' });
    await table.waitFor();
    const { model, momentum } = await backtest(seer, CHEAP);
    const [, ...nets] = (await tableRows(table)).find(([name]) => name === 'Net profit')!;
    expect(nets.map(shownNumber)).toEqual([model, momentum].map(({ totals }) => Number(totals.net)));
    await expectAccessible(page);
    expect(String(await savedFile(page, 'Net profit over the test days', 'SVG'))).toContain('Momentum rule');
    const downloading = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Download every trade as CSV' }).click();
    expect(rowsOfCsv(readFileSync(await (await downloading).path()))).toHaveLength(
      model.totals.trades + momentum.totals.trades,
    );

    await page.goBack();
    await expect.poll(() => page.getByLabel('Fee (basis points)').inputValue(), WAIT).toBe('-1');
  });

  test('guests, wrong settings and deleted runs are refused, though the run is kept', async () => {
    const sharing = 'mutation ($id: ID!) { createShareLink(experimentId: $id) { token } }';
    const guest = clientOf(server.url, (await server.graphql(sharing, { id: experimentId })).createShareLink.token);
    expect((await refusal(trained, {}, guest)).extensions.code).toBe('FORBIDDEN');
    expect((await refusal(trained, { orderSize: 0.5 })).message).toContain('give a multiple of 1');
    expect(await (await requestExport(server, 'trades', { run: trained, fee: '1' })).text()).toContain('takes only');
    await server.cli(['bin', 'add', experimentId]);
    expect((await refusal(trained)).extensions.code).toBe('NOT_FOUND');
  });
});
