import { GraphQLJSON, GraphQLJSONObject } from 'graphql-scalars';
import { Field, Float, GraphQLISODateTime, ID, Int, ObjectType, registerEnumType } from 'type-graphql';
import { Baselines, Scores } from '../runs/run-types.js';

@ObjectType({ description: 'One launch: a run for each combination of stock, settings and seed.' })
export class Experiment {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  name!: string;

  @Field(() => String)
  study!: string;

  @Field(() => GraphQLJSONObject, {
    description:
      'The spec, with the defaults that depend on no preset or model. `lobscope run` takes it as it is, unless it has an `appliedRun`.',
  })
  spec!: unknown;

  authorId!: string;

  @Field(() => GraphQLISODateTime)
  createdAt!: Date;
}

@ObjectType({ description: "An experiment's runs, counted by status." })
export class RunCounts {
  @Field(() => Int)
  total!: number;

  @Field(() => Int)
  queued!: number;

  @Field(() => Int)
  running!: number;

  @Field(() => Int)
  finished!: number;

  @Field(() => Int)
  failed!: number;

  @Field(() => Int)
  cancelled!: number;
}

export const Grouping = { stock: 'stock', sector: 'sector', all: 'all' } as const;
export type Grouping = keyof typeof Grouping;
registerEnumType(Grouping, { name: 'Grouping' });

@ObjectType()
export abstract class GroupFigures {
  @Field(() => String, {
    nullable: true,
    description: 'The symbol or sector. Null for stocks with no sector, and for all.',
  })
  group!: string | null;

  @Field(() => [String])
  stocks!: string[];

  @Field(() => Int)
  horizon!: number;
}

@ObjectType({
  description:
    "Test scores of one model and horizon. A stock's come from its seeds' summed confusion matrices; a group's are the mean over its stocks, with their matrices summed.",
})
export class ScoreGroup extends GroupFigures {
  @Field(() => String)
  model!: string;

  @Field(() => Boolean, { description: 'Whether its predictions were uploaded.' })
  external!: boolean;

  @Field(() => Int, { description: 'The finished runs behind these scores.' })
  runs!: number;

  @Field(() => Int, { description: 'How many of them maxSeconds cut short.' })
  runsCutShort!: number;

  @Field(() => Boolean, { description: 'Whether any of its data is simulated.' })
  simulated!: boolean;

  @Field(() => Scores)
  test!: Scores;

  @Field(() => Baselines)
  baselines!: Baselines;
}

export const SettingKind = {
  text: 'text',
  date: 'date',
  integer: 'integer',
  number: 'number',
  boolean: 'boolean',
} as const;
export type SettingKind = keyof typeof SettingKind;
registerEnumType(SettingKind, { name: 'SettingKind' });

@ObjectType({ description: 'One field of a spec, described well enough to build a form.' })
export class Setting {
  @Field(() => String)
  name!: string;

  @Field(() => String)
  title!: string;

  @Field(() => String)
  description!: string;

  @Field(() => SettingKind)
  kind!: SettingKind;

  @Field(() => Boolean, { description: 'Whether it takes a list of such values.' })
  list!: boolean;

  @Field(() => Boolean)
  required!: boolean;

  @Field(() => Boolean, { description: 'Whether most users can leave it alone.' })
  advanced!: boolean;

  @Field(() => Boolean, { description: 'Whether a preset chooses it, so that it cannot be given beside one.' })
  sweptByPreset!: boolean;

  @Field(() => GraphQLJSON, { nullable: true })
  default?: unknown;

  @Field(() => GraphQLJSONObject, { nullable: true, description: 'Its default under each preset that changes it.' })
  presetDefaults?: Record<string, unknown>;

  @Field(() => [String], { nullable: true, description: 'The only values that it takes.' })
  choices?: string[];

  @Field(() => Float, { nullable: true })
  minimum?: number;

  @Field(() => Float, { nullable: true })
  maximum?: number;
}

@ObjectType({ description: 'Something that a spec names, such as an encoder.' })
export class Choice {
  @Field(() => String)
  name!: string;

  @Field(() => String)
  title!: string;

  @Field(() => String)
  description!: string;
}

@ObjectType()
export class Model extends Choice {
  @Field(() => [String], { description: 'The streams that it needs: "books", "queues" or both.' })
  reads!: readonly string[];
}

@ObjectType({ description: 'A kind of experiment.' })
export class Study extends Choice {
  @Field(() => [Setting])
  settings!: Setting[];

  @Field(() => [Model])
  models!: readonly Model[];

  @Field(() => [Choice])
  encoders!: readonly Choice[];

  @Field(() => [Choice])
  detectors!: readonly Choice[];

  @Field(() => [Choice], { description: 'The presets that each run a set of combinations.' })
  presets!: readonly Choice[];
}
