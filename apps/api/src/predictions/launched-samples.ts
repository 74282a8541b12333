import { canonicalSymbol } from '@lobscope/market/markets/registry';
import type { SampleSettings } from '@lobscope/ml/price/data/selection';
import { found, Refusal } from '../errors.js';
import { priceStudy } from '../experiments/studies/price.js';
import type { Prisma, PrismaClient } from '../generated/client.js';
import { stocksOf, WITH_STOCKS } from '../runs/run-stocks.js';
import { openLaunchedStock, type StoredStock } from '../stocks/stored-stock.js';
import type { Sampler } from './sampler.js';

export interface SampleChoice {
  readonly experiment: string;
  readonly stock?: string;
  readonly horizon?: number;
}

/** A stock as an experiment's runs read it. */
export interface LaunchedStock {
  readonly id: string;
  readonly stored: StoredStock;
  /** For each horizon, those of a run that reads the most levels. All the runs of a stock and horizon have the same samples. */
  readonly horizons: readonly SampleSettings[];
}

export const settingsOf = ({ settings }: { settings: Prisma.JsonValue }): SampleSettings =>
  settings as unknown as SampleSettings;

export function requirePriceStudy({ study }: { study: string }, needs: string): void {
  if (study === priceStudy.about.name) return;
  throw new Refusal('BAD_USER_INPUT', `Only the price study ${needs}. A spoofing detector is applied by a scan.`);
}

/** A run that has not finished has no fingerprint yet. */
export function requireSameData(stored: StoredStock, runs: readonly { dataFingerprint: string | null }[]): void {
  if (runs.every(({ dataFingerprint }) => !dataFingerprint || dataFingerprint === stored.fingerprint)) return;
  throw new Refusal('CONFLICT', `The stored data of ${stored.symbol} is not what its runs read. Launch them again.`);
}

/** Refuses at once where any of the days have been replaced or deleted since. */
export async function openLaunchedSamples(prisma: PrismaClient, choice: SampleChoice): Promise<LaunchedStock[]> {
  const { experiment: experimentId, stock, horizon } = choice;
  const experiment = await prisma.experiment.findUnique({ where: { id: experimentId, deletedAt: null } });
  requirePriceStudy(found(experiment, 'experiment', experimentId), 'has samples and predictions');
  const rows = await prisma.run.findMany({
    where: { experimentId, externalName: null },
    orderBy: { position: 'asc' },
    select: { settings: true, dataFingerprint: true, ...WITH_STOCKS },
  });
  const runs = rows.map((row) => ({ ...row, stock: stocksOf(row)[0], settings: settingsOf(row) }));
  const symbol = stock && canonicalSymbol(stock).toUpperCase();
  const ofStock = runs.filter((run) => !symbol || run.stock.symbol.toUpperCase() === symbol);
  const chosen = ofStock.filter(({ settings }) => settings.horizon === (horizon ?? settings.horizon));
  if (chosen.length === 0) {
    const [kind, values] =
      ofStock.length === 0
        ? [`stock ${stock}`, runs.map((run) => run.stock.symbol)]
        : [`horizon ${horizon}`, runs.map((run) => String(run.settings.horizon))];
    throw new Refusal('NOT_FOUND', `This experiment has no ${kind}. It has ${[...new Set(values)].join(', ')}.`);
  }

  const launched: LaunchedStock[] = [];
  for (const [stockId, some] of Map.groupBy(chosen, (run) => run.stock.id)) {
    const stored = await openLaunchedStock(prisma, { experimentId, stockId }, priceStudy.streams(some[0].settings));
    requireSameData(stored, some);
    const deepestFirst = some.toSorted((a, b) => b.settings.levels - a.settings.levels);
    const byHorizon = Map.groupBy(deepestFirst, ({ settings }) => settings.horizon);
    launched.push({ id: stockId, stored, horizons: [...byHorizon.values()].map(([{ settings }]) => settings) });
  }
  return launched;
}

/** Yields while the sampler holds each stock's samples at each horizon. It passes over those that have none. */
export async function* selectEach(
  sampler: Sampler,
  stocks: readonly LaunchedStock[],
  slots = 0,
): AsyncGenerator<{ stock: LaunchedStock; settings: SampleSettings }, void> {
  const reasons = new Set<string>();
  let hasSamples = false;
  for (const stock of stocks) {
    await sampler.load(stock.stored);
    for (const settings of stock.horizons) {
      const reason = await sampler.step('select', { settings, slots });
      hasSamples ||= !reason;
      if (reason) reasons.add(reason);
      else yield { stock, settings };
    }
  }
  if (!hasSamples) throw new Refusal('BAD_USER_INPUT', [...reasons].join('\n'));
}
