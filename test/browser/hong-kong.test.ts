import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../support/server.js';
import { describeInBrowser, fact, importFiles, signedInPage, tableRows } from './browser.fixture.js';

const DATA = process.env.LOBSCOPE_TEST_DATA;
const FILES = ['03738_2023-06-20_queues.csv.gz', 'brokers.csv', '03738_2023-06-20_book.csv.gz'];
const MODELS = ['AnonymousLOB', 'DeepLOB', 'BrokerID', 'Placebo'];

describeInBrowser('a real hour of Hong Kong trading in the browser', () => {
  test.skipIf(!DATA)('imports together, runs every model, and is too little to conclude from', async () => {
    const server = await startServer();
    onTestFinished(async () => void (await server.stop()));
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
    await page.getByLabel('Epochs').fill('2');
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
