import type { BackendRequest } from '@lobscope/ml/engine/backend-names';
import { applyModel, predictAgain } from '@lobscope/ml/price/apply';
import { rankBrokers, type RankInput } from '@lobscope/ml/price/attribution/rank';
import { tallyRun } from '@lobscope/ml/price/attribution/tally-run';
import { runPriceStudy } from '@lobscope/ml/price/run';
import { runSpoofingStudy } from '@lobscope/ml/spoofing/run';
import { calibrate } from '@lobscope/ml/spoofing/scan/calibrate';
import { scanDay } from '@lobscope/ml/spoofing/scan/scan-day';
import type { RunHooks } from '@lobscope/ml/study/run-hooks';
import type { StockData } from '@lobscope/ml/study/stock-data';
import { warmUp } from '@lobscope/ml/study/warm-up';

type Work<Input, Output> = (
  stocks: readonly StockData[],
  input: Input,
  backend: BackendRequest,
  hooks: RunHooks,
) => Promise<Output>;

function onOneStock<Input, Output>(
  work: (stock: StockData, input: Input, backend: BackendRequest, hooks: RunHooks) => Promise<Output>,
): Work<Input, Output> {
  return ([stock], ...rest) => work(stock, ...rest);
}

/** What a training thread can do. This loads TensorFlow, so the server imports only its types. */
export const TASKS = {
  price: onOneStock(runPriceStudy),
  applyModel: onOneStock(applyModel),
  predictAgain: onOneStock(predictAgain),
  tallyRun: onOneStock(tallyRun),
  rankBrokers: (_stocks: readonly StockData[], input: RankInput) => Promise.resolve(rankBrokers(input)),
  spoofing: runSpoofingStudy,
  calibrate: onOneStock(calibrate),
  scanDay: onOneStock(scanDay),
  warmUp: (_stocks: readonly StockData[], _input: null, backend: BackendRequest) => warmUp(backend),
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[1];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
