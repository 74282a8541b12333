import { ArgsType, Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { TickSource } from '../generated/enums.js';
import { registerEnum } from '../server/described.js';
import { PageArgs } from '../server/paging.js';
import { TickEvent } from './tick-event.js';

registerEnum(TickSource, 'TickSource', "Where a stock's tick size comes from.", {
  given: 'An import stated it.',
  inferred: 'It was worked out from the prices.',
  table: "It follows the market's table, by date and price.",
});

export const Feed = { events: 'events', snapshots: 'snapshots' } as const;
export type Feed = keyof typeof Feed;

registerEnum(Feed, 'Feed', "What is stored of a stock's order flow.", {
  events: 'Every day of books has the order event behind each tick.',
  snapshots: 'Some days, or all, have books alone.',
});

@ObjectType({ description: 'A stock and the books stored for it.' })
export class Stock {
  @Field(() => ID, {
    description: 'It stays the same when days are added or replaced. Arguments take the symbol instead.',
  })
  id!: string;

  @Field(() => String, { description: 'Its code in one standard spelling, like 00700.HK.' })
  symbol!: string;

  @Field(() => String, { nullable: true, description: 'The group that comparisons put it in. Null where it has none.' })
  sector!: string | null;

  @Field(() => String, { description: "The time zone whose dates are the stock's days." })
  zone!: string;

  @Field(() => Float, {
    description: 'The tick size, in the currency of its prices. Under a table, the one at the latest price.',
  })
  tick!: number;

  @Field(() => TickSource, { description: 'Where the tick size comes from.' })
  tickSource!: TickSource;

  @Field(() => Boolean, { description: 'Whether its data was made by the simulator.' })
  simulated!: boolean;

  @Field(() => Int, { description: 'How many days have books.' })
  days!: number;

  @Field(() => String, { description: 'Its earliest day of books, as YYYY-MM-DD.' })
  firstDay!: string;

  @Field(() => String, { description: 'Its latest day of books, as YYYY-MM-DD.' })
  lastDay!: string;

  @Field(() => Float, { description: 'Stored snapshots. A whole number, which may not fit an Int.' })
  ticks!: number;

  @Field(() => Float, { description: 'Snapshots that studies skip: one-sided, locked, crossed or out of hours.' })
  unusableTicks!: number;

  @Field(() => Int, { description: 'The depth that every day has, in price levels a side.' })
  levels!: number;

  @Field(() => Float, { description: 'Stored order events. A whole number.' })
  events!: number;

  @Field(() => Feed, { description: 'Whether it has order events, or snapshots alone.' })
  feed!: Feed;

  @Field(() => Int, { description: "Days whose books came with labels, as FI-2010's do." })
  labelledDays!: number;

  @Field(() => Int, { description: 'Distinct brokers in its queues.' })
  brokers!: number;

  @Field(() => Float, { description: 'Stored broker queues, each of one side. A whole number.' })
  queues!: number;

  @Field(() => Int, { description: 'How many days have broker queues.' })
  queueDays!: number;

  @Field(() => [Int], {
    nullable: true,
    description: 'The brokers that know its value. Null unless it was simulated here.',
  })
  informedBrokers!: number[] | null;
}

@ObjectType({ description: 'A sector that stored stocks are in.' })
export class Sector {
  @Field(() => String, { description: 'As it was imported or set.' })
  name!: string;

  @Field(() => Int, { description: 'How many stocks it has.' })
  stocks!: number;
}

@ObjectType({ description: "One day of a stock's books." })
export class TradingDay {
  @Field(() => String, { description: "YYYY-MM-DD on the stock's own clock." })
  date!: string;

  @Field(() => Int, { description: 'Snapshots of the book on that day.' })
  ticks!: number;

  @Field(() => Int, { description: 'Those of its snapshots that studies skip.' })
  unusableTicks!: number;

  @Field(() => Int, { description: 'The depth of its books, in price levels a side.' })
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

  @Field(() => String, { description: "An exact decimal, in the stock's currency." })
  price!: string;

  @Field(() => String, {
    description: 'The quantity at that price, as an exact decimal in the units of the imported file.',
  })
  size!: string;
}

@ObjectType({ description: 'The book at one tick. Empty levels are left out.' })
export class Snapshot {
  @Field(() => String, { description: 'ISO 8601 in UTC, to the nanosecond.' })
  time!: string;

  @Field(() => Boolean, { description: 'Whether studies use this tick.' })
  usable!: boolean;

  @Field(() => [BookLevel], { description: 'The offers to buy, the highest first.' })
  bids!: BookLevel[];

  @Field(() => [BookLevel], { description: 'The offers to sell, the lowest first.' })
  asks!: BookLevel[];

  @Field(() => TickEvent, {
    nullable: true,
    description: 'The order event that led to it. Null on a day of snapshots alone.',
  })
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
