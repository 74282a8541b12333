import { Random } from '@lobscope/market/random';
import { beforeAll, expect, test } from 'vitest';
import { noisyDays, run, withLogLoss } from '../../packages/ml/src/comparison/runs.fixture.js';
import { MARKUP, priceRuns, serveRuns } from '../support/made-up-runs.js';
import { clientOf, type TestServer } from '../support/server.js';
import {
  describeInBrowser,
  expectAccessible,
  savedFile,
  shownNumbers,
  signedInPage,
  tableRows,
} from './browser.fixture.js';

const NAME = `Fusion ${MARKUP}`;
/** Accuracy, and bits a tick. */
const SKILLS = { 'anonymous-lob': [0.5, 1.4], fusion: [0.6, 1.2], 'fusion-placebo': [0.5, 1.35] };
const SPEC = { stocks: ['A', 'D'], models: Object.keys(SKILLS), label: 'forward' };
const REPORT = `query ($id: ID!) { experiment(id: $id) {
  csv: export(format: "csv", table: "fusion-k20")
  html: export(format: "html")
  runs { id logLossBits }
  report {
    summary
    notes { text }
    scores(by: all) { logLossBits { value } }
    contrasts(by: all) { model reference bitsGained { value low high } }
  }
} }`;

function withBits(madeUp) {
  const { model } = madeUp.settings;
  const random = new Random(madeUp.stocks[0], model);
  const [accuracies, bits] = SKILLS[model].map((centre) => noisyDays(random, centre));
  const { slices, logLossBits } = withLogLoss(run('', model, accuracies), bits).result;
  return { ...madeUp, result: { ...madeUp.result, slices, logLossBits } };
}

describeInBrowser('the value of identities', () => {
  let server: TestServer;
  let ids: Record<string, string>;
  beforeAll(async () => {
    ({ server, ids } = await serveRuns({ [NAME]: priceRuns(SPEC).map(withBits), Old: priceRuns(SPEC) }));
    return () => server.stop();
  });

  test('the page, the exports and a guest have the gains in bits that GraphQL has', async () => {
    const id = ids[NAME];
    const { createShareLink } = await server.graphql(`mutation { createShareLink(experimentId: "${id}") { token } }`);
    const { experiment } = await clientOf(server.url, createShareLink.token).graphql(REPORT, { id });
    const { summary, contrasts } = experiment.report;
    const gains = contrasts.flatMap(({ bitsGained }) => bitsGained ?? []);
    expect(contrasts[0]).toMatchObject({ model: 'fusion', reference: 'fusion-placebo' });
    expect(gains.map(({ value }) => value)).toEqual([0.15, 0.2, 0.05].map((bits) => expect.closeTo(bits, 1)));
    expect(summary).toContain(`by ${gains[0].value.toFixed(4)} bits a tick`);
    expect(experiment.csv).toMatch(
      new RegExp(`Mean,.*value of identities.*Bits a tick"?,${gains[0].value},.*simulated`),
    );
    for (const text of ['That difference is the value of identities', 'Fall in log loss', 'track records']) {
      expect(experiment.html).toContain(text);
    }

    const page = await signedInPage(server, `/experiment/?id=${id}`);
    await page.getByText(summary).waitFor();
    const drawn = page.getByRole('figure', { name: 'Bits a tick gained' }).locator('text:has(tspan)');
    const toFourPlaces = ({ value, low, high }) => [value, low, high].map((bits) => expect.closeTo(bits, 4));
    await drawn.first().waitFor();
    expect((await drawn.allTextContents()).map(shownNumbers)).toEqual(gains.map(toFourPlaces));
    const table = page.getByRole('table', { name: 'Bits gained between models' });
    await table.waitFor();
    expect((await tableRows(table)).map((row) => row.length)).toEqual([4, 4]);
    expect(String(await savedFile(page, 'Bits gained between models', 'CSV'))).toContain('Fusion over Fusion placebo');
    await expectAccessible(page);
  });

  test('older runs say that they have no log loss', async () => {
    const { runs, report } = (await server.graphql(REPORT, { id: ids.Old })).experiment;
    expect([runs[0].logLossBits, report.scores[0].logLossBits, report.contrasts[0].bitsGained]).toEqual([
      null,
      null,
      null,
    ]);
    expect(JSON.stringify(report.notes)).toContain('runs finished before it was recorded');
  });
});
