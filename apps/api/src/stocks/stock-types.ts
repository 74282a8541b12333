import { ArgsType, Field, Float, ID, Int, ObjectType, registerEnumType } from 'type-graphql';
import { TickSource } from '../generated/enums.js';
import { PageArgs } from '../server/shared-types.js';
import { TickEvent } from './tick-event.js';

registerEnumType(TickSource, {
  name: 'TickSource',
  description: "Whether a tick size was given, inferred from the prices, or follows the market's table.",
});

export const Feed = { events: 'events', snapshots: 'snapshots' } as const;
export type Feed = keyof typeof Feed;

registerEnumType(Feed, {
  name: 'Feed',
  description: 'Whether every day of books has the order event behind each tick, or some have snapshots alone.',
});

@ObjectType({ description: 'A stock and the books stored for it.' })
export class Stock {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  symbol!: string;

  @Field(() => String, { nullable: true })
  sector!: string | null;

  @Field(() => String, { description: "The time zone whose dates are the stock's days." })
  zone!: string;

  @Field(() => Float, { description: 'The tick size. Under a table, the one at the latest price.' })
  tick!: number;

  @Field(() => TickSource)
  tickSource!: TickSource;

  @Field(() => Boolean)
  simulated!: boolean;

  @Field(() => Int, { description: 'Days with books.' })
  days!: number;

  @Field(() => String, { description: 'YYYY-MM-DD.' })
  firstDay!: string;

  @Field(() => String, { description: 'YYYY-MM-DD.' })
  lastDay!: string;

  @Field(() => Float, { description: 'Stored snapshots. A whole number, which may not fit an Int.' })
  ticks!: number;

  @Field(() => Float, { description: 'Snapshots that studies skip: one-sided, locked, crossed or out of hours.' })
  unusableTicks!: number;

  @Field(() => Int, { description: 'The depth that every day has, on each side.' })
  levels!: number;

  @Field(() => Float, { description: 'Stored order events. A whole number.' })
  events!: number;

  @Field(() => Feed)
  feed!: Feed;

  @Field(() => Int, { description: "Days whose books came with labels, as FI-2010's do." })
  labelledDays!: number;

  @Field(() => Int, { description: 'Distinct brokers in its queues.' })
  brokers!: number;

  @Field(() => Float, { description: 'Stored broker queues, each of one side. A whole number.' })
  queues!: number;

  @Field(() => Int, { description: 'Days with queues.' })
  queueDays!: number;

  @Field(() => [Int], {
    nullable: true,
    description: 'The brokers that know its value. Null unless it was simulated here.',
  })
  informedBrokers!: number[] | null;
}

@ObjectType({ description: 'A sector that stored stocks are in.' })
export class Sector {
  @Field(() => String)
  name!: string;

  @Field(() => Int, { description: 'How many stocks it has.' })
  stocks!: number;
}

@ObjectType({ description: "One day of a stock's books." })
export class TradingDay {
  @Field(() => String, { description: "YYYY-MM-DD on the stock's own clock." })
  date!: string;

  @Field(() => Int)
  ticks!: number;

  @Field(() => Int)
  unusableTicks!: number;

  @Field(() => Int)
  levels!: number;

  @Field(() => Int, { description: 'Broker queues on that day.' })
  queues!: number;

  @Field(() => Int, { description: 'Order events on that day.' })
  events!: number;
}

@ObjectType({ description: 'A price and the size offered at it, as exact decimals.' })
export class BookLevel {
  @Field(() => Int, { description: 'The best level is 1.' })
  level!: number;

  @Field(() => String)
  price!: string;

  @Field(() => String)
  size!: string;
}

@ObjectType({ description: 'The book at one tick. Empty levels are left out.' })
export class Snapshot {
  @Field(() => String, { description: 'ISO 8601 in UTC, to the nanosecond.' })
  time!: string;

  @Field(() => Boolean, { description: 'Whether studies use this tick.' })
  usable!: boolean;

  @Field(() => [BookLevel])
  bids!: BookLevel[];

  @Field(() => [BookLevel])
  asks!: BookLevel[];

  @Field(() => TickEvent, { nullable: true, description: 'Null on a day of snapshots alone.' })
  event?: TickEvent;
}

@ArgsType()
export class TickRangeArgs extends PageArgs {
  @Field(() => String, { description: "The stock's symbol." })
  stock!: string;

  @Field(() => String, {
    nullable: true,
    description: "The earliest time, in ISO 8601. A date, or a time with no offset, is on the stock's own clock.",
  })
  from?: string;
}

@ArgsType()
export class DayRangeArgs {
  @Field(() => String, { nullable: true, description: "The first day, as YYYY-MM-DD on the stock's own clock." })
  from?: string;

  @Field(() => String, { nullable: true, description: 'The last day, as YYYY-MM-DD. It is included.' })
  to?: string;
}
