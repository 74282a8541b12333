import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { cancelImport, startLongSimulation } from '../support/imports.js';
import { writeBooks, writeScratchFile } from '../support/books.js';
import { scratchFolder } from '../support/scratch.js';
import { startServer, type TestServer } from '../support/server.js';
import {
  describeInBrowser,
  expectAccessible,
  fact,
  importFiles,
  shownNumber,
  signedInPage,
  tableRows,
} from './browser.fixture.js';

const SMALL = { seed: 1, days: 2, ticksPerDay: 200, levels: 3 };

describeInBrowser('importing in the browser', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startServer();
  });
  afterAll(() => server.stop());

  const stored = async (symbol: string) =>
    (await server.graphql('query ($symbol: String!) { stock(symbol: $symbol) { ticks } }', { symbol })).stock;

  test('names the line of a bad file, and stores nothing of the good one beside it', async () => {
    const lines = readFileSync(await writeBooks('BAD', SMALL), 'utf8').split('\n');
    lines[41] = lines[41].replace(/[^,]+$/, 'plenty');
    const page = await signedInPage(server, '/import/');
    await page
      .getByLabel('Choose files')
      .setInputFiles([await writeBooks('GOOD', SMALL), await writeScratchFile('bad.csv', lines.join('\n'))]);

    const message = await page.getByRole('main').getByRole('alert').innerText();
    expect(message).toMatch(/bad\.csv.*line 42.*plenty/);
    await expectAccessible(page);
    expect(await page.getByRole('button', { name: 'Import 2 files' }).isDisabled()).toBe(true);
    expect([await stored('GOOD'), await stored('BAD')]).toEqual([null, null]);

    await page.getByRole('button', { name: 'Remove bad.csv' }).click();
    await page.getByRole('button', { name: 'Import 1 file' }).click();
    await page.getByText('Import finished').waitFor();
    expect(await stored('GOOD')).toEqual({ ticks: 400 });
    await page.reload();
    await page.getByRole('region', { name: 'GOOD' }).getByText('2 days added').waitFor();
    await expectAccessible(page);
  });

  test('replaces stored days only when asked to', async () => {
    const path = await writeBooks('TWICE', SMALL);
    const page = await signedInPage(server, '/import/');
    for (const report of ['2 days added, 0 already stored', '0 days added, 2 already stored']) {
      await importFiles(page, path);
      await page.getByText(report).waitFor();
      await page.getByRole('button', { name: 'Import more files' }).click();
    }

    await importFiles(page, await writeBooks('TWICE', { ...SMALL, seed: 2, ticksPerDay: 300 }));
    const replace = page.getByRole('button', { name: 'Replace the stored days' });
    await replace.waitFor();
    expect(await stored('TWICE')).toEqual({ ticks: 400 });
    await replace.click();
    await page.getByText('0 days added, 0 already stored, 2 replaced.').waitFor();
    expect(await stored('TWICE')).toEqual({ ticks: 600 });
  });

  test('takes a dropped file, and shows its books', async () => {
    const page = await signedInPage(server, '/import/');
    const dataTransfer = await page.evaluateHandle(
      (text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], 'dropped.csv'));
        return transfer;
      },
      readFileSync(await writeBooks('DROP', SMALL), 'utf8'),
    );
    await page.getByText('drop them here').dispatchEvent('drop', { dataTransfer });
    await page.getByRole('button', { name: 'Import 1 file' }).click();
    await page.getByRole('link', { name: 'View its books' }).click();
    await page.getByRole('table', { name: 'Days' }).getByRole('link').last().click();
    await page.waitForURL(/day=/);
    await page.getByRole('heading', { name: `Book on ${new URL(page.url()).searchParams.get('day')}` }).waitFor();
    await page.getByRole('slider').press('End');

    const { snapshots } = await server.graphql(
      '{ snapshots(stock: "DROP", offset: 399) { time bids { price size } asks { price size } } }',
    );
    const [{ time, bids, asks }] = snapshots;
    await page.locator(`time[datetime="${time}"]`).waitFor();
    const rows = await tableRows(page.getByRole('table', { name: 'Order book' }));
    expect(rows.map((row) => row.map(shownNumber))).toEqual([
      ...asks.toReversed().map(({ price, size }) => [NaN, Number(price), Number(size)]),
      ...bids.map(({ price, size }) => [Number(size), Number(price), NaN]),
    ]);
  });

  test('corrects and saves a mapping, which it offers for a folder of such files', async () => {
    const text = (date: string) => `when,__proto__,ask_size_1,bid_price_1,bid_size_1\n${date} 10:00:00,10.05,5,10,7\n`;
    const page = await signedInPage(server, '/import/');
    await page.getByLabel('Choose files').setInputFiles(await writeScratchFile('odd.csv', text('2024-01-02')));
    await page.getByLabel('Column when').selectOption('time');
    await page.getByLabel('Column __proto__').selectOption('ask_price_1');
    const books = page.getByRole('table', { name: 'First books' });
    await books.waitFor();
    expect(await tableRows(books)).toEqual([['2 Jan 2024, 10:00:00', '7', '10', '10.05', '5']]);
    expect(await fact(page, 'Tick size')).toEqual(['0.05', 'inferred from the prices']);
    await page.getByLabel('Mapping name').fill('Desk');
    await page.keyboard.press('Enter');
    await page.getByText('Using the saved mapping “Desk”').waitFor();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Remove odd.csv' }).click();
    await page.getByRole('region', { name: 'Columns' }).waitFor({ state: 'detached' });

    const folder = join(scratchFolder(), 'days');
    for (const symbol of ['LEFT', 'RIGHT']) {
      mkdirSync(join(folder, symbol), { recursive: true });
      writeFileSync(join(folder, symbol, '2024-01-03.csv'), text('2024-01-03'));
    }
    writeFileSync(join(folder, 'README.md'), 'Two stocks.');
    await page.locator('input[webkitdirectory]').setInputFiles(folder);
    await page.getByText(/Skipped 1 file.*README/).waitFor();
    await page.getByRole('button', { name: 'Use this mapping' }).click();
    await page.getByRole('button', { name: 'Import 2 files' }).click();
    await page.getByText('Import finished').waitFor();
    expect(await Promise.all(['LEFT', 'RIGHT', 'ODD'].map(stored))).toEqual([{ ticks: 1 }, { ticks: 1 }, null]);
  });

  test('cancels an upload, and then an import', async () => {
    const path = await writeBooks('STOPPED', { seed: 3, days: 3, ticksPerDay: 10_000, levels: 2 });
    const page = await signedInPage(server, '/import/');
    // The request that starts a phase is held, so that the phase cannot end before the click.
    async function cancelDuring(request: RegExp, start: () => Promise<void>, button: string) {
      const clicked = Promise.withResolvers<void>();
      await page.route(request, (route) => clicked.promise.then(() => route.continue()));
      await start();
      await page.getByRole('button', { name: button }).click();
      clicked.resolve();
    }
    const choose = () => page.getByLabel('Choose files').setInputFiles(path);
    await cancelDuring(/\/uploads/, choose, 'Cancel upload');
    await page.getByRole('list', { name: 'Chosen files' }).waitFor({ state: 'detached' });

    await choose();
    await page.getByText('from the start of the files alone').waitFor();
    // The import waits behind this, and so cannot finish before its cancellation arrives.
    const ahead = await startLongSimulation(server);
    await cancelDuring(/\/graphql/, () => page.getByRole('button', { name: 'Import 1 file' }).click(), 'Cancel import');
    await page.getByText('The import was cancelled.').waitFor();
    await cancelImport(server, ahead);
    expect(await stored('STOPPED')).toBeNull();
  });
});
