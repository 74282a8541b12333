import { beforeAll, expect, test } from 'vitest';
import { writeBooks } from '../support/books.js';
import { lastUpdate } from '../support/experiments.js';
import { exported } from '../support/exports.js';
import { clientOf, startServer, type TestServer } from '../support/server.js';
import {
  describeInBrowser,
  expectAccessible,
  idInAddress,
  openPage,
  savedFile,
  shownNumbers,
  signedInPage,
  tableRows,
  WAIT,
} from './browser.fixture.js';

const GROUPING = '<b>Acme</b> apart';
const MEMBER = '8642';
const SECTOR = '<i>Banks</i>';
const STEPS = [
  'Best quotes',
  '2 levels',
  'Anonymous queues',
  'Broker groups',
  'Full identities',
  'Identities after 30 s',
];
const SAVE =
  'mutation ($name: String!, $members: String!) { saveBrokerGrouping(name: $name, groups: [{ name: "Acme", members: $members }]) { name } }';

describeInBrowser('the transparency curve', () => {
  let server: TestServer;
  let id: string;
  beforeAll(async () => {
    server = await startServer();
    await server.cli(['simulate', '--stocks=1', '--days=1', '--ticks-per-day=2000']);
    await server.cli([
      'import',
      await writeBooks('PLAIN', { seed: 1, days: 1, ticksPerDay: 2000, levels: 2 }),
      '--sector',
      SECTOR,
    ]);
    await server.graphql(SAVE, { name: GROUPING, members: `1-4999, ${MEMBER}` });
    return () => server.stop();
  });

  const read = async (fields: string, client: Pick<TestServer, 'graphql'> = server) =>
    (await client.graphql(`query ($id: ID!) { experiment(id: $id) { ${fields} } }`, { id })).experiment;

  test('a question launches every step that each stock can have, and its chart opens the page', async () => {
    const page = await signedInPage(server, '/launch/');
    await page.getByRole('button', { name: /What does each disclosure give away/ }).click();
    await page.getByRole('checkbox', { name: /^PLAIN/ }).check();
    await page.getByRole('checkbox', { name: /^SIM1-01/ }).check();
    expect(await page.getByRole('group', { name: 'Models' }).count()).toBe(0);
    await page.getByLabel('Identity delays').fill('30');
    await page.getByLabel('Broker grouping').selectOption(GROUPING);
    await page.getByLabel('Epochs').fill('1');
    await page.getByText('Advanced settings').click();
    await page.getByLabel('Book levels').fill('2');
    await page.getByText('PLAIN has no broker queues, so its steps are: Best quotes, 2 levels.').waitFor();
    await page.getByRole('button', { name: 'Launch 8 runs' }).click();
    await page.waitForURL(/experiment/);
    id = idInAddress(page)!;
    await server.graphql(SAVE, { name: GROUPING, members: '5000' });
    await lastUpdate(server, id);

    const { runs, report } = await read(`runs { stock model status split { test { samples } } }
      report { summary transparencyCurves(by: all) { stocks steps { model bits { value } f1 { value } } } }`);
    const ofStock = Object.groupBy<string, any>(runs, ({ stock }) => stock);
    expect(ofStock['SIM1-01']).toMatchObject(
      STEPS.map((model) => ({ model, status: 'finished', split: ofStock['SIM1-01']![0].split })),
    );
    expect(ofStock.PLAIN!.map(({ model }) => model)).toEqual(STEPS.slice(0, 2));
    await page.getByText(report.summary).waitFor(WAIT);
    const rows = await tableRows(page.getByRole('table', { name: 'Steps of SIM1-01' }));
    expect(rows.map(([step, bits, f1]) => [step, ...shownNumbers(bits), ...shownNumbers(f1)])).toEqual(
      report.transparencyCurves[0].steps.map(({ model, bits, f1 }) => [
        model,
        expect.closeTo(bits.value, 3),
        expect.closeTo(f1.value, 2),
      ]),
    );
    const svg = String(await savedFile(page, 'The transparency curve, SIM1-01', 'SVG'));
    for (const text of [...STEPS, 'Momentum rule', 'Paired gain in bits a tick', 'imulated'])
      expect(svg).toContain(text);
    await page.getByRole('link', { name: SECTOR }).waitFor();
    await expectAccessible(page);
  });

  test('scores, filters and exports keep the steps apart, and predictions repeat', async () => {
    const { scores, runs } = await read('scores(by: stock) { model runs } runs { id model }');
    expect(scores.map(({ runs }) => runs)).toEqual(Array(8).fill(1));
    const found = await server.graphql('{ searchRuns(filter: { models: ["2 LEVELS"] }) { total } }');
    expect(found.searchRuns.total).toBe(2);
    const text = async (kind, query) => String(await exported(server, kind, query));
    expect(await text('tables', { experiment: id })).toMatch(
      /transparency-gains-by-stock-k20.*SIM1-01 \| Broker groups over anonymous queues.*simulated/,
    );
    expect((await text('samples', { experiment: id, stock: 'PLAIN' })).split('\n')[0]).toContain('ask_price_2');
    expect((await server.cli(['show', id])).stdout).toContain('Identities after 30 s over anonymous queues');
    // The export checks that the weights give the stored confusion matrix again.
    expect(await text('predictions', { experiment: id, stock: 'SIM1-01' })).toContain('Identities after 30 s');
    expect(await text('weights', { run: runs.find(({ model }) => model === 'Broker groups').id })).toContain(
      `4999,${MEMBER}]`,
    );
  });

  test('a guest sees the curve, and no broker', async () => {
    const { createShareLink: link } = await server.graphql(
      'mutation ($id: ID!) { createShareLink(experimentId: $id) { token path } }',
      { id },
    );
    const { token } = link;
    const guest = clientOf(server.url, token);
    const html = await fetch(`${server.url}/exports/tables?experiment=${id}&format=html`, {
      headers: { authorization: `Bearer ${token}` },
    });
    const page = await openPage(server);
    await page.goto(link.path);
    await page.getByRole('figure', { name: 'The transparency curve, SIM1-01' }).waitFor();
    const seen = [
      JSON.stringify(await read('spec runs { settings }', guest)),
      JSON.stringify(await guest.graphql(`{ runChoices(experimentId: "${id}") { settingValues } }`)),
      await page.locator('main').innerText(),
      await html.text(),
    ];
    expect(seen[3]).toContain('What each degree of disclosure gives away, in bits a tick');
    for (const text of seen) expect(text).not.toMatch(/Acme|4998\D+4999|brokerGroup/);
    expect((await read('spec')).spec.brokerGrouping).toBe(GROUPING);
  });
});
