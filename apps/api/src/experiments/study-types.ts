import { GraphQLJSON, GraphQLJSONObject } from 'graphql-scalars';
import { Field, Float, ObjectType } from 'type-graphql';
import { registerEnum } from '../server/described.js';

export const SettingKind = {
  text: 'text',
  date: 'date',
  integer: 'integer',
  number: 'number',
  boolean: 'boolean',
} as const;
export type SettingKind = keyof typeof SettingKind;
registerEnum(SettingKind, 'SettingKind', "The type of a setting's value, or of each value in its list.", {
  text: 'A string.',
  date: 'A day, as YYYY-MM-DD.',
  integer: 'A whole number.',
  number: 'Any number.',
  boolean: 'True or false.',
});

@ObjectType({ description: 'One field of a spec, described well enough to build a form.' })
export class Setting {
  @Field(() => String, { description: 'Its key in a spec.' })
  name!: string;

  @Field(() => String, { description: 'Its label in a form.' })
  title!: string;

  @Field(() => String, { description: 'What it does, in plain words.' })
  description!: string;

  @Field(() => SettingKind, { description: 'The type of its value.' })
  kind!: SettingKind;

  @Field(() => Boolean, { description: 'Whether it takes a list of such values.' })
  list!: boolean;

  @Field(() => Boolean, { description: 'Whether every spec must give it.' })
  required!: boolean;

  @Field(() => Boolean, { description: 'Whether most users can leave it alone.' })
  advanced!: boolean;

  @Field(() => Boolean, { description: 'Whether a preset chooses it, so that it cannot be given beside one.' })
  sweptByPreset!: boolean;

  @Field(() => GraphQLJSON, {
    nullable: true,
    description: 'Its value when it is left out. Null where it has none, or that depends on the model or mode.',
  })
  default?: unknown;

  @Field(() => GraphQLJSONObject, { nullable: true, description: 'Its default under each preset that changes it.' })
  presetDefaults?: Record<string, unknown>;

  @Field(() => [String], { nullable: true, description: 'The only values that it takes.' })
  choices?: string[];

  @Field(() => Float, { nullable: true, description: 'The least that a number may be.' })
  minimum?: number;

  @Field(() => Float, { nullable: true, description: 'The most that a number may be.' })
  maximum?: number;
}

@ObjectType({ description: 'Something that a spec names, such as an encoder.' })
export class Choice {
  @Field(() => String, { description: 'How a spec or a program names it.' })
  name!: string;

  @Field(() => String, { description: 'How a page or a table names it.' })
  title!: string;

  @Field(() => String, { description: 'What it is, in plain words.' })
  description!: string;
}

@ObjectType({ description: 'A network that the price study trains.' })
export class Model extends Choice {
  @Field(() => [String], { description: 'The streams that it needs: "books", "queues" or both.' })
  reads!: readonly string[];
}

@ObjectType({ description: 'A kind of experiment.' })
export class Study extends Choice {
  @Field(() => [Setting], { description: "Every field of its spec, in a form's order." })
  settings!: Setting[];

  @Field(() => [Model], { description: 'What `models` may name. Only the price study has any.' })
  models!: readonly Model[];

  @Field(() => [Choice], { description: 'What `encoders` may name. Only the spoofing study has any.' })
  encoders!: readonly Choice[];

  @Field(() => [Choice], { description: 'What `detectors` may name. Only the spoofing study has any.' })
  detectors!: readonly Choice[];

  @Field(() => [Choice], { description: 'The presets that each run a set of combinations.' })
  presets!: readonly Choice[];
}

@ObjectType({ description: 'A question to start from, with a spec that answers it on the stored data.' })
export class Question extends Choice {
  @Field(() => GraphQLJSONObject, {
    nullable: true,
    description: 'What `launchExperiment` takes as it is. Null where no stock has the data that it needs.',
  })
  spec!: object | null;

  @Field(() => String, { description: 'Which stocks it takes and leaves out, or what data it lacks.' })
  fit!: string;
}
