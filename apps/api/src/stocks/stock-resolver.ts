import { Arg, Args, Ctx, FieldResolver, ID, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import { z } from 'zod';
import { parseInput } from '../errors.js';
import { shortTextSchema } from '../one-line-text.js';
import type { Context } from '../server/context.js';
import { OptionalPageArgs, PageArgs, toOptionalPage, toPage } from '../server/paging.js';
import { dayRangeSchema } from './day-range.js';
import { StockFilter } from './stock-filter.js';
import { DayRangeArgs, Sector, Snapshot, Stock, TickRangeArgs, TradingDay } from './stock-types.js';

@Resolver(() => Stock)
export class StockResolver {
  @Query(() => [Stock], { description: 'The stored stocks, by symbol.' })
  stocks(
    @Args(() => StockFilter) filter: StockFilter,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { stocks }: Context,
  ): Promise<Stock[]> {
    return stocks.list(filter, toPage(page));
  }

  @Query(() => Int, { description: 'How many stocks `stocks` has on all of its pages.' })
  stockCount(@Args(() => StockFilter) filter: StockFilter, @Ctx() { stocks }: Context): Promise<number> {
    return stocks.count(filter);
  }

  @Query(() => Stock, { nullable: true, description: 'One stock. Null if no books are stored for it.' })
  stock(
    @Arg('symbol', () => String, { description: 'Its symbol in any spelling, like 700.hk for 00700.HK.' })
    symbol: string,
    @Ctx() { stocks }: Context,
  ): Promise<Stock | undefined> {
    return stocks.find(symbol);
  }

  @Query(() => [Snapshot], { description: "A stock's books, in time order." })
  snapshots(@Args(() => TickRangeArgs) range: TickRangeArgs, @Ctx() { stocks }: Context): Promise<Snapshot[]> {
    return stocks.snapshots(range.stock, { from: range.from, ...toPage(range) });
  }

  @Query(() => [Sector], { description: 'The sectors of the stored stocks, by name.' })
  sectors(
    @Arg('search', () => String, {
      nullable: true,
      description: 'Only those with this text in their name, in any letter case.',
    })
    search: string | undefined,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { stocks }: Context,
  ): Promise<Sector[]> {
    return stocks.sectors(search, toPage(page));
  }

  @Mutation(() => Stock, { description: "Sets a stock's sector, or clears it. Comparisons regroup at once." })
  setSector(
    @Arg('symbol', () => String, { description: "The stock's symbol." }) symbol: string,
    @Arg('sector', () => String, {
      nullable: true,
      description: "The sector's name, of at most 200 characters. Null or blank clears it.",
    })
    sector: string | undefined,
    @Ctx() { stocks }: Context,
  ): Promise<Stock> {
    return stocks.setSector(symbol, parseInput(z.object({ sector: shortTextSchema }), { sector }).sector ?? null);
  }

  @FieldResolver(() => [ID], { description: 'The people who imported its days.' })
  async importerIds(@Root() stock: Stock, @Ctx() { stocks }: Context): Promise<string[]> {
    return (await stocks.importersOf(stock.id)).map(({ authorId }) => authorId);
  }

  @FieldResolver(() => [TradingDay], { description: 'Its days with books, in date order.' })
  tradingDays(
    @Root() stock: Stock,
    @Args(() => DayRangeArgs) range: DayRangeArgs,
    @Args(() => OptionalPageArgs) page: OptionalPageArgs,
    @Ctx() { stocks }: Context,
  ): Promise<TradingDay[]> {
    return stocks.daysOf(stock.id, { ...parseInput(dayRangeSchema, range), ...toOptionalPage(page) });
  }
}
