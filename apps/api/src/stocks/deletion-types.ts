import { ArgsType, Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { Dependents } from './dependent-types.js';

@ArgsType()
export class DeletionArgs {
  @Field(() => String)
  symbol!: string;

  @Field(() => String, { nullable: true, description: 'YYYY-MM-DD. By default the first stored day.' })
  from?: string;

  @Field(() => String, { nullable: true, description: 'YYYY-MM-DD, included. By default the last stored day.' })
  to?: string;
}

@ObjectType({ description: 'What becomes of an experiment or scan when days that it uses are deleted or replaced.' })
export class Fate {
  @Field(() => String, { description: 'experiment or scan.' })
  kind!: 'experiment' | 'scan';

  @Field(() => ID)
  id!: string;

  @Field(() => String)
  name!: string;

  @Field(() => Boolean, { description: 'Whether it still needs the days.' })
  unfinished!: boolean;

  @Field(() => String, { description: 'Its days, runs, alerts and verdicts, in words.' })
  use!: string;

  @Field(() => String)
  outcome!: string;
}

@ObjectType({ description: 'What a deletion takes, and what depends on it.' })
export class DeletionPlan extends Dependents {
  @Field(() => String)
  symbol!: string;

  @Field(() => Boolean, { description: 'No books are left, so the stock goes, with all of its queues.' })
  wholeStock!: boolean;

  @Field(() => Int, { description: 'Dates with books or queues.' })
  days!: number;

  @Field(() => String)
  firstDay!: string;

  @Field(() => String)
  lastDay!: string;

  @Field(() => Float)
  ticks!: number;

  @Field(() => Float)
  queues!: number;

  @Field(() => Float)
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
