import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { writeBooks, writeScratchFile } from '../support/books.js';
import { exported } from '../support/exports.js';
import { QUICK_DETECTOR } from '../support/scans.js';
import { scratchFolder } from '../support/scratch.js';
import { clientOf, startServer, type TestServer } from '../support/server.js';
import { describeInBrowser, expectAccessible, openPage, tableRows } from './browser.fixture.js';

const markup = (word: string) => `</title><img src=x>${word}&amp;`;
const [NAME, TAG, NOTES, COMMENT, SECTOR, MODEL] = ['name', 'tag', 'notes', 'comment', 'sector', 'model'].map(markup);
const STOCKS = ['ALPHA', 'BETA'];

describeInBrowser('the HTML report', () => {
  let server: TestServer;
  let price: any;
  let spoofing: any;

  beforeAll(async () => {
    server = await startServer();
    await Promise.all(
      STOCKS.map(async (symbol, seed) => {
        const books = await writeBooks(symbol, { seed, days: 1, ticksPerDay: 3000, levels: 5, moveChance: 0.2 });
        await server.cli(['import', books, '--sector', seed === 0 ? SECTOR : 'Utilities']);
      }),
    );
    const [priced, detected] = await Promise.all([
      server.run({ stocks: STOCKS, label: 'forward', epochs: 1 }, '--name', NAME, '--tag', TAG, '--notes', NOTES),
      server.run({ ...QUICK_DETECTOR, stocks: STOCKS, pool: true }),
    ]);
    spoofing = detected.json;
    const { id } = priced.json;
    await server.graphql('mutation ($id: ID!, $text: String!) { addComment(experimentId: $id, text: $text) { id } }', {
      id,
      text: COMMENT,
    });
    const samples = String(await exported(server, 'samples', { experiment: id, windows: 'false' }));
    const [head, ...rows] = samples
      .trim()
      .split('\n')
      .map((line) => line.split(','));
    const predictions = rows.map((row) => `${row[head.indexOf('sample')]},${row[head.indexOf('label')]}\n`);
    const file = await writeScratchFile('mine.csv', ['sample,predicted\n', ...predictions].join(''));
    price = (await server.cli(['score', id, file, '--name', MODEL, '--json'])).json;
    return () => server.stop();
  });

  async function openSaved(id: string) {
    const path = join(scratchFolder(), 'report.html');
    expect(await server.cli(['export', id, '--output', path])).toMatchObject({ code: 0 });
    // With the file as its one origin, any request fails the test.
    const url = pathToFileURL(path).href;
    const page = await openPage({ ...server, url }, { offline: true, viewport: { width: 360, height: 740 } });
    await page.goto(url);
    expect(await page.locator('script, img, link, iframe, [style], [src]').count()).toBe(0);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
    return page;
  }

  test('a price study opens offline on its answer, with markup as text, in light and dark', async () => {
    const page = await openSaved(price.id);
    expect([await page.title(), await page.locator('h1').innerText()]).toEqual([NAME, NAME]);
    const text = (selector) => page.locator(selector).first().innerText();
    expect(await text('.summary')).toBe(price.report.summary);
    expect(await text('.tags')).toBe(TAG);
    expect((await text('#discussion')).split('\n')).toEqual(expect.arrayContaining([NOTES, COMMENT]));
    expect(await text('#sectors')).toContain(`${SECTOR} (1)`);
    for (const note of price.report.notes)
      expect(await text(note.isWarning ? '.warnings' : '#methods')).toContain(note.text);
    expect(await text('#methods')).toMatch(/k = 20\. The forward label.*Departures from the paper/s);

    const [alpha, beta] = price.runs;
    const mean = (scoreOf) => ((scoreOf(alpha) + scoreOf(beta)) / 2).toFixed(3);
    expect((await tableRows(page.locator('#answer table').first())).slice(1, 4)).toEqual([
      ['AnonymousLOB', '', mean(({ test }) => test.f1)],
      [`${MODEL} (external)`, '', '1.000'],
      ['Momentum', '', mean(({ baselines }) => baselines.momentum.f1)],
    ]);
    const rows = (id) => tableRows(page.locator(`[data-table=${id}]`));
    expect(await rows('fingerprints')).toEqual(
      [alpha, beta].map(({ stock, dataFingerprint }) => [stock, dataFingerprint]),
    );
    expect((await rows('split'))[2].slice(2, 6)).toEqual([
      'Test',
      alpha.split.test.firstDay,
      alpha.split.test.lastDay,
      String(alpha.split.test.samples),
    ]);
    expect(JSON.parse(await text('pre'))).toMatchObject({ study: 'price', stocks: STOCKS, epochs: 1 });
    expect(await page.getByRole('img', { name: /in training, for/ }).count()).toBe(2);

    await expectAccessible(page);
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await page.evaluate('getComputedStyle(document.documentElement).backgroundColor')).toBe('rgb(20, 23, 27)');
    await expectAccessible(page);
  });

  test('a pooled spoofing study has its rules, and a fingerprint for each stock and for the pool', async () => {
    const page = await openSaved(spoofing.id);
    const [run] = spoofing.runs;
    expect(await page.locator('.summary').innerText()).toBe(spoofing.report.summary);
    const [, model, rule] = await tableRows(page.locator('#answer table').first());
    expect([model[2], rule[2]].map(Number.parseFloat)).toEqual(
      [run.test, run.rules.shortGaps].map(({ aucPr }) => expect.closeTo(aucPr, 3)),
    );
    // Neither stock has labels or events, so both studies read the same data.
    expect(await tableRows(page.locator('[data-table=fingerprints]'))).toEqual([
      ...price.runs.slice(0, 2).map(({ stock, dataFingerprint }) => [stock, dataFingerprint]),
      ['The pool', run.dataFingerprint],
    ]);
    await expectAccessible(page);
  });

  test("a guest's copy has the results, and nothing of its author, tags, notes or comments", async () => {
    const { id } = price;
    const { createShareLink, renameMe } = await server.graphql(
      'mutation ($id: ID!) { createShareLink(experimentId: $id) { token } renameMe(name: "Launcher") { name } }',
      { id },
    );
    const query = 'query ($id: ID!) { experiment(id: $id) { export(format: "html") } }';
    const { token } = createShareLink;
    const own = (await server.graphql(query, { id })).experiment.export;
    const downloaded = await fetch(`${server.url}/exports/tables?experiment=${id}&format=html`, {
      headers: { authorization: `Bearer ${token}` },
    });
    for (const shared of [
      (await clientOf(server.url, token).graphql(query, { id })).experiment.export,
      await downloaded.text(),
    ]) {
      expect(shared).toContain(price.runs[0].dataFingerprint);
      for (const secret of [renameMe.name, '&gt;tag', '&gt;notes', '&gt;comment']) {
        expect([own.includes(secret), shared.includes(secret)], secret).toEqual([true, false]);
      }
    }
  });
});
