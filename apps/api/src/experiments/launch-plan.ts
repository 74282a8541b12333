import { sum } from '@lobscope/market/arithmetic';
import { Refusal } from '../errors.js';
import type { PrismaClient } from '../generated/client.js';
import type { StockService } from '../stocks/stock-service.js';
import type { Stock } from '../stocks/stock-types.js';
import { studyNamed } from './studies/registry.js';
import type { AnySettings, AnySpec, LaunchPlan, StudyDefinition } from './studies/study.js';

export const MAX_RUNS_PER_LAUNCH = 5000;
/** A spec can make millions of runs, so counting stops here. */
const MOST_COUNTED_RUNS = 20_000;

export const stocksOf = (plans: readonly LaunchPlan[]): Stock[] => plans.flatMap(({ stockSets }) => stockSets.flat());

export function countWork(plans: readonly LaunchPlan[]): { runs: number; trainings: number } {
  return {
    runs: sum(plans.map(({ stockSets, jobs }) => stockSets.length * jobs.flat().length)),
    trainings: sum(plans.map(({ stockSets, jobs }) => stockSets.length * jobs.length)),
  };
}

function planAlike(study: StudyDefinition, spec: AnySpec, stocks: readonly Stock[]): LaunchPlan {
  const stockSets = study.stockSets(spec, stocks);
  const jobs: AnySettings[][] = [];
  let runs = 0;
  for (const job of study.jobs(spec)) {
    jobs.push(job);
    runs += stockSets.length * job.length;
    if (runs > MOST_COUNTED_RUNS) break;
  }
  return { stockSets, jobs };
}

/** Refuses what is sure to fail, before anything is queued. */
export async function planLaunch(
  spec: AnySpec,
  stored: { prisma: PrismaClient; stocks: StockService },
): Promise<LaunchPlan[]> {
  const study = studyNamed(spec.study);
  const stocks = await stored.stocks.select(spec);
  const plans = (await study.plans?.(spec, stocks, stored.prisma)) ?? [planAlike(study, spec, stocks)];
  const { runs } = countWork(plans);
  if (runs > MAX_RUNS_PER_LAUNCH) {
    const count = runs > MOST_COUNTED_RUNS ? `over ${MOST_COUNTED_RUNS}` : runs;
    throw new Refusal('TOO_LARGE', `This spec makes ${count} runs; one launch may have ${MAX_RUNS_PER_LAUNCH}.`);
  }
  for (const plan of plans) study.check(plan);
  return plans;
}
