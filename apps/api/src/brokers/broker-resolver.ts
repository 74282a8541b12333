import { Arg, Args, Ctx, Query, Resolver } from 'type-graphql';
import type { Context } from '../server/context.js';
import { PageArgs, toPage } from '../server/paging.js';
import { TickRangeArgs } from '../stocks/stock-types.js';
import { Broker, BrokerFilter, BrokerQueue, QueuePair } from './broker-types.js';

@Resolver()
export class BrokerResolver {
  @Query(() => [Broker], { description: 'The brokers that imported lists name, by number.' })
  brokers(
    @Args(() => BrokerFilter) filter: BrokerFilter,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { brokers }: Context,
  ): Promise<Broker[]> {
    return brokers.list(filter, toPage(page));
  }

  @Query(() => [BrokerQueue], { description: "A stock's broker queues, in time order." })
  brokerQueues(@Args(() => TickRangeArgs) range: TickRangeArgs, @Ctx() { brokers }: Context): Promise<BrokerQueue[]> {
    return brokers.queues(range.stock, { from: range.from, ...toPage(range) });
  }

  @Query(() => QueuePair, { description: "Each side's latest queue of that day that is stamped at or before a time." })
  queuesAt(
    @Arg('stock', () => String, { description: "The stock's symbol." }) stock: string,
    @Arg('time', () => String, { description: "ISO 8601. With no offset, it is on the stock's own clock." })
    time: string,
    @Ctx() { brokers }: Context,
  ): Promise<QueuePair> {
    return brokers.queuesAt(stock, time);
  }
}
