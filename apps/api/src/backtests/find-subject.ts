import { formatCount } from '@lobscope/market/wording';
import type { Subject } from '@lobscope/ml/backtest/answer';
import type { TestResult } from '@lobscope/ml/price/types';
import { found, Refusal } from '../errors.js';
import type { PrismaClient } from '../generated/client.js';
import { settingsOf } from '../predictions/launched-samples.js';
import { stocksOf } from '../runs/run-stocks.js';
import { WITH_STUDY_AND_STOCKS } from '../runs/run-view.js';
import { openLaunchedStock } from '../stocks/stored-stock.js';
import { MAX_BACKTEST_SAMPLES } from './limits.js';

/** It is asked for each request, since a kept tape outlives its run's deletion and its days' replacement. */
export async function findSubject(prisma: PrismaClient, runId: string): Promise<Subject> {
  const where = { id: runId, experiment: { deletedAt: null } };
  const run = found(await prisma.run.findUnique({ where, include: WITH_STUDY_AND_STOCKS }), 'run', runId);
  if (run.experiment.study !== 'price') {
    throw new Refusal('BAD_USER_INPUT', 'Only a run of the price study has predictions to trade on.');
  }
  if (run.status !== 'finished') {
    throw new Refusal('CONFLICT', `Only a finished run can be backtested, and this one is ${run.status}.`);
  }
  const { parts, stopReason } = run.result as unknown as TestResult;
  const samples = parts.test.samples + (parts.validation?.samples ?? 0);
  if (samples > MAX_BACKTEST_SAMPLES) {
    throw new Refusal(
      'TOO_LARGE',
      `This run has ${formatCount(samples)} validation and test samples, and a backtest takes at most ` +
        `${formatCount(MAX_BACKTEST_SAMPLES)}. Apply its model to fewer days, and backtest that run.`,
    );
  }
  const [{ id: stockId, symbol, simulated }] = stocksOf(run);
  await openLaunchedStock(prisma, { experimentId: run.experimentId, stockId }, []);
  const { model, application } = settingsOf(run);
  return {
    stock: symbol,
    model,
    simulated,
    isApplied: application !== undefined,
    trainedOnSimulated: application?.simulated ?? false,
    cutShort: application?.cutShort ?? stopReason === 'max-seconds',
  };
}
