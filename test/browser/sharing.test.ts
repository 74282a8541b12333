import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { writeBooks } from '../support/books.js';
import { addPerson } from '../support/people.js';
import { startServer, type TestServer } from '../support/server.js';
import { describeInBrowser, openPage, pageOf, signedInPage, WAIT } from './browser.fixture.js';

describeInBrowser('sharing and rights in the dashboard', () => {
  let server: TestServer;
  let experiment;
  beforeAll(async () => {
    server = await startServer();
    await server.cli(['import', await writeBooks('A', { seed: 1, days: 8, ticksPerDay: 500, levels: 2 })]);
    experiment = (await server.run({ stocks: ['A'], epochs: 1 })).json;
    return () => server.stop();
  });

  test('a link shows the results to someone without an account, until it is revoked', async () => {
    const page = await signedInPage(server, `/experiment/?id=${experiment.id}`);
    await page.getByRole('button', { name: 'Share', exact: true }).click();
    await page.getByLabel('Whom it is for').fill('<b>Referee</b>');
    await page.getByRole('button', { name: 'Make a link' }).click();
    const link = await page.getByLabel('New link').inputValue();
    await page.getByRole('listitem').getByText('<b>Referee</b>').waitFor();

    const guest = await openPage(server, { expectedErrors: /401/ });
    await guest.goto(link);
    await guest.getByRole('heading', { level: 1, name: experiment.name }).waitFor();
    await guest.getByRole('region', { name: 'Training curves' }).locator('svg').first().waitFor();
    const downloading = guest.waitForEvent('download');
    await guest.getByRole('button', { name: 'Download all tables as CSV' }).click();
    expect(readFileSync(await (await downloading).path(), 'utf8')).toContain('F1');
    expect(await guest.getByRole('main').getByRole('link').count()).toBe(0);
    expect(await guest.getByRole('main').getByRole('alert').count()).toBe(0);
    expect(await guest.getByRole('button', { name: /Share|Delete|samples/ }).count()).toBe(0);

    page.once('dialog', (dialog) => void dialog.accept());
    await page.getByRole('button', { name: 'Revoke' }).click();
    await page.getByText('This experiment has no links.').waitFor();
    await guest.reload();
    await guest.getByText(/revoked/).waitFor();
    expect(await guest.getByText(experiment.name).count()).toBe(0);
  });

  test('a viewer is offered nothing that changes stocks', async () => {
    const page = await pageOf(server, await addPerson(server, 'viewer'), '/stocks/');
    await page.getByRole('link', { name: 'A', exact: true }).waitFor();
    expect(await page.getByLabel('Sector of A').count()).toBe(0);
    await page.getByRole('link', { name: 'A', exact: true }).click();
    await page.getByRole('button', { name: 'Download books as CSV' }).waitFor();
    expect(await page.getByText(/Review the deletion|Launch an experiment/).count()).toBe(0);
    await page.goto('/import/');
    await page.getByText('Viewers cannot import').waitFor();
  });

  test.each(['/', '/nowhere/'])('%s runs its own inline scripts, and no other', async (path) => {
    const page = await openPage(server, { expectedErrors: /Content Security Policy|404/ });
    await page.addInitScript(
      "refused = []; addEventListener('securitypolicyviolation', (event) => refused.push(event.effectiveDirective))",
    );
    const policy = (await page.goto(path))!.headers()['content-security-policy'];
    expect(/script-src ([^;]*)/.exec(policy)![1]).toMatch(/^'self'( 'sha256-[^']+')+$/);
    await page.getByRole('heading', { level: 1 }).waitFor();
    expect(await page.evaluate('refused')).toEqual([]);
    await page.evaluate(
      "void document.head.append(Object.assign(document.createElement('script'), { text: 'ran = 1' }))",
    );
    await expect.poll(() => page.evaluate('refused'), WAIT).toEqual(['script-src-elem']);
    expect(await page.evaluate('typeof ran')).toBe('undefined');
  });
});
