import { ArgsType, Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { Dependents } from './dependent-types.js';

@ArgsType()
export class DeletionArgs {
  @Field(() => String, { description: "The stock's symbol." })
  symbol!: string;

  @Field(() => String, {
    nullable: true,
    description: 'The first day to delete, as YYYY-MM-DD. By default the first stored day.',
  })
  from?: string;

  @Field(() => String, {
    nullable: true,
    description: 'The last day to delete, as YYYY-MM-DD. By default the last stored day.',
  })
  to?: string;
}

@ObjectType({ description: 'What becomes of an experiment or scan when days that it uses are deleted or replaced.' })
export class Fate {
  @Field(() => String, { description: 'What it is: "experiment" or "scan".' })
  kind!: 'experiment' | 'scan';

  @Field(() => ID, { description: 'The id of the experiment or scan.' })
  id!: string;

  @Field(() => String, { description: "The experiment's name, or that of the scan's detector's experiment." })
  name!: string;

  @Field(() => Boolean, { description: 'Whether it still needs the days.' })
  unfinished!: boolean;

  @Field(() => String, { description: 'Its days, runs, alerts and verdicts, in words.' })
  use!: string;

  @Field(() => String, { description: 'What it keeps and loses, in words.' })
  outcome!: string;
}

@ObjectType({ description: 'What a deletion takes, and what depends on it.' })
export class DeletionPlan extends Dependents {
  @Field(() => String, { description: "The stock's symbol." })
  symbol!: string;

  @Field(() => Boolean, { description: 'No books are left, so the stock goes, with all of its queues.' })
  wholeStock!: boolean;

  @Field(() => Int, { description: 'How many dates go, with books or queues.' })
  days!: number;

  @Field(() => String, { description: 'The earliest day that goes, as YYYY-MM-DD.' })
  firstDay!: string;

  @Field(() => String, { description: 'The latest day that goes, as YYYY-MM-DD.' })
  lastDay!: string;

  @Field(() => Float, { description: 'How many snapshots go. A whole number.' })
  ticks!: number;

  @Field(() => Float, { description: 'How many broker queues go. A whole number.' })
  queues!: number;

  @Field(() => Float, { description: 'How many order events go. A whole number.' })
  events!: number;

  @Field(() => Float, { description: 'Ticks with labels that came with the books.' })
  labels!: number;

  @Field(() => [Fate], { description: 'The experiments and then the scans, in words.' })
  fates!: Fate[];

  @Field(() => Boolean, { description: 'Unfinished work needs the days, so they cannot be deleted yet.' })
  blocked!: boolean;

  @Field(() => String, { description: 'Stands for these days and dependents. `deleteDays` needs it.' })
  confirmation!: string;
}
