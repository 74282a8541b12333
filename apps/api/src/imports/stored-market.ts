import { simulateMarket, type MarketSettings } from '@lobscope/market/simulation/market';
import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../errors.js';
import type { Prisma } from '../generated/client.js';
import { HAS_DAYS } from '../stocks/stock-service.js';
import { clashOfKinds } from './stock-plan.js';

/**
 * Refuses a simulation whose symbols belong to real stocks or, unless it replaces it, to a market with other settings.
 * Gives the ids of that market's stocks which the new one lacks.
 */
export async function checkStoredMarket(
  prisma: Prisma.TransactionClient,
  settings: MarketSettings,
  replace: boolean,
): Promise<string[]> {
  const symbols = simulateMarket(settings).map(({ symbol }) => symbol);
  const real = await prisma.stock.findFirst({
    where: { symbol: { in: symbols }, simulated: false },
    include: { days: { select: { id: true }, take: 1 } },
  });
  if (real) throw clashOfKinds(real, true);
  const sameSymbols = (['seed', 'exchangeable'] as const).map((name) => ({
    simulation: { path: [name], equals: settings[name] },
  }));
  const stored = await prisma.stock.findMany({ where: { AND: sameSymbols, ...HAS_DAYS } });
  const other = stored.find(({ simulation }) => !isDeepStrictEqual(simulation, settings));
  if (other && !replace) {
    const { stocks, days, ticksPerDay, informed } = other.simulation as unknown as MarketSettings;
    throw new Refusal(
      'CONFLICT',
      `The seed ${settings.seed} already has a market with other settings: ${stocks} stocks, ${days} days, ` +
        `${ticksPerDay} ticks a day and ${informed} informed. Use another --seed, or --replace to overwrite it.`,
    );
  }
  return stored.filter(({ symbol }) => !symbols.includes(symbol)).map(({ id }) => id);
}
