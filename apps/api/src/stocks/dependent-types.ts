import { Field, ID, Int, ObjectType } from 'type-graphql';

@ObjectType({ description: 'An experiment that was launched on some of the days in question.' })
export class DependentExperiment {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  name!: string;

  @Field(() => String)
  study!: string;

  @Field(() => Int, { description: 'How many of the days it reads.' })
  days!: number;

  @Field(() => Int, { description: 'Of its runs on this stock.' })
  finishedRuns!: number;

  @Field(() => Int, { description: 'Its runs on this stock that are queued or running.' })
  unfinishedRuns!: number;
}

@ObjectType({ description: 'A scan that covers some of the days in question, or calibrates on them.' })
export class DependentScan {
  @Field(() => ID)
  id!: string;

  @Field(() => String, { description: "That of its detector's experiment." })
  name!: string;

  @Field(() => Int, { description: 'How many of the days it reads.' })
  days!: number;

  @Field(() => Boolean, { description: 'Whether it is queued or running on this stock.' })
  unfinished!: boolean;

  @Field(() => Int, { description: 'On those days.' })
  alerts!: number;

  @Field(() => Int, { description: 'On those alerts.' })
  verdicts!: number;
}

@ObjectType({ description: 'The work that uses some days of a stock, oldest first.' })
export class Dependents {
  @Field(() => [DependentExperiment])
  experiments!: DependentExperiment[];

  @Field(() => [DependentScan])
  scans!: DependentScan[];
}
