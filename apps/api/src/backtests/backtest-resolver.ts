import { Arg, Args, Ctx, FieldResolver, ID, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '../server/context.js';
import { OptionalPageArgs, slicePage, toOptionalPage } from '../server/paging.js';
import { Backtest, BacktestDay, TradingResult } from './backtest-types.js';
import { BACKTEST_WAIT_MS } from './limits.js';
import { BacktestInput } from './settings-types.js';

@Resolver(() => TradingResult)
export class BacktestResolver {
  @Query(() => Backtest, {
    nullable: true,
    description:
      "Trades a run's test predictions. The first time, they are made again from its weights: null means that they " +
      `were not ready within ${BACKTEST_WAIT_MS / 1000} s, so ask again.`,
  })
  backtest(
    @Arg('runId', () => ID, { description: 'A finished price run: trained, applied or external.' }) runId: string,
    @Arg('settings', () => BacktestInput, { nullable: true, description: 'The order size, latency and costs.' })
    settings: BacktestInput | null | undefined,
    @Ctx() { backtests }: Context,
  ): Promise<Backtest | undefined> {
    return backtests.backtest(runId, settings ?? {});
  }

  @FieldResolver(() => [BacktestDay], { description: 'Each test day that has samples, in order.' })
  days(@Root() { days }: TradingResult, @Args(() => OptionalPageArgs) page: OptionalPageArgs): BacktestDay[] {
    return slicePage(days, toOptionalPage(page));
  }
}
