import { priceRunSettings, type PriceRunSettings, type PriceSpec } from '@lobscope/ml/price/settings';
import { Refusal } from '../errors.js';
import type { StockService } from '../stocks/stock-service.js';
import type { Stock } from '../stocks/stock-types.js';

const MAX_RUNS_PER_LAUNCH = 5000;

/** Each stock gets a run of each variant. */
export interface LaunchPlan {
  readonly stocks: readonly Stock[];
  readonly variants: readonly PriceRunSettings[];
  readonly runs: number;
}

/** Refuses what is sure to fail, before anything is queued. */
export async function planLaunch(spec: PriceSpec, stored: StockService): Promise<LaunchPlan> {
  const named = [
    ...(await stored.require(spec.stocks ?? [])),
    ...(spec.sectors ? await stored.inSectors(spec.sectors) : []),
  ];
  const stocks = [...new Map(named.map((stock) => [stock.id, stock])).values()];
  const variants = priceRunSettings(spec);
  const runs = stocks.length * variants.length;
  if (runs > MAX_RUNS_PER_LAUNCH) {
    throw new Refusal('TOO_LARGE', `This spec makes ${runs} runs; one launch may have ${MAX_RUNS_PER_LAUNCH}.`);
  }
  const withoutQueues = stocks
    .filter((stock) => variants[0].needsQueues && stock.queues === 0)
    .map(({ symbol }) => symbol);
  if (withoutQueues.length > 0) {
    throw new Refusal(
      'BAD_USER_INPUT',
      `The broker models need broker queues, and none are stored for ${withoutQueues.join(', ')}. ` +
        'Import them with --queues, or leave those stocks or models out.',
    );
  }
  return { stocks, variants, runs };
}
