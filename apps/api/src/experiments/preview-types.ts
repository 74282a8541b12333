import { Field, Float, Int, ObjectType } from 'type-graphql';

@ObjectType({ description: "The labels of a sample of one stock's training data." })
export class ClassBalance {
  @Field(() => String)
  stock!: string;

  @Field(() => Int)
  horizon!: number;

  @Field(() => [Int], { description: 'Sampled labels that are down, flat and up. All 0 where the data is too short.' })
  classCounts!: number[];
}

@ObjectType({ description: 'What a launch would do.' })
export class ExperimentPreview {
  @Field(() => [String], { description: 'Those named, and those in the sectors named.' })
  stocks!: string[];

  @Field(() => Int)
  runs!: number;

  @Field(() => Float, { description: 'For all the runs, on an idle server, if none stops early.' })
  estimatedSeconds!: number;

  @Field(() => Boolean, {
    description: "Whether the estimate comes from this installation's own runs, or from typical speeds.",
  })
  estimateIsMeasured!: boolean;

  @Field(() => [ClassBalance])
  classBalance!: ClassBalance[];
}
