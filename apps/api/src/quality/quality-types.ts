import { ArgsType, Field, Float, Int, ObjectType, registerEnumType } from 'type-graphql';

export const DAYS_PER_PAGE = { usual: 20, most: 100 };

export const Grade = { good: 'good', warning: 'warning', bad: 'bad' } as const;
export type Grade = keyof typeof Grade;

registerEnumType(Grade, { name: 'Grade', description: 'How much trouble a day is in. It changes no study.' });

@ArgsType()
export class QualityArgs {
  @Field(() => String, { description: "The stock's symbol." })
  stock!: string;

  @Field(() => String, { nullable: true, description: "For the class balance. By default the price study's." })
  label?: string;

  @Field(() => Int, { nullable: true, description: "For the class balance. By default the price study's." })
  horizon?: number;

  @Field(() => String, { nullable: true, description: 'The first day, as YYYY-MM-DD.' })
  from?: string;

  @Field(() => String, { nullable: true, description: 'The last day.' })
  to?: string;

  @Field(() => Int, {
    nullable: true,
    description: `Days: at most ${DAYS_PER_PAGE.most}, and by default ${DAYS_PER_PAGE.usual}.`,
  })
  limit?: number;

  @Field(() => Int, { nullable: true, description: 'How many days to skip.' })
  offset?: number;
}

@ObjectType({ description: 'A reason why a day is in trouble.' })
export class Problem {
  @Field(() => String, { description: 'A stable name, such as gaps, unusable or offGrid.' })
  kind!: string;

  @Field(() => Grade)
  grade!: Grade;

  @Field(() => String)
  message!: string;
}

@ObjectType({ description: 'A wait for the next book that is long for its day.' })
export class BookGap {
  @Field(() => String, { description: "ISO 8601, on the stock's own clock." })
  start!: string;

  @Field(() => String)
  end!: string;

  @Field(() => Float, { description: 'Without the part that lies in a break.' })
  seconds!: number;
}

@ObjectType({ description: 'A time of day at which the stock does not trade.' })
export class TradingBreak {
  @Field(() => String, { description: 'HH:MM:SS.' })
  start!: string;

  @Field(() => String)
  end!: string;
}

@ObjectType({ description: "The quality of one day's books and queues." })
export class DayQuality {
  @Field(() => String)
  date!: string;

  @Field(() => Grade, { description: "Its worst problem's." })
  grade!: Grade;

  @Field(() => [Problem], { description: 'The worst first.' })
  problems!: Problem[];

  @Field(() => Int)
  ticks!: number;

  @Field(() => Int, { description: 'Crossed, locked, one-sided or out of hours. The last may overlap the others.' })
  unusableTicks!: number;

  @Field(() => Int)
  crossedTicks!: number;

  @Field(() => Int)
  lockedTicks!: number;

  @Field(() => Int, { description: 'Books with one side empty, or both.' })
  oneSidedTicks!: number;

  @Field(() => Int, { description: "Outside continuous trading, where the market's hours are known." })
  outOfHoursTicks!: number;

  @Field(() => Int, { description: 'Rows of books or queues that their file had after a later one.' })
  reorderedTicks!: number;

  @Field(() => Int, { description: 'Books with a price, at any level, that is no multiple of the tick.' })
  offGridTicks!: number;

  @Field(() => Int)
  gaps!: number;

  @Field(() => BookGap, { nullable: true })
  longestGap!: BookGap | null;

  @Field(() => Float, {
    nullable: true,
    description:
      'The share of usable ticks with a queue on both sides. Null with no such ticks, or no queues on any day.',
  })
  queueCoverage!: number | null;

  @Field(() => Int, { description: 'At this horizon, before any split.' })
  samples!: number;

  @Field(() => [Int], { description: 'Of the samples: down, flat and up.' })
  classCounts!: number[];
}

@ObjectType({ description: "A page of a stock's days, in date order." })
export class QualityReport {
  @Field(() => String)
  symbol!: string;

  @Field(() => Boolean)
  simulated!: boolean;

  @Field(() => String)
  label!: string;

  @Field(() => Int)
  horizon!: number;

  @Field(() => [TradingBreak], { description: "The market's lunch break, and pauses that most of the days share." })
  breaks!: TradingBreak[];

  @Field(() => Int, { description: 'The days in the range, on all pages.' })
  totalDays!: number;

  @Field(() => [DayQuality])
  days!: DayQuality[];
}
