import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { writeBooks, writeScratchFile } from '../support/books.js';
import { lastUpdate } from '../support/experiments.js';
import { exported, requestExport } from '../support/exports.js';
import { scratchFolder } from '../support/scratch.js';
import { clientOf, startServer, type TestServer } from '../support/server.js';
import {
  describeInBrowser,
  expectAccessible,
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

function fromCsv(text: string | Buffer) {
  const [header, ...rows] = String(text)
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  return rows.map((cells) => Object.fromEntries(header.map((name, at) => [name, cells[at]])));
}

describeInBrowser('backtests', () => {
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
    // An outside model that was given the answers.
    const samples = fromCsv(await exported(server, 'samples', { experiment: experimentId, windows: 'false' }));
    const chances = { down: '0.8,0.1,0.1', flat: '0.1,0.8,0.1', up: '0.1,0.1,0.8' };
    const lines = ['sample,p_down,p_flat,p_up', ...samples.map(({ sample, label }) => `${sample},${chances[label]}`)];
    const scored = await server.cli([
      'score',
      experimentId,
      await writeScratchFile('seer.csv', lines.join('\n')),
      '--name',
      NAME,
      '--json',
    ]);
    seer = scored.json.runs.find(({ external }) => external).id;
    return () => server.stop();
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
    const trades = fromCsv(readFileSync(file));
    for (const [model, { totals }] of Object.entries<any>({ 'anonymous-lob': json.model, momentum: json.momentum })) {
      const own = trades.filter((trade) => trade.model === model);
      expect(own).toHaveLength(totals.trades);
      expect(own.reduce((sum, { net }) => sum + Number(net), 0)).toBeCloseTo(Number(totals.net), 6);
    }
    expect(trades.at(-1)).toMatchObject({ stock: 'A', day: '2024-01-14', source: 'measured' });
  });

  test('an upload keeps its validation rows for the threshold, and an applied run says that it has none', async () => {
    const { pays, model, momentum } = await backtest(seer, CHEAP);
    expect([pays, model.thresholdSource, model.days]).toEqual([
      'yes',
      'validation',
      [{ date: '2024-01-05' }, { date: '2024-01-06' }],
    ]);
    expect(Number(model.trials[0].totals.net)).toBeGreaterThan(0);
    expect(momentum).toEqual((await backtest(trained, CHEAP)).momentum);

    const applying = 'mutation ($runId: ID!) { applyRun(input: { runId: $runId }) { id } }';
    const applied = await lastUpdate(server, (await server.graphql(applying, { runId: trained })).applyRun.id);
    const { notes, model: again } = await backtest(applied.id);
    expect(notes).toContainEqual({ title: 'No threshold', text: expect.stringContaining('An applied model') });
    expect(again.totals).toEqual((await backtest(trained, { threshold: 0 })).model.totals);
  });

  test('the page is reached from the run, keeps its settings in its address, and saves what it shows', async () => {
    const page = await signedInPage(server, `/run/?id=${seer}`);
    await page.getByRole('link', { name: 'Backtest it' }).click();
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
    expect(fromCsv(readFileSync(await (await downloading).path()))).toHaveLength(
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
