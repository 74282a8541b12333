import { list } from '@lobscope/ml/comparison/wording';
import { titleOf } from '@lobscope/ml/comparison/contrasts';
import { BACKENDS } from '@lobscope/ml/engine/backend-names';
import { stockFields } from '@lobscope/ml/study/shared-fields';
import { z } from 'zod';
import { found, Refusal } from '../errors.js';
import { pinStocks } from '../experiments/pin-stocks.js';
import { priceStudy } from '../experiments/studies/price.js';
import type { Experiment, Prisma, PrismaClient } from '../generated/client.js';
import type { RunQueue } from '../jobs/run-queue.js';
import { shortTextSchema } from '../one-line-text.js';
import { stocksOf } from '../runs/run-stocks.js';
import { WITH_STUDY_AND_STOCKS } from '../runs/run-view.js';
import { dayRangeSchema } from '../stocks/day-range.js';
import type { StockService } from '../stocks/stock-service.js';
import { planStock, type Source, type StockPlan } from './application-plan.js';
import { requirePriceStudy, settingsOf } from './launched-samples.js';

export const applySchema = dayRangeSchema.safeExtend({
  runId: z.string(),
  ...stockFields,
  name: shortTextSchema,
  backend: z.enum(['auto', ...BACKENDS]).default('auto'),
});

async function findSource(prisma: PrismaClient, runId: string): Promise<Source> {
  const run = found(
    await prisma.run.findUnique({
      where: { id: runId, experiment: { deletedAt: null } },
      include: WITH_STUDY_AND_STOCKS,
    }),
    'run',
    runId,
  );
  requirePriceStudy(run.experiment, 'has models to apply');
  const settings = settingsOf(run);
  const refusal =
    (run.externalName !== null && 'This run scores uploaded predictions, so it has no model to apply.') ||
    (settings.application && `This run applies the run ${settings.application.runId}. Apply that one.`) ||
    (run.status !== 'finished' && `Only a finished run can be applied, and this one is ${run.status}.`);
  if (refusal) throw new Refusal('CONFLICT', refusal);
  const [{ symbol, simulated }] = stocksOf(run);
  return {
    runId,
    symbol,
    simulated,
    version: run.version,
    settings,
    result: run.result as unknown as Source['result'],
  };
}

/** Queues an experiment with a run for each stock. Refuses with every stock's reason, before anything is queued. */
export async function applyRun(
  { prisma, stocks: stored, queue }: { prisma: PrismaClient; stocks: StockService; queue: RunQueue },
  { runId, stocks: symbols, sectors, from, to, name, backend }: z.output<typeof applySchema>,
  authorId: string,
): Promise<Experiment> {
  const source = await findSource(prisma, runId);
  const stocks = await stored.select(symbols || sectors ? { stocks: symbols, sectors } : { stocks: [source.symbol] });
  const outcomes = await Promise.all(
    stocks.map(async (stock) => planStock(source, { stock, days: await stored.daysOf(stock.id) }, { from, to })),
  );
  const reasons = outcomes.filter((outcome) => typeof outcome === 'string');
  if (reasons.length > 0) throw new Refusal('BAD_USER_INPUT', reasons.join('\n'));
  const plans = outcomes as StockPlan[];

  const { model, horizon, label } = source.settings;
  const applied = stocks.map(({ symbol }) => symbol);
  const experiment = await prisma.$transaction(async (transaction) => {
    const created = await transaction.experiment.create({
      data: {
        name: name ?? `${titleOf(model)} of ${source.symbol} applied to ${list(applied, 3)}, k = ${horizon}`,
        authorId,
        study: priceStudy.about.name,
        spec: { appliedRun: runId, stocks: applied, from, to, label },
      },
    });
    const runs = [];
    for (const [position, { settings, dates }] of plans.entries()) {
      const stockId = stocks[position].id;
      await pinStocks(transaction, created.id, [stockId], priceStudy.streams(settings), dates);
      const data = {
        experimentId: created.id,
        position,
        job: position,
        requestedBackend: backend,
        settings: settings as unknown as Prisma.InputJsonObject,
        stocks: { create: { stockId } },
      };
      runs.push(await transaction.run.create({ data, select: { id: true, position: true } }));
    }
    await queue.add('runs', runs, transaction);
    return created;
  });
  queue.wake();
  return experiment;
}
