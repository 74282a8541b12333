import { canonicalSymbol } from '@lobscope/market/markets/registry';
import { ArgsType, Field } from 'type-graphql';
import { z } from 'zod';
import { beingAnyOf, holding } from '../database/text-search.js';
import { parseInput } from '../errors.js';
import type { Prisma, PrismaClient } from '../generated/client.js';
import { shortTextSchema } from '../one-line-text.js';
import { MAX_PAGE_SIZE } from '../server/paging.js';

@ArgsType()
export class StockFilter {
  @Field(() => String, {
    nullable: true,
    description: 'Only stocks with this text in their symbol or sector, in any letter case.',
  })
  search?: string;

  @Field(() => [String], {
    nullable: true,
    description: `Only these stocks, in any spelling: at most ${MAX_PAGE_SIZE}. An unknown one is left out.`,
  })
  symbols?: string[];

  @Field(() => [String], { nullable: true, description: 'Only the stocks of these sectors, named in any letter case.' })
  sectors?: string[];

  @Field(() => Boolean, { nullable: true, description: 'Only simulated stocks, or only the others.' })
  simulated?: boolean;
}

const listsSchema = z.object({
  symbols: z.array(z.string()).max(MAX_PAGE_SIZE).optional(),
  sectors: z
    .array(shortTextSchema.pipe(z.string("Give a sector's name.")))
    .max(MAX_PAGE_SIZE)
    .optional(),
});

export async function stockCondition(prisma: PrismaClient, filter: StockFilter): Promise<Prisma.StockWhereInput> {
  const { symbols, sectors } = parseInput(listsSchema, filter);
  const symbol = await holding(prisma, 'Stock.symbol', filter.search);
  const sector = await holding(prisma, 'Stock.sector', filter.search);
  return {
    OR: symbol && [{ symbol }, { sector }],
    symbol: symbols && { in: symbols.map(canonicalSymbol) },
    sector: sectors && (await beingAnyOf(prisma, 'Stock.sector', sectors)),
    simulated: filter.simulated ?? undefined,
  };
}
