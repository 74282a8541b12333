import { GraphQLJSONObject } from 'graphql-scalars';
import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Author } from '../experiments/author-type.js';
import { Experiment } from '../experiments/experiment-types.js';
import { SettingKind } from '../experiments/study-types.js';
import { Run } from '../runs/run-types.js';

export const MAX_MATCHING_IDS = 100_000;
export const MAX_CHOICES = 1000;

/** Worked out only if it is asked for: with simpleResolvers, GraphQL calls a property that is a function. */
type Later<Value> = () => Promise<Value>;

@ObjectType({ description: 'The runs that match a filter.', simpleResolvers: true })
export class RunSearch {
  @Field(() => [Run], { description: 'The page that was asked for.' })
  runs!: Later<Run[]>;

  @Field(() => Int, { description: 'How many match, on all pages.' })
  total!: Later<number>;

  @Field(() => Int, { description: 'How many of those are queued or running.' })
  unfinished!: Later<number>;

  @Field(() => [String], { description: 'The studies that those belong to.' })
  studies!: Later<string[]>;

  @Field(() => [ID], {
    description: `All that match, in order and as of one moment, since pages shift while runs finish. Refused past ${MAX_MATCHING_IDS}.`,
  })
  ids!: Later<string[]>;
}

@ObjectType({ description: 'The experiments that match a filter.' })
export class ExperimentSearch {
  @Field(() => [Experiment], { description: 'The page that was asked for, the newest first.' })
  experiments!: Experiment[];

  @Field(() => Int, { description: 'How many match, on all pages.' })
  total!: number;
}

@ObjectType({ description: 'A setting that runs can be filtered and sorted by.' })
export class RunSettingName {
  @Field(() => String, { description: 'Its key in `Run.settings`. Dots lead into an object.' })
  name!: string;

  @Field(() => String, { description: 'As a heading.' })
  title!: string;

  @Field(() => SettingKind, { description: 'What its value, or each entry of its list, is.' })
  kind!: SettingKind;

  @Field(() => [String], { description: 'The studies whose runs have it.' })
  studies!: string[];
}

@ObjectType({ description: 'A score that runs can be filtered and sorted by.' })
export class RunScoreName {
  @Field(() => String, { description: 'Its key in `Run.scores`, such as "momentum.f1".' })
  name!: string;

  @Field(() => String, { description: 'As a heading, such as "Momentum F1".' })
  title!: string;

  @Field(() => String, { description: 'The title without its measure, such as "Momentum".' })
  scorerTitle!: string;

  @Field(() => String, {
    nullable: true,
    description: "For a baseline or a gain, the model's score that it belongs beside.",
  })
  beside!: string | null;

  @Field(() => [String], { description: 'The studies whose runs have it.' })
  studies!: string[];
}

@ObjectType({
  description: `What runs can be filtered and sorted by. Each list of stored values ends at ${MAX_CHOICES}.`,
  simpleResolvers: true,
})
export class RunChoices {
  @Field(() => [RunSettingName], { description: 'Every setting, whether or not a stored run has it.' })
  settings!: readonly RunSettingName[];

  @Field(() => [RunScoreName], { description: 'Every score, whether or not a stored run has it.' })
  scores!: readonly RunScoreName[];

  @Field(() => GraphQLJSONObject, { description: "The values that stored runs have, in order, by the setting's name." })
  settingValues!: Later<Record<string, unknown[]>>;

  @Field(() => [String], { description: 'The symbols that have runs, in order.' })
  stocks!: Later<string[]>;

  @Field(() => [String], { description: "Those stocks' sectors, in order." })
  sectors!: Later<string[]>;

  @Field(() => [String], { description: "The experiments' tags, in order. Not for guests." })
  tags!: Later<string[]>;

  @Field(() => [Author], { description: 'Those who launched the experiments, by name. Not for guests.' })
  authors!: Later<Author[]>;
}
