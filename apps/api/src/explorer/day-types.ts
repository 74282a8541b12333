import type { Axis } from '@lobscope/market/thinning/grid';
import { ArgsType, Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { registerEnum } from '../server/described.js';
import { Snapshot } from '../stocks/stock-types.js';
import { COLUMNS, DRAWN_LEVELS } from './limits.js';

export const DayAxis = { clock: 'clock', ticks: 'ticks' } as const;

registerEnum(DayAxis, 'DayAxis', 'What a position within a day counts.', {
  clock: "Nanoseconds since midnight on the stock's own clock.",
  ticks: "The day's stored ticks, from 1. It parts ticks that share a time.",
});

@ObjectType({ description: "One day of a stock's books, to be read at any zoom." })
export class BookDay {
  @Field(() => ID, { description: 'It changes when the day is imported again.' })
  id!: string;

  stockId!: string;
  zone!: string;
  importId!: string;
  digest!: string;
  /** Its midnight, since 1970. */
  startNs!: bigint;
  /** The time that it was asked for by, since its midnight. */
  askedNs?: number;

  @Field(() => String, { description: "The stock's symbol." })
  stock!: string;

  @Field(() => String, { description: "YYYY-MM-DD on the stock's own clock." })
  date!: string;

  @Field(() => String, { description: 'Its midnight, from which its times count, as ISO 8601 in UTC.' })
  start!: string;

  @Field(() => Int, { description: 'Stored ticks, usable or not.' })
  ticks!: number;

  @Field(() => Int, { description: 'Its depth, on each side.' })
  levels!: number;

  @Field(() => Float, { description: "Its first tick's time, in nanoseconds since its midnight." })
  firstNs!: number;

  @Field(() => Float, { description: "Its last tick's time, in nanoseconds since its midnight." })
  lastNs!: number;
}

@ObjectType({ description: 'One tick of a day.' })
export class DayTick {
  @Field(() => Int, { description: "Its place among the day's stored ticks, from 1." })
  number!: number;

  @Field(() => Float, { description: "Nanoseconds since the day's midnight." })
  timeNs!: number;

  @Field(() => Snapshot, { description: 'Its book at full depth, and its order event.' })
  snapshot!: Snapshot;
}

@ObjectType({ description: 'A range of a day, cut into equal columns.' })
export class GridFields {
  @Field(() => DayAxis, { description: 'What the positions count.' })
  axis!: Axis;

  @Field(() => Float, { description: 'The start of the range, rounded down to a multiple of the width.' })
  from!: number;

  @Field(() => Float, { description: 'The end of the range, rounded up to a multiple of the width.' })
  to!: number;

  @Field(() => Float, { description: 'The width of a column, which is a power of two.' })
  width!: number;

  @Field(() => [Float], { description: 'The position at which each column begins.' })
  starts!: number[];
}

const LEVELS = `best first, to ${DRAWN_LEVELS} levels`;

@ObjectType({
  description:
    'A range of a day in equal columns, with an item in every list for each column that has ticks. The first item is ' +
    'the single tick before the range, where there is one.',
})
export class BookColumns extends GridFields {
  @Field(() => [Float], {
    description:
      "Where each column's book stops standing: at the next one, or at its own end before a gap of over 30 minutes.",
  })
  ends!: number[];

  @Field(() => [Int], { description: "The number of each column's first tick." })
  firstTicks!: number[];

  @Field(() => [Int], { description: "The number of each column's last tick." })
  lastTicks!: number[];

  @Field(() => [Float], { description: "Each first tick's time, in nanoseconds since midnight." })
  firstNs!: number[];

  @Field(() => [Float], { description: "Each last tick's time, in nanoseconds since midnight." })
  lastNs!: number[];

  @Field(() => [Int], { description: "How many of each column's ticks studies skip." })
  unusableTicks!: number[];

  @Field(() => [Float], { nullable: 'items', description: 'The lowest mid-price of all the usable ticks of each.' })
  lows!: (number | null)[];

  @Field(() => [Float], { nullable: 'items', description: 'The highest mid-price of all the usable ticks of each.' })
  highs!: (number | null)[];

  @Field(() => [Float], { nullable: 'items', description: "Each last tick's mid-price. Null where it is unusable." })
  mids!: (number | null)[];

  @Field(() => [[Float]], { description: `Each last tick's bid prices, ${LEVELS}.` })
  bidPrices!: number[][];

  @Field(() => [[Float]], { description: 'The sizes at those bid prices.' })
  bidSizes!: number[][];

  @Field(() => [[Float]], { description: `Each last tick's ask prices, ${LEVELS}.` })
  askPrices!: number[][];

  @Field(() => [[Float]], { description: 'The sizes at those ask prices.' })
  askSizes!: number[][];
}

@ArgsType()
export class DayChoice {
  @Field(() => String, { description: "The stock's symbol." })
  stock!: string;

  @Field(() => String, { nullable: true, description: 'YYYY-MM-DD. With nothing else to go by, the first day.' })
  date?: string;

  @Field(() => String, {
    nullable: true,
    description: "ISO 8601; with no offset, on the stock's own clock. It chooses the day and that day's `tick`.",
  })
  time?: string;

  @Field(() => ID, { nullable: true, description: "With no date or time, chooses this price run's first test day." })
  run?: string;

  @Field(() => ID, { nullable: true, description: "With no date or time, chooses the day of this scan's top alert." })
  scan?: string;
}

@ArgsType()
export class ColumnRange {
  @Field(() => DayAxis, { nullable: true, description: 'What `from` and `to` count. By default the clock.' })
  axis?: Axis;

  @Field(() => Float, { nullable: true, description: "The first position. By default the day's first tick." })
  from?: number;

  @Field(() => Float, { nullable: true, description: "The position after the last. By default the day's end." })
  to?: number;

  @Field(() => Int, {
    nullable: true,
    description: `The most columns, from ${COLUMNS.least} to ${COLUMNS.most}. By default ${COLUMNS.usual}.`,
  })
  most?: number;
}
