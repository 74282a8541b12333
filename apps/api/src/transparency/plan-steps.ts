import type { PriceRunSettings, PriceSpec } from '@lobscope/ml/price/settings';
import { describeLack, stepRunSettings } from '@lobscope/ml/price/transparency/step-settings';
import { findGrouping } from '../brokers/groupings.js';
import { Refusal } from '../errors.js';
import type { LaunchPlan } from '../experiments/studies/study.js';
import type { PrismaClient } from '../generated/client.js';
import type { Stock } from '../stocks/stock-types.js';

type StepPlan = LaunchPlan<PriceRunSettings>;

/** A plan for each set of stocks that can have the same steps. */
export async function planSteps(spec: PriceSpec, stocks: readonly Stock[], prisma: PrismaClient): Promise<StepPlan[]> {
  const grouping = spec.brokerGrouping ? await findGrouping(prisma, spec.brokerGrouping).catch(atField) : undefined;
  const alike = Map.groupBy(stocks, ({ levels, queues }) => `${Math.min(levels, spec.levels)} ${queues > 0}`);
  return [...alike.values()].map((some) => ({
    stockSets: some.map((stock) => [stock]),
    jobs: stepRunSettings(spec, { levels: some[0].levels, hasQueues: some[0].queues > 0 }, grouping).map((run) => [
      run,
    ]),
  }));
}

/** The launch form shows a refusal at the field that it starts with. */
function atField(error: unknown): never {
  throw error instanceof Refusal ? new Refusal('NOT_FOUND', `brokerGrouping: ${error.message}`) : error;
}

export function describeLacks(spec: PriceSpec, plans: readonly StepPlan[]): string[] {
  return plans.flatMap(({ stockSets, jobs }) => {
    const symbols = stockSets.map(([{ symbol }]) => symbol);
    const models = jobs.map(([{ model }]) => model);
    return describeLack(symbols, models, spec) ?? [];
  });
}
