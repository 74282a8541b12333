import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { Standing } from '../alerts/alert-types.js';
import { GridFields } from './day-types.js';

@ObjectType({ description: "A finished price run on a day's stock." })
export class OverlayRun {
  @Field(() => ID, { description: "The run's id." })
  id!: string;

  @Field(() => String, { description: "Its experiment's name." })
  experimentName!: string;

  @Field(() => String, { description: "Its model's name." })
  model!: string;

  @Field(() => Int, { description: 'How many ticks ahead it predicts.' })
  horizon!: number;

  @Field(() => Float, { description: 'Its seed. A whole number.' })
  seed!: number;

  @Field(() => Boolean, { description: 'Whether its model was trained on another stock that is simulated.' })
  trainedOnSimulated!: boolean;

  @Field(() => String, { description: 'Its first test day, as YYYY-MM-DD.' })
  firstDay!: string;

  @Field(() => String, { description: 'Its last test day, as YYYY-MM-DD.' })
  lastDay!: string;

  @Field(() => Boolean, { description: 'Whether this day is one of its test days.' })
  coversDay!: boolean;

  @Field(() => Boolean, { description: 'Whether it covers this day, but read other ticks than are stored for it now.' })
  readOtherTicks!: boolean;
}

@ObjectType({ description: "A run's test samples on one day." })
export class PredictedSpan {
  @Field(() => Int, { description: 'How many there are.' })
  samples!: number;

  @Field(() => Int, { description: "The first one's tick number." })
  firstTick!: number;

  @Field(() => Int, { description: "The last one's tick number." })
  lastTick!: number;

  @Field(() => Float, { description: "The first one's time, in nanoseconds since midnight." })
  firstNs!: number;

  @Field(() => Float, { description: "The last one's time, in nanoseconds since midnight." })
  lastNs!: number;
}

@ObjectType({ description: "A run's predictions in equal columns, with an item in every list for each that has any." })
export class PredictionColumns extends GridFields {
  @Field(() => [Int], { description: "The tick number of each column's last sample." })
  lastTicks!: number[];

  @Field(() => [Int], { description: 'How many samples each column has.' })
  samples!: number[];

  @Field(() => [[Int]], {
    description: 'Nine counts for each column, at 3 x actual + predicted, where down is 0, flat 1 and up 2.',
  })
  confusions!: number[][];

  @Field(() => [[Float]], {
    nullable: true,
    description: "Each column's mean probabilities of down, flat and up. Null where an external model gave none.",
  })
  probabilities!: number[][] | null;

  @Field(() => PredictedSpan, { nullable: true, description: 'Over the whole day. Null where it has no test sample.' })
  day!: PredictedSpan | null;
}

@ObjectType({ description: "A scan of a day's stock." })
export class OverlayScan {
  @Field(() => ID, { description: "The scan's id." })
  id!: string;

  @Field(() => String, { description: "The name of its detector's experiment." })
  experimentName!: string;

  @Field(() => Date, { description: 'When it was launched.' })
  createdAt!: Date;

  @Field(() => Boolean, { description: 'Whether it has scanned this day.' })
  coversDay!: boolean;

  @Field(() => Boolean, {
    description: 'Whether this day was imported after it was launched, so its ticks may differ.',
  })
  precedesImport!: boolean;

  @Field(() => String, { nullable: true, description: 'The date of its highest alert on this stock, if it has one.' })
  topDay!: string | null;
}

@ObjectType({ description: 'Where an alert lies in its day.' })
export class AlertSpan {
  @Field(() => ID, { description: "The alert's id." })
  id!: string;

  @Field(() => Float, { description: "Its first event's time, in nanoseconds since midnight." })
  firstNs!: number;

  @Field(() => Float, { description: "Its last event's time, in nanoseconds since midnight." })
  lastNs!: number;

  @Field(() => Int, { description: 'How many events it flags.' })
  events!: number;

  @Field(() => Float, { description: "Its events' highest score." })
  score!: number;

  @Field(() => Standing, { description: 'Its latest verdict.' })
  verdict!: Standing;
}
