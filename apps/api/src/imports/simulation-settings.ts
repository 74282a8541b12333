import { DEFAULT_MARKET } from '@lobscope/market/simulation/market';
import { formatCount } from '@lobscope/market/wording';
import { z } from 'zod';

const MAX_TOTAL_TICKS = 100_000_000;

export const marketSchema = z
  .object({
    stocks: z.int().min(1).max(100).default(DEFAULT_MARKET.stocks),
    days: z.int().min(1).max(500).default(DEFAULT_MARKET.days),
    ticksPerDay: z.int().min(1).max(2_000_000).default(DEFAULT_MARKET.ticksPerDay),
    informed: z.number().min(0).max(0.5).default(DEFAULT_MARKET.informed),
    exchangeable: z.boolean().default(DEFAULT_MARKET.exchangeable),
    seed: z.int32().min(0).default(DEFAULT_MARKET.seed),
  })
  .refine(
    ({ stocks, days, ticksPerDay }) => stocks * days * ticksPerDay <= MAX_TOTAL_TICKS,
    `A market may have at most ${formatCount(MAX_TOTAL_TICKS)} ticks: stocks × days × ticks a day.`,
  );
