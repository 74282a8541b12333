import { canonicalSymbol } from '@lobscope/market/markets/registry';
import { list } from '@lobscope/ml/comparison/wording';
import { BACKENDS } from '@lobscope/ml/engine/backend-names';
import { readsIdentities } from '@lobscope/ml/price/attribution/models';
import type { NamedBrokers } from '@lobscope/ml/price/attribution/types';
import type { Application } from '@lobscope/ml/price/types';
import { stockFields } from '@lobscope/ml/study/shared-fields';
import { z } from 'zod';
import { findGrouping } from '../brokers/groupings.js';
import { found, Refusal } from '../errors.js';
import type { PrismaClient } from '../generated/client.js';
import type { AttributableRuns } from './attribution-types.js';

export const USUAL_FALSE_DISCOVERY_RATE = 0.05;
/** Further blocks would hardly narrow an interval, and each has sums for every broker. */
const MAX_PARTS = 40;
const rateProblem = 'Give a fraction above 0 and up to 0.5, like 0.05.';

export const attributionSchema = z.object({
  experimentId: z.string(),
  model: z.string().trim().optional(),
  horizon: z.int().optional(),
  stocks: stockFields.stocks,
  grouping: z.string().trim().optional(),
  falseDiscoveryRate: z.number().positive(rateProblem).max(0.5, rateProblem).default(USUAL_FALSE_DISCOVERY_RATE),
  backend: z.enum(['auto', ...BACKENDS]).default('auto'),
});

/** It is stored, so a change needs a new version, and a reader for the old ones. */
export interface AttributionPlan {
  readonly version: 1;
  readonly model: string;
  readonly horizon: number;
  readonly runIds: readonly string[];
  readonly stocks: string[];
  readonly parts: number | 'days';
  readonly cutShort: boolean;
  readonly falseDiscoveryRate: number;
  readonly grouping: { readonly name: string; readonly groups: readonly NamedBrokers[] } | null;
  /** The simulator's truth. Null on real stocks. */
  readonly informedBrokers: readonly number[] | null;
}

export const planOf = ({ plan }: { plan: unknown }): AttributionPlan => plan as AttributionPlan;

/** In the order of the launch. */
export async function findAttributable(prisma: PrismaClient, experimentId: string): Promise<AttributableRuns[]> {
  const rows = await prisma.$queryRaw<AttributableRuns[]>`
    SELECT settings->>'model' AS model, (settings->>'horizon')::int AS horizon, count(*)::int AS runs
    FROM "Run" JOIN "Experiment" experiment ON experiment.id = "experimentId"
    WHERE "experimentId" = ${experimentId} AND "deletedAt" IS NULL AND study = 'price'
      AND status = 'finished' AND "externalName" IS NULL
    GROUP BY 1, 2 ORDER BY min(position)`;
  return rows.filter(({ model }) => readsIdentities(model));
}

interface FinishedRun {
  readonly id: string;
  readonly symbol: string;
  readonly slicing: 'days' | 'blocks';
  readonly slices: number;
  readonly cutShort: boolean;
  readonly simulated: boolean;
  /** Null unless its model was trained elsewhere. */
  readonly application: Pick<Application, 'trainedOn' | 'simulated'> | null;
  readonly informedBrokers: number[];
}

function findRuns(
  prisma: PrismaClient,
  experimentId: string,
  { model, horizon }: AttributableRuns,
): Promise<FinishedRun[]> {
  return prisma.$queryRaw`
    SELECT run.id, symbol, result->>'slicing' AS slicing, jsonb_array_length(result->'slices') AS slices,
      coalesce(result->>'stopReason' = 'max-seconds' OR settings #>> '{application,cutShort}' = 'true', false) AS "cutShort",
      simulated, settings->'application' AS application, "informedBrokers"
    FROM "Run" run JOIN "RunStock" ON "runId" = run.id JOIN "Stock" stock ON stock.id = "stockId"
    WHERE "experimentId" = ${experimentId} AND status = 'finished' AND "externalName" IS NULL
      AND settings->>'model' = ${model} AND (settings->>'horizon')::int = ${horizon}
    ORDER BY position`;
}

function onStocks(runs: FinishedRun[], symbols: readonly string[] | undefined): FinishedRun[] {
  if (!symbols) return runs;
  const keyOf = (symbol: string): string => canonicalSymbol(symbol).toUpperCase();
  const [wanted, present] = [new Set(symbols.map(keyOf)), new Set(runs.map(({ symbol }) => keyOf(symbol)))];
  const missing = [...wanted].filter((symbol) => !present.has(symbol));
  if (missing.length === 0) return runs.filter(({ symbol }) => wanted.has(keyOf(symbol)));
  throw new Refusal('NOT_FOUND', `There is no such finished run on ${list(missing)}, only on ${list([...present])}.`);
}

/** Each simulated market deals its own broker numbers. An applied model knows those of the market that trained it. */
export function requireOneMarket(runs: readonly Pick<FinishedRun, 'symbol' | 'simulated' | 'application'>[]): void {
  const marketOf = (symbol: string, simulated: boolean): string => (simulated ? symbol.split('-')[0] : 'real stocks');
  const markets = new Set<string>();
  for (const { symbol, simulated, application } of runs) {
    markets.add(marketOf(symbol, simulated));
    if (application) markets.add(marketOf(application.trainedOn, application.simulated));
  }
  if (markets.size === 1) return;
  throw new Refusal(
    'BAD_USER_INPUT',
    `A broker number is not the same broker in ${list([...markets])}. Choose runs that were trained and tested in one market.`,
  );
}

export async function planAttribution(
  prisma: PrismaClient,
  { experimentId: id, model, horizon, stocks, grouping, falseDiscoveryRate }: z.output<typeof attributionSchema>,
): Promise<AttributionPlan> {
  found(await prisma.experiment.findUnique({ where: { id, deletedAt: null }, select: { id: true } }), 'experiment', id);
  const choices = await findAttributable(prisma, id);
  if (choices.length === 0) {
    const needed = 'a model that reads identities, such as broker-id or fusion';
    throw new Refusal('CONFLICT', `This experiment has no finished run of ${needed}.`);
  }
  const chosen = choices.find(
    (each) =>
      (!model || each.model.toLowerCase() === model.toLowerCase()) && each.horizon === (horizon ?? each.horizon),
  );
  if (!chosen) {
    const offered = choices.map((each) => `${each.model} at k = ${each.horizon}`);
    throw new Refusal('NOT_FOUND', `The finished runs that read identities are those of ${list(offered)}.`);
  }

  const runs = onStocks(await findRuns(prisma, id, chosen), stocks);
  requireOneMarket(runs);
  const saved = grouping ? await findGrouping(prisma, grouping) : null;
  const mostSlices = runs.reduce((most, { slices }) => Math.max(most, slices), 1);
  return {
    version: 1,
    model: chosen.model,
    horizon: chosen.horizon,
    falseDiscoveryRate,
    runIds: runs.map((run) => run.id),
    stocks: [...new Set(runs.map(({ symbol }) => symbol))],
    parts: runs.every(({ slicing }) => slicing === 'days') ? 'days' : Math.min(MAX_PARTS, mostSlices),
    cutShort: runs.some(({ cutShort }) => cutShort),
    grouping: saved && { name: saved.name, groups: saved.groups.map(({ name, brokers }) => ({ name, brokers })) },
    informedBrokers: runs[0].simulated ? runs[0].informedBrokers : null,
  };
}
