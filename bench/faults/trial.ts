import { Random } from '@lobscope/market/random';
import { auditImports, auditRuns } from './audit.js';
import type { Installation } from './installation.js';
import { strike, type Fault } from './strikes.js';
import { until } from './until.js';
import { Workload, type Study } from './workload.js';

export const MOST_DEAD_SECONDS = 30;

const PRICE = { name: 'price', spec: { study: 'price', seeds: [1, 2], epochs: 10, patience: 0 } };
/** Its two runs share one training. */
const SPOOFING = {
  name: 'spoofing',
  spec: {
    study: 'spoofing',
    modes: ['proposed'],
    detectors: ['oc-svm', 'isolation-forest'],
    steps: 40,
    batchSize: 16,
    testEpisodes: 5,
    trainingEpisodes: 10,
    detectorWindows: 300,
  },
};

export interface Plan {
  readonly count: number;
  readonly mostPauseMs: number;
  readonly workers: number;
  readonly studies: readonly Study[];
}

export const FULL: Plan = { count: 100, mostPauseMs: 2500, workers: 2, studies: [PRICE, SPOOFING] };
export const SHORT: Plan = { count: 3, mostPauseMs: 200, workers: 1, studies: [PRICE] };

export interface Trial {
  readonly faults: readonly Fault[];
  /** Each broken promise, in words. */
  audit(): Promise<string[]>;
}

/** Works undisturbed, then under faults, and then waits for all work to end and be tidied away. */
export async function runTrial(installation: Installation, plan: Plan, seed: number): Promise<Trial> {
  const workload = new Workload(installation, plan.studies);
  await workload.runUndisturbed();

  const struck = new AbortController();
  const working = workload.keepBusy(struck.signal);
  const faults = await strike(installation, new Random(seed, 'faults'), plan).finally(() => struck.abort());
  await working;
  await until(async () => {
    const leftOver = await installation.sql(`
      SELECT FROM "Run" WHERE status IN ('queued', 'running')
      UNION ALL SELECT FROM "Import" WHERE status IN ('queued', 'running')
      UNION ALL SELECT FROM "StockDay" WHERE "stockId" IS NULL`);
    return leftOver.length === 0;
  });

  return {
    faults,
    audit: async () => [
      ...(await auditRuns(installation, workload.acknowledged)),
      ...(await auditImports(installation, workload.acknowledged, faults)),
      ...installation.services.flatMap(({ name, crashes, log }) =>
        crashes > 0 ? `The ${name} ended by itself ${crashes} times. Its log ends: ${log.slice(-2000)}` : [],
      ),
    ],
  };
}
