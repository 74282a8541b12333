import { openDatabase } from '@lobscope/api/database/database';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../test/support/launch-chromium.js';
import { startPostgres } from '../test/support/postgres.js';
import { printScriptBytes } from './dashboard/script-bytes.js';
import { signIn, timeVisits, WARM_VISITS, type View } from './dashboard/visits.js';
import { copyToEmbedded, storeExperiments } from './load/installation.js';
import type { StoredExperiment } from './load/stored-runs.js';
import { Product } from './support/product.js';
import { IS_QUICK } from './support/quick.js';
import { reportTarget, whole } from './support/report.js';

const TARGET_MS = 1000;
/** A new server loads its analyst and its trainer in the background. */
const SETTLING_MS = IS_QUICK ? 0 : 5000;

const RUN_ROWS = 'table[aria-label="Runs"] tbody tr';
const FILTER = {
  search: 'seeds',
  models: ['anonymous-lob', 'broker-id'],
  tags: IS_QUICK ? undefined : ['paper'],
  settings: [{ name: 'horizon', atLeast: 50 }],
  scores: [{ name: 'test.f1', atLeast: 0.1 }],
};

const filtered = (page: string, filter: object): string =>
  `${page}?filter=${encodeURIComponent(JSON.stringify(filter))}`;

function viewsOf(experiments: readonly StoredExperiment[]): (View & { title: string; hasTarget?: boolean })[] {
  const [largest] = experiments.toSorted((a, b) => b.runIds.length - a.runIds.length);
  const runs = `${whole(largest.runIds.length)} runs`;
  return [
    { title: 'Run table', path: '/runs/', shown: RUN_ROWS, hasTarget: true },
    { title: 'Run table, sorted by F1', path: '/runs/?sort=-test.f1', shown: RUN_ROWS, hasTarget: true },
    {
      title: 'Run table, filtered and sorted by stock',
      path: `${filtered('/runs/', FILTER)}&sort=stock`,
      shown: RUN_ROWS,
      hasTarget: true,
    },
    {
      title: `Comparison of ${runs}`,
      path: filtered('/compare/', { experimentIds: [largest.id] }),
      shown: 'section[aria-label="Scores"] tbody tr',
      hasTarget: true,
    },
    {
      title: `Answer of an experiment of ${runs}`,
      path: `/experiment/?id=${largest.id}`,
      shown: 'section[aria-label="Answer"] figure svg',
    },
    { title: 'List of experiments', path: '/', shown: 'table[aria-label="Experiments"] tbody tr' },
  ];
}

/** How soon the pages show their results once a group has stored a year's work. */
export async function benchDashboard(): Promise<void> {
  using postgres = startPostgres();
  await using database = await openDatabase(postgres.url);
  const experiments = await storeExperiments(database.prisma, postgres.url, ['owner']);
  await using onPostgres = await Product.start(1, undefined, { DATABASE_URL: postgres.url });
  await using embedded = await copyToEmbedded(onPostgres, 1);
  await using browser = await launchChromium();

  const runs = experiments.flatMap(({ runIds }) => runIds).length;
  console.log(
    `${whole(runs)} runs in ${experiments.length} experiments. Times are from navigation until the frame that shows the view.\n` +
      "Cold is a restarted server's first request, from a new browser profile. " +
      `Warm is the median of ${WARM_VISITS} more.\n`,
  );
  console.log('| View | Database | Cold, ms | Warm, ms |\n| --- | --- | ---: | ---: |');
  const slowest = { coldMs: 0, warmMs: 0 };
  for (const [name, product] of Object.entries({ Embedded: embedded, PostgreSQL: onPostgres })) {
    const session = await signIn(browser, product);
    for (const view of viewsOf(experiments)) {
      await product.restart();
      await sleep(SETTLING_MS);
      const { coldMs, warmMs } = await timeVisits(browser, { url: product.server.url, session }, view);
      console.log(`| ${view.title} | ${name} | ${whole(coldMs)} | ${whole(warmMs)} |`);
      if (!view.hasTarget) continue;
      slowest.coldMs = Math.max(slowest.coldMs, coldMs);
      slowest.warmMs = Math.max(slowest.warmMs, warmMs);
    }
  }
  console.log();
  for (const [state, ms] of Object.entries({ cold: slowest.coldMs, warm: slowest.warmMs })) {
    reportTarget(`Slowest run table or comparison, ${state}: ${whole(ms)} ms`, `under ${TARGET_MS} ms`, ms < TARGET_MS);
  }
  await printScriptBytes();
}
