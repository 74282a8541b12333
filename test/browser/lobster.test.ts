import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeScratchFile } from '../support/books.js';
import { startServer, type TestServer } from '../support/server.js';
import { describeInBrowser, signedInPage } from './browser.fixture.js';

describeInBrowser('a LOBSTER pair in the browser', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startServer();
  });
  afterAll(() => server.stop());

  test('asks for its date, and shows its events', async () => {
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
});
