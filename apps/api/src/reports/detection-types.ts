import { GraphQLJSONObject } from 'graphql-scalars';
import { Field, Float, Int, ObjectType } from 'type-graphql';
import { Estimate } from './estimate-type.js';

@ObjectType({ description: 'The means of `DetectionScores`, over seeds and then over stocks.' })
export class MeanScores {
  @Field(() => Estimate)
  aucPr!: Estimate;

  @Field(() => Float)
  auroc!: number;

  @Field(() => Float)
  f4!: number;

  @Field(() => Float)
  precision!: number;

  @Field(() => Float)
  recall!: number;

  @Field(() => Float)
  prevalence!: number;
}

@ObjectType({ description: 'The means of an `Evaluation`. A stock or sector in a pool has only the `MeanScores`.' })
export class Performance extends MeanScores {
  @Field(() => MeanScores, { nullable: true })
  deepLevels!: MeanScores | null;

  @Field(() => Float, { nullable: true })
  episodeRecall!: number | null;

  @Field(() => Float, { nullable: true })
  falseAlarmsPerHour!: number | null;

  @Field(() => Float, { nullable: true })
  lookAlikesFlagged!: number | null;

  @Field(() => [Float], { nullable: true })
  precisionByRecall!: number[] | null;
}

@ObjectType()
export class RulePerformances {
  @Field(() => Performance)
  shortGaps!: Performance;

  @Field(() => Performance)
  quickCancels!: Performance;
}

@ObjectType({ description: 'The means of a `Contest`. A stock or sector in a pool has only the model.' })
export class Outcome {
  @Field(() => Performance)
  model!: Performance;

  @Field(() => RulePerformances, { nullable: true })
  rules!: RulePerformances | null;

  @Field(() => String, {
    nullable: true,
    description: '"shortGaps" or "quickCancels": the one with the higher AUC-PR.',
  })
  betterRule!: string | null;

  @Field(() => Estimate, { nullable: true, description: "The model's AUC-PR less the better rule's, paired." })
  gain!: Estimate | null;

  @Field(() => Float, { nullable: true })
  oracleAucPr!: number | null;

  @Field(() => Float, { nullable: true, description: 'For each stock and seed.' })
  episodes!: number | null;
}

@ObjectType({ description: 'How one combination of spoofing settings did on a group of stocks.' })
export class MeanDetection {
  @Field(() => String, {
    nullable: true,
    description: 'The symbol or sector. Null for stocks with no sector, and for all.',
  })
  group!: string | null;

  @Field(() => [String])
  stocks!: string[];

  @Field(() => String, { description: 'Names what sets it apart in its experiment.' })
  label!: string;

  @Field(() => GraphQLJSONObject, {
    description: 'Its encoder, mode, detector and the other settings that can differ.',
  })
  settings!: object;

  @Field(() => Int, { description: 'The finished runs behind it.' })
  runs!: number;

  @Field(() => Float, { nullable: true })
  validationAucPr!: number | null;

  @Field(() => Outcome, { description: "With the paper's injector settings." })
  test!: Outcome;

  @Field(() => Outcome, { nullable: true, description: 'With injector settings that training never saw.' })
  unseen!: Outcome | null;
}
