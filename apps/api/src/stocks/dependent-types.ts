import { Field, ID, Int, ObjectType } from 'type-graphql';

@ObjectType({ description: 'An experiment that was launched on some of the days in question.' })
export class DependentExperiment {
  @Field(() => ID, { description: "The experiment's id." })
  id!: string;

  @Field(() => String, { description: "The experiment's name." })
  name!: string;

  @Field(() => String, { description: 'The kind of experiment: "price" or "spoofing".' })
  study!: string;

  @Field(() => Int, { description: 'How many of the days it reads.' })
  days!: number;

  @Field(() => Int, { description: 'How many of its runs on this stock have finished.' })
  finishedRuns!: number;

  @Field(() => Int, { description: 'Its runs on this stock that are queued or running.' })
  unfinishedRuns!: number;
}

@ObjectType({ description: 'A scan that covers some of the days in question, or calibrates on them.' })
export class DependentScan {
  @Field(() => ID, { description: "The scan's id." })
  id!: string;

  @Field(() => String, { description: "The name of its detector's experiment." })
  name!: string;

  @Field(() => Int, { description: 'How many of the days it reads.' })
  days!: number;

  @Field(() => Boolean, { description: 'Whether it is queued or running on this stock.' })
  unfinished!: boolean;

  @Field(() => Int, { description: 'How many alerts it has on those days.' })
  alerts!: number;

  @Field(() => Int, { description: 'How many verdicts those alerts have.' })
  verdicts!: number;
}

@ObjectType({ description: 'The work that uses some days of a stock, oldest first.' })
export class Dependents {
  @Field(() => [DependentExperiment], { description: 'The experiments that were launched on the days, oldest first.' })
  experiments!: DependentExperiment[];

  @Field(() => [DependentScan], { description: 'The scans that cover the days or calibrate on them, oldest first.' })
  scans!: DependentScan[];
}
