import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { lastUpdate, launch } from '../support/experiments.js';
import { startServer, type TestServer } from '../support/server.js';
import { importWalk } from '../support/stored-data.js';
import { describeInBrowser, expectAccessible, openPage, signedInPage, tableRows, WAIT } from './browser.fixture.js';

const SECTOR = '<i>Banks</i> & co';

describeInBrowser('sharing in the dashboard', () => {
  let server: TestServer;
  let experiment;
  beforeAll(async () => {
    server = await startServer({ env: { LOBSCOPE_THREADS: '1' } });
    const walk = { days: 8, ticksPerDay: 500, levels: 2 };
    await importWalk(server, 'A', { ...walk, seed: 0 }, { sector: SECTOR });
    await importWalk(server, 'B', { ...walk, seed: 1 });
    const { id } = await launch(server, { stocks: ['A', 'B'], epochs: 1 });
    await lastUpdate(server, id);
    ({ experiment } = await server.graphql(`{ experiment(id: "${id}") { id name report { summary } } }`));
    return () => server.stop();
  });

  test('a link shows the results to someone without an account, until it is revoked', async () => {
    const page = await signedInPage(server, `/experiment/?id=${experiment.id}`);
    await page.getByRole('button', { name: 'Share', exact: true }).click();
    await page.getByLabel('Whom it is for').fill('<b>Referee</b>');
    await page.getByRole('button', { name: 'Make a link' }).click();
    const link = await page.getByRole('dialog').getByText('#share=').innerText();
    await page.getByText('It works only on this machine').waitFor();
    await page.getByRole('listitem').getByText('<b>Referee</b>').waitFor();

    const guest = await openPage(server, { expectedErrors: /401/ });
    await guest.goto(link);
    await guest.getByRole('heading', { level: 1, name: experiment.name }).waitFor();
    await guest.getByRole('region', { name: 'Training curves' }).locator('svg').first().waitFor();
    const downloading = guest.waitForEvent('download');
    await guest.getByRole('button', { name: 'Download all tables as CSV' }).click();
    expect(readFileSync(await (await downloading).path(), 'utf8')).toContain('F1');
    const report = guest.waitForEvent('download');
    await guest.getByRole('button', { name: 'Download the report as HTML' }).click();
    expect((await report).suggestedFilename()).toMatch(/\.html$/);
    await guest.getByText(experiment.report.summary).waitFor();
    const scoresOn = async (each) => {
      await each
        .getByRole('figure', { name: 'Macro F1 by sector' })
        .getByRole('img')
        .getByText('No sector')
        .first()
        .waitFor();
      return tableRows(each.getByRole('table', { name: 'Test scores' }));
    };
    const bySector = await scoresOn(guest);
    expect(bySector.map(([sector]) => sector)).toEqual([`${SECTOR} 1 stock`, 'No sector 1 stock']);
    expect(bySector).toEqual(await scoresOn(page));
    const expectNothingPrivate = async () => {
      expect(await guest.locator('main a:not([href^="?"]), main i, main [role=alert]').count()).toBe(0);
      expect(await guest.getByRole('button', { name: /Share|Delete|samples|weights|Comment/ }).count()).toBe(0);
    };
    await expectNothingPrivate();
    await expectAccessible(guest);

    const trail = guest.getByRole('navigation', { name: 'Breadcrumb' }).getByRole('listitem');
    const expectTrail = (...steps: string[]) => expect.poll(() => trail.allTextContents(), WAIT).toEqual(steps);
    await guest.getByRole('link', { name: SECTOR }).press('Enter');
    await expectTrail('All stocks', SECTOR);
    expect(await guest.locator(':focus').textContent()).toBe(SECTOR);
    await guest.getByRole('link', { name: 'A', exact: true }).press('Enter');
    await expectTrail('All stocks', SECTOR, 'A');
    await guest.getByText(/^On A at k = 20/).waitFor();
    await guest.getByRole('link', { name: /^A ?, k = 20, seed 1/ }).press('Enter');
    await guest.reload();
    await expectTrail(experiment.name, SECTOR, 'A', 'AnonymousLOB, seed 1');
    await guest.getByRole('figure', { name: 'Confusion matrix' }).waitFor();
    await expectNothingPrivate();
    await guest.goBack();
    await expectTrail('All stocks', SECTOR, 'A');
    await guest.goBack();
    await guest.goBack();
    await expectTrail('All stocks');
    await guest
      .getByRole('figure', { name: 'Macro F1 by sector' })
      .locator('rect', { hasText: 'Open No sector' })
      .first()
      .click();
    await expectTrail('All stocks', 'No sector');
    await guest.getByText(/^On B at k = 20/).waitFor();

    page.once('dialog', (dialog) => void dialog.accept());
    await page.getByRole('button', { name: 'Revoke' }).click();
    await page.getByText('This experiment has no links.').waitFor();
    await guest.reload();
    await guest.getByText(/revoked/).waitFor();
    expect(await guest.getByText(experiment.name).count()).toBe(0);
  });
});
