import { startEmbeddedDatabase } from '@lobscope/api/database/embedded';
import { applyMigrations, readMigrations } from '@lobscope/api/database/migrations';
import { Random } from '@lobscope/market/random';
import { priceRunSettings, priceSpecSchema } from '../../packages/ml/src/price/settings.js';
import { spoofingJobs, spoofingSpecSchema } from '../../packages/ml/src/spoofing/settings.js';
import { join } from 'node:path';
import pg from 'pg';
import { contest, scores, stockResult } from '../../packages/ml/src/spoofing/report/runs.fixture.js';
import { newHome, startServer } from './server.js';

export const MARKUP = '<b>Übung</b> 100%_a\\';

const STOCKS = [
  { symbol: 'AAA', sector: 'Banks', simulated: false },
  { symbol: '00700.HK', sector: 'Énergie', simulated: false },
  { symbol: 'SIM1-01', sector: null, simulated: true },
];

const price = (spec) => priceRunSettings(priceSpecSchema.parse({ study: 'price', stocks: ['A'], ...spec }));
const spoofing = (spec) =>
  [...spoofingJobs(spoofingSpecSchema.parse({ study: 'spoofing', stocks: ['A'], ...spec }))].flat();
const DATES = {
  ...{ trainFrom: '2020-01-01', trainTo: '2020-01-10', validationFrom: '2020-01-11', validationTo: '2020-01-12' },
  ...{ testFrom: '2020-01-13', testTo: '2020-01-14' },
};

/** The oldest first. They have 54, 7, 4 and 1 runs. */
const EXPERIMENTS = [
  {
    ...{ id: 'grid', name: 'Broker grid', authorId: 'owner', tags: ['paper', 'main'], notes: 'For the referees' },
    stockSets: [['AAA'], ['00700.HK'], ['SIM1-01']],
    settings: price({ models: ['anonymous-lob', 'broker-id'], horizons: [5, 20, 100], seeds: [1, 2, 3] }),
  },
  {
    ...{ id: 'forward', name: MARKUP, authorId: 'second', tags: ['paper', '<i>'], notes: '' },
    stockSets: [['AAA']],
    settings: [
      ...price({ label: 'forward', maxSeconds: 5, learningRates: [0.001, 0.01], seeds: [1, 2, 3, 4, 5, 6], ...DATES }),
      { model: 'Mön (external)', horizon: 20, seed: 1, label: 'forward' },
    ],
    statuses: ['finished', 'finished', 'finished', 'finished', 'failed', 'cancelled'],
  },
  {
    ...{ id: 'pool', name: 'a pool', authorId: 'second', tags: [], notes: '' },
    stockSets: [['AAA', '00700.HK']],
    settings: spoofing({ detectors: ['oc-svm', 'isolation-forest'] }),
  },
  {
    ...{ id: 'binned', name: 'Binned', authorId: 'owner', tags: ['binned'], notes: '', deletedAt: new Date() },
    stockSets: [['AAA']],
    settings: price({ epochs: 777 }),
  },
];

function resultOf(settings, symbols: string[], random: Random) {
  const stopReason = settings.maxSeconds && settings.seed === 1 ? 'max-seconds' : 'schedule';
  const common = { stopReason, trainSeconds: 1 + random.below(100) };
  if (settings.encoder) {
    const drawn = () => contest(random.uniform(), random.uniform(), random.uniform());
    const unseen = settings.mode === 'proposed' ? drawn() : null;
    const stocks = symbols.map((symbol) => stockResult(symbol));
    return { ...common, test: drawn(), unseen, validation: scores(random.uniform()), stocks, missingFeatures: [] };
  }
  // A third of the cells are empty, so that some classes never occur or are never predicted.
  const count = () => (random.below(3) === 0 ? 0 : random.below(10 ** (1 + random.below(7))));
  const matrix = () => [0, 1, 2].map(() => [count(), count(), count()]);
  const majority = [0, 1, 2].map(() => [0, count(), 0]);
  const tested = { test: matrix(), baselines: { momentum: matrix(), majority }, parts: { test: {} }, slices: [] };
  return settings.model.endsWith('(external)') ? tested : { ...common, ...tested, validation: matrix() };
}

async function insert(pool: pg.Pool, table: string, rows: object[]) {
  const columns = [...new Set(rows.flatMap(Object.keys))].map((name) => `"${name}"`).join();
  await pool.query(
    `INSERT INTO "${table}" (${columns}) SELECT ${columns} FROM jsonb_populate_recordset(NULL::"${table}", $1)`,
    [JSON.stringify(rows)],
  );
}

async function storeRuns(pool: pg.Pool) {
  const random = new Random('stored runs');
  await insert(pool, 'User', [{ id: 'second', name: 'Second <u>member</u>', role: 'member' }]);
  const rules = { zone: 'UTC', tick: '0.01', tickSource: 'given' };
  await insert(
    pool,
    'Stock',
    STOCKS.map((stock) => ({ id: stock.symbol, ...stock, ...rules })),
  );
  for (const [day, { stockSets, settings: all, statuses = [], ...experiment }] of EXPERIMENTS.entries()) {
    const experimentId = experiment.id;
    const study = 'encoder' in all[0] ? 'spoofing' : 'price';
    await insert(pool, 'Experiment', [
      { ...experiment, study, spec: {}, createdAt: new Date(Date.UTC(2026, 0, day + 1)) },
    ]);
    await insert(
      pool,
      'ExperimentStock',
      stockSets.flat().map((stockId) => ({ experimentId, stockId })),
    );
    const runs = stockSets
      .flatMap((symbols) => all.map((settings) => ({ symbols, settings })))
      .map(({ symbols, settings }, position) => {
        const status = statuses[position] ?? 'finished';
        const row = {
          ...{ id: `${experimentId}-${position}`, experimentId, position, job: position, requestedBackend: 'auto' },
          ...{ settings, status, error: status === 'failed' ? 'It <b>diverged</b>.' : null },
          result: status === 'finished' ? resultOf(settings, symbols, random) : undefined,
        };
        return { row, links: symbols.map((stockId) => ({ runId: row.id, stockId })) };
      });
    await insert(
      pool,
      'Run',
      runs.map(({ row }) => row),
    );
    await insert(
      pool,
      'RunStock',
      runs.flatMap(({ links }) => links),
    );
  }
}

/**
 * A server with made-up results, so nothing is trained. On PostgreSQL they are stored before the migration that keeps
 * their scores apart, and on the embedded database after it.
 */
export async function startWithStoredRuns(databaseUrl?: string) {
  const home = newHome();
  {
    await using embedded = databaseUrl ? undefined : await startEmbeddedDatabase(join(home, 'database'));
    const pool = new pg.Pool(embedded?.poolConfig ?? { connectionString: databaseUrl });
    const migrations = await readMigrations();
    const scoresAt = migrations.findIndex(({ name }) => name.endsWith('_run_scores'));
    await applyMigrations(pool, databaseUrl ? migrations.slice(0, scoresAt) : migrations);
    await storeRuns(pool);
    await pool.end();
  }
  return startServer({ home, databaseUrl, env: { LOBSCOPE_THREADS: '0' } });
}
