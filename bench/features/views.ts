import { whole } from '../support/report.js';
import type { Bench } from './bench.js';
import { REPORT } from './page-driver.js';

const COMPARED = { models: ['anonymous-lob', 'broker-id'], horizons: [10, 20], epochs: 1 };
const QUEUED = { horizons: [10, 20, 30, 40, 50], seeds: [...Array(50).keys()] };
const STOCKS = 2;
const ESTIMATE = '{ f1 { value low high } }';

const table = (name: string): string => `table[aria-label="${name}"] tbody tr`;

/** Reports, exports, lists and detail pages, of a study with more stocks at the larger scale. */
export async function timeViews(bench: Bench): Promise<void> {
  const { graphql, product, timings, scale } = bench;
  const stocks = await bench.market(scale * STOCKS, 8, 500);
  const input = `${STOCKS * COMPARED.models.length * COMPARED.horizons.length} runs`;
  const { id, runs } = await timings.time({ name: 'Many short runs', input }, 'GraphQL', () =>
    graphql.run({ study: 'price', stocks, ...COMPARED }),
  );
  // A report is kept until its stocks' details change.
  const dropReport = (): Promise<unknown> =>
    product.graphql(
      'mutation ($symbol: String!, $sector: String) { setSector(symbol: $symbol, sector: $sector) { id } }',
      {
        symbol: stocks[0],
        sector: `Sector ${bench.nextSeed()}`,
      },
    );
  const report = `{ experiment(id: "${id}") { report { contrasts(by: all) { difference ${ESTIMATE} } } } }`;
  await bench.view({ name: 'Report with intervals', input }, report, `/experiment/?id=${id}`, REPORT, dropReport);
  await bench.throughEach({ name: 'Export', input }, dropReport, (driver) => driver.export(id));

  const constant = { input: 'All of the above', isConstant: true };
  const run = `{ run(id: "${runs[0].id}") { test { f1 confusion } curve { step } } }`;
  await bench.view({ name: 'A run', ...constant }, run, `/run/?id=${runs[0].id}`, table('Test scores'));
  const stock = `{ stock(symbol: "${stocks[0]}") { days ticks } }`;
  await bench.view({ name: 'A stock', ...constant }, stock, `/stock/?symbol=${stocks[0]}`, table('Order book'));
  const all = { input: constant.input };
  await bench.view({ name: 'Stocks', ...all }, '{ stocks { symbol days ticks } }', '/stocks/', table('Stocks'));
  const experiments = '{ experiments(limit: 20) { status scores(by: all) { test { f1 } } } }';
  await bench.view({ name: 'Experiments', ...constant }, experiments, '/', table('Experiments'));
  await bench.view({ name: 'Scans', ...constant }, '{ scans { status keptAlerts } }', '/scans/', table('Scans'));
  const [scan] = (await product.graphql<{ scans: { id: string }[] }>('{ scans { id } }')).scans;
  const alerts = `{ scan(id: "${scan.id}") { alerts(limit: 20) { id score } } }`;
  await bench.view({ name: 'A scan', ...constant }, alerts, `/scan/?id=${scan.id}`, 'header :text-is("Finished")');

  // Last, since its runs keep the server busy.
  const queued = { input: `${whole(STOCKS * QUEUED.horizons.length * QUEUED.seeds.length)} runs` };
  const large = await timings.time({ name: 'Launch', ...queued }, 'GraphQL', () =>
    graphql.launch({ study: 'price', stocks, ...QUEUED }),
  );
  const statuses = `{ experiment(id: "${large}") { runs { stock status progress } } }`;
  await bench.view(
    { name: 'An experiment in training', ...queued },
    statuses,
    `/experiment/?id=${large}`,
    table('Runs'),
  );
  await timings.time({ name: 'Cancel', ...queued }, 'Command line', () => product.print('cancel', large));
}
