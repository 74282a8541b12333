import { Field, Float, Int, ObjectType } from 'type-graphql';
import { Feed } from '../stocks/stock-types.js';

@ObjectType({ description: "The labels of a sample of one stock's training data." })
export class ClassBalance {
  @Field(() => String, { description: "The stock's symbol." })
  stock!: string;

  @Field(() => Int, { description: 'How far ahead the label looks: in ticks, or in events for shipped labels.' })
  horizon!: number;

  @Field(() => [Int], { description: 'Sampled labels that are down, flat and up. All 0 where the data is too short.' })
  classCounts!: number[];
}

@ObjectType({ description: 'What a spoofing run would read of one stock.' })
export class StockFeed {
  @Field(() => String, { description: "The stock's symbol." })
  stock!: string;

  @Field(() => Feed, { description: 'Whether it has order events, or snapshots alone.' })
  feed!: Feed;

  @Field(() => Int, { description: 'Book levels a side. A pool reads only as many as its shallowest stock has.' })
  levels!: number;

  @Field(() => [String], { description: 'The manual features that its feed cannot give.' })
  missingFeatures!: readonly string[];
}

@ObjectType({ description: 'What a launch would do.' })
export class ExperimentPreview {
  @Field(() => [String], { description: 'Those named, and those in the sectors named.' })
  stocks!: string[];

  @Field(() => Int, { description: 'How many runs it would queue.' })
  runs!: number;

  @Field(() => Int, { description: 'Runs that differ only in their detector share one.' })
  trainings!: number;

  @Field(() => Float, {
    nullable: true,
    description:
      'For all the runs, on an idle server, if none stops early. A spoofing launch has one once runs of each of its kinds have finished here.',
  })
  estimatedSeconds?: number;

  @Field(() => Boolean, {
    description: "Whether the estimate comes from this installation's own runs, or from typical speeds.",
  })
  estimateIsMeasured!: boolean;

  @Field(() => [ClassBalance], {
    description: 'For the price study. Of more than 60 stocks, it has 60, evenly spaced.',
  })
  classBalance!: ClassBalance[];

  @Field(() => [StockFeed], { description: 'For the spoofing study.' })
  feeds!: StockFeed[];

  @Field(() => [String], { description: 'Sentences on the stocks that get only some steps of a transparency curve.' })
  notes!: string[];
}
