import { BACKENDS } from '@lobscope/ml/engine/backend-names';
import { Field, ID, InputType, ObjectType } from 'type-graphql';

@ObjectType({ description: 'A model that ran elsewhere, whose predictions were uploaded to an experiment.' })
export class ExternalModel {
  @Field(() => String, { description: 'As it was given.' })
  name!: string;

  @Field(() => String, { description: 'What runs, scores and tables call it: its name, then " (external)".' })
  model!: string;
}

@InputType({ description: 'A trained model, and the stocks and days to score it on.' })
export class ApplyInput {
  @Field(() => ID, { description: 'A finished price run.' })
  runId!: string;

  @Field(() => [String], { nullable: true, description: "With no sectors either, the run's own stock." })
  stocks?: string[];

  @Field(() => [String], { nullable: true, description: 'Adds every stock of these sectors.' })
  sectors?: string[];

  @Field(() => String, { nullable: true, description: 'The first day, like 2024-03-01.' })
  from?: string;

  @Field(() => String, { nullable: true, description: 'The last day.' })
  to?: string;

  @Field(() => String, { nullable: true, description: "The new experiment's name." })
  name?: string;

  @Field(() => String, { nullable: true, description: `One of ${BACKENDS.join(', ')}; by default the best.` })
  backend?: string;
}
