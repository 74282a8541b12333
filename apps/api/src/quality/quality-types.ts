import { ArgsType, Field, Float, Int, ObjectType } from 'type-graphql';
import { registerEnum } from '../server/described.js';

export const DAYS_PER_PAGE = { usual: 20, most: 100 };

export const Grade = { good: 'good', warning: 'warning', bad: 'bad' } as const;
export type Grade = keyof typeof Grade;

registerEnum(Grade, 'Grade', 'How much trouble a day is in. It changes no study.', {
  good: 'No problem was found.',
  warning: 'Worth a look before its results are trusted.',
  bad: 'It has a serious problem, such as a long gap, many faulty books or no samples.',
});

@ArgsType()
export class QualityArgs {
  @Field(() => String, { description: "The stock's symbol." })
  stock!: string;

  @Field(() => String, {
    nullable: true,
    description: "The label that the class balance is counted under. By default the price study's.",
  })
  label?: string;

  @Field(() => Int, {
    nullable: true,
    description: "The horizon of the class balance, in ticks. By default the price study's.",
  })
  horizon?: number;

  @Field(() => String, { nullable: true, description: 'The first day, as YYYY-MM-DD.' })
  from?: string;

  @Field(() => String, { nullable: true, description: 'The last day, as YYYY-MM-DD. It is included.' })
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

  @Field(() => Grade, { description: 'How serious it is.' })
  grade!: Grade;

  @Field(() => String, { description: 'What was found, in words.' })
  message!: string;
}

@ObjectType({ description: 'A wait for the next book that is long for its day.' })
export class BookGap {
  @Field(() => String, { description: "When it begins: ISO 8601, on the stock's own clock." })
  start!: string;

  @Field(() => String, { description: 'When the next book comes, written like `start`.' })
  end!: string;

  @Field(() => Float, { description: 'Its length, without the part that lies in a break.' })
  seconds!: number;
}

@ObjectType({ description: 'A time of day at which the stock does not trade.' })
export class TradingBreak {
  @Field(() => String, { description: "When it begins, as HH:MM:SS on the stock's own clock." })
  start!: string;

  @Field(() => String, { description: 'When trading resumes, written like `start`.' })
  end!: string;
}

@ObjectType({ description: "The quality of one day's books and queues." })
export class DayQuality {
  @Field(() => String, { description: "The day, as YYYY-MM-DD on the stock's own clock." })
  date!: string;

  @Field(() => Grade, { description: 'The grade of its worst problem, or good.' })
  grade!: Grade;

  @Field(() => [Problem], { description: 'The reasons for its grade, the worst first.' })
  problems!: Problem[];

  @Field(() => Int, { description: 'Snapshots of the book on that day.' })
  ticks!: number;

  @Field(() => Int, {
    description: 'Books that are crossed, locked, one-sided or out of hours. The last may overlap the others.',
  })
  unusableTicks!: number;

  @Field(() => Int, { description: 'Books whose best bid is above their best ask.' })
  crossedTicks!: number;

  @Field(() => Int, { description: 'Books whose best bid equals their best ask.' })
  lockedTicks!: number;

  @Field(() => Int, { description: 'Books with one side empty, or both.' })
  oneSidedTicks!: number;

  @Field(() => Int, { description: "Books outside continuous trading, where the market's hours are known." })
  outOfHoursTicks!: number;

  @Field(() => Int, { description: 'Rows of books or queues that their file had after a later one.' })
  reorderedTicks!: number;

  @Field(() => Int, { description: 'Books with a price, at any level, that is no multiple of the tick.' })
  offGridTicks!: number;

  @Field(() => Int, { description: 'How many waits for the next book are long for this day.' })
  gaps!: number;

  @Field(() => BookGap, { nullable: true, description: 'The longest of those waits. Null where there are none.' })
  longestGap!: BookGap | null;

  @Field(() => Float, {
    nullable: true,
    description:
      'The share of usable ticks with a queue on both sides. Null with no such ticks, or no queues on any day.',
  })
  queueCoverage!: number | null;

  @Field(() => Int, { description: 'How many samples the day gives at this horizon, before any split.' })
  samples!: number;

  @Field(() => [Int], { description: 'How many of the samples are down, flat and up.' })
  classCounts!: number[];
}

@ObjectType({ description: "A page of a stock's days, in date order." })
export class QualityReport {
  @Field(() => String, { description: "The stock's symbol." })
  symbol!: string;

  @Field(() => Boolean, { description: "Whether the stock's data is simulated." })
  simulated!: boolean;

  @Field(() => String, { description: 'The label that the class balance was counted under.' })
  label!: string;

  @Field(() => Int, { description: 'The horizon of the class balance, in ticks.' })
  horizon!: number;

  @Field(() => [TradingBreak], { description: "The market's lunch break, and pauses that most of the days share." })
  breaks!: TradingBreak[];

  @Field(() => Int, { description: 'The days in the range, on all pages.' })
  totalDays!: number;

  @Field(() => [DayQuality], { description: 'The days of this page, in date order.' })
  days!: DayQuality[];
}
