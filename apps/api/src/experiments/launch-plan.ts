import { Refusal } from '../errors.js';
import type { StockService } from '../stocks/stock-service.js';
import { studyNamed } from './studies/registry.js';
import type { AnySettings, AnySpec, LaunchPlan } from './studies/study.js';

export const MAX_RUNS_PER_LAUNCH = 5000;
/** A spec can make millions of runs, so counting stops here. */
const MOST_COUNTED_RUNS = 20_000;

/** Refuses what is sure to fail, before anything is queued. */
export async function planLaunch(spec: AnySpec, stored: StockService): Promise<LaunchPlan> {
  const study = studyNamed(spec.study);
  const stockSets = study.stockSets(spec, await stored.select(spec));
  const jobs: AnySettings[][] = [];
  let runs = 0;
  for (const job of study.jobs(spec)) {
    jobs.push(job);
    runs += stockSets.length * job.length;
    if (runs > MOST_COUNTED_RUNS) break;
  }
  if (runs > MAX_RUNS_PER_LAUNCH) {
    const count = runs > MOST_COUNTED_RUNS ? `over ${MOST_COUNTED_RUNS}` : runs;
    throw new Refusal('TOO_LARGE', `This spec makes ${count} runs; one launch may have ${MAX_RUNS_PER_LAUNCH}.`);
  }
  study.check({ stockSets, jobs });
  return { stockSets, jobs };
}
