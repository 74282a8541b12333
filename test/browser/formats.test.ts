import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeScratchFile } from '../support/books.js';
import { startServer, type TestServer } from '../support/server.js';
import { describeInBrowser, fact, importFiles, signedInPage, tableRows } from './browser.fixture.js';

const DATA = process.env.LOBSCOPE_TEST_DATA;
const FILES = ['03738_2023-06-20_queues.csv.gz', 'brokers.csv', '03738_2023-06-20_book.csv.gz'];
const MODELS = ['AnonymousLOB', 'DeepLOB', 'BrokerID', 'Placebo'];

describeInBrowser('real formats in the browser', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startServer();
  });
  afterAll(() => server.stop());

  test('a LOBSTER pair asks for its date, and shows its events', async () => {
    const page = await signedInPage(server, '/import/');
    await page
      .getByLabel('Choose files')
      .setInputFiles([
        await writeScratchFile('A_message_1.csv', '34200,1,11,100,101000,1\n34201,1,12,300,101100,-1\n'),
        await writeScratchFile('A_orderbook_1.csv', '9999999999,0,101000,100\n101100,300,101000,100\n'),
      ]);
    expect(await page.getByRole('main').getByRole('alert').innerText()).toMatch(/no date.*--date/);

    await page.getByLabel('Trading day').fill('2012-06-21');
    await page.getByRole('table', { name: 'First books' }).getByText('21 Jun 2012, 09:30:01').waitFor();
    await page.getByRole('button', { name: 'Import 2 files' }).click();
    await page.getByText('one for every tick').waitFor();
    await page.getByRole('link', { name: 'View its books' }).click();
    await page.getByText('New order: 300 at 10.11 on the ask side, order 12').waitFor();
  });

  test.skipIf(!DATA)('an hour of Hong Kong imports, runs every model, and is too little to conclude from', async () => {
    const page = await signedInPage(server, '/import/');
    await importFiles(page, ...FILES.map((name) => join(DATA!, 'hongkong', name)));
    await page.getByText(/Names were read for [\d,]+ brokers/).waitFor();
    expect(await fact(page, 'Ticks')).toEqual(['1,733']);
    expect(await fact(page, 'Broker queues')).toEqual(['631', '142 brokers, on 1 day']);

    await page.getByRole('link', { name: 'View its books' }).click();
    const { queuesAt } = await server.graphql(
      'query ($time: String!) { queuesAt(stock: "03738.HK", time: $time) { ask { entries { position broker name } } } }',
      { time: await page.locator('time').getAttribute('datetime') },
    );
    const { entries } = queuesAt.ask;
    const queue = page.getByRole('table', { name: 'Ask queue' });
    await queue.waitFor();
    expect(entries.some(({ name }) => name)).toBe(true);
    expect(await tableRows(queue)).toEqual(
      entries.map(({ position, broker, name }) => [String(position), `${broker} ${name ?? ''}`.trim()]),
    );

    await page.getByRole('link', { name: 'Launch an experiment' }).click();
    for (const model of MODELS) await page.getByRole('checkbox', { name: new RegExp(`^${model}`) }).check();
    await page.getByLabel('Epochs').fill('1');
    await page.getByRole('button', { name: 'Launch 4 runs' }).click();
    await page.getByRole('main').locator('header').getByText('Finished', { exact: true }).waitFor();

    const scores = page.getByRole('table', { name: 'Test scores' });
    // The report follows the last run by a moment.
    await expect.poll(async () => (await tableRows(scores)).map(([, model]) => model)).toEqual(MODELS);
    await page.getByRole('list', { name: 'Warnings' }).getByText('too little to conclude from').waitFor();
    await page.getByText(/^On 03738\.HK .* too little test data to say which is better/).waitFor();
    await page.getByRole('figure', { name: 'Macro F1' }).getByText('Too little data for intervals').waitFor();
  });
});
