import { GraphQLJSONObject } from 'graphql-scalars';
import { Field, Float, Int, ObjectType } from 'type-graphql';
import { Estimate } from './estimate-type.js';

@ObjectType({ description: 'The means of `DetectionScores`, over seeds and then over stocks.' })
export class MeanScores {
  @Field(() => Estimate, { description: 'Average precision over the events. Chance scores the prevalence.' })
  aucPr!: Estimate;

  @Field(() => Float, { description: 'The area under the ROC curve. Chance scores 0.5.' })
  auroc!: number;

  @Field(() => Float, { description: 'The F-score that weighs recall four times as much as precision.' })
  f4!: number;

  @Field(() => Float, { description: 'The share of flagged events that are manipulation.' })
  precision!: number;

  @Field(() => Float, { description: 'The share of manipulated events that are flagged.' })
  recall!: number;

  @Field(() => Float, { description: 'The share of events that are manipulation.' })
  prevalence!: number;
}

@ObjectType({ description: 'The means of an `Evaluation`. A stock or sector in a pool has only the `MeanScores`.' })
export class Performance extends MeanScores {
  @Field(() => MeanScores, {
    nullable: true,
    description: 'Without the level-1 positives. Null where there are no others.',
  })
  deepLevels!: MeanScores | null;

  @Field(() => Float, { nullable: true, description: 'The share of episodes with a flagged event.' })
  episodeRecall!: number | null;

  @Field(() => Float, {
    nullable: true,
    description: 'Runs of flagged events that share no window with a manipulation, for each hour of trading.',
  })
  falseAlarmsPerHour!: number | null;

  @Field(() => Float, {
    nullable: true,
    description: 'The share of innocent look-alikes with a flagged event, where any were injected.',
  })
  lookAlikesFlagged!: number | null;

  @Field(() => [Float], {
    nullable: true,
    description: 'The precision where recall first reaches 2%, 4% and so on to 100%.',
  })
  precisionByRecall!: number[] | null;
}

@ObjectType({ description: 'Two rules that learn nothing, scored on the same episodes as the model.' })
export class RulePerformances {
  @Field(() => Performance, { description: 'Flags short gaps between events.' })
  shortGaps!: Performance;

  @Field(() => Performance, { description: 'Flags orders that are soon cancelled.' })
  quickCancels!: Performance;
}

@ObjectType({ description: 'The means of a `Contest`. A stock or sector in a pool has only the model.' })
export class Outcome {
  @Field(() => Performance, { description: "The trained detector's scores." })
  model!: Performance;

  @Field(() => RulePerformances, { nullable: true, description: 'The scores of the rules that learn nothing.' })
  rules!: RulePerformances | null;

  @Field(() => String, {
    nullable: true,
    description: '"shortGaps" or "quickCancels": the one with the higher AUC-PR.',
  })
  betterRule!: string | null;

  @Field(() => Estimate, { nullable: true, description: "The model's AUC-PR less the better rule's, paired." })
  gain!: Estimate | null;

  @Field(() => Float, {
    nullable: true,
    description: 'The AUC-PR of a detector told how many injected events each window holds.',
  })
  oracleAucPr!: number | null;

  @Field(() => Float, { nullable: true, description: 'The mean number of test episodes for each stock and seed.' })
  episodes!: number | null;
}

@ObjectType({ description: 'How one combination of spoofing settings did on a group of stocks.' })
export class MeanDetection {
  @Field(() => String, {
    nullable: true,
    description: 'The symbol or sector. Null for stocks with no sector, and for all.',
  })
  group!: string | null;

  @Field(() => [String], { description: "The group's symbols." })
  stocks!: string[];

  @Field(() => String, { description: 'Names what sets it apart in its experiment.' })
  label!: string;

  @Field(() => GraphQLJSONObject, {
    description: 'Its encoder, mode, detector and the other settings that can differ.',
  })
  settings!: object;

  @Field(() => Boolean, { description: 'Whether it did best on validation data, so that the summary is about it.' })
  chosen!: boolean;

  @Field(() => Int, { description: 'The fewest seeds that any of the stocks has.' })
  seeds!: number;

  @Field(() => Boolean, { description: 'Whether any of the stocks is simulated.' })
  simulated!: boolean;

  @Field(() => Boolean, { description: 'Whether maxSeconds cut short any of the runs behind it.' })
  cutShort!: boolean;

  @Field(() => Int, { description: 'The finished runs behind it.' })
  runs!: number;

  @Field(() => Float, { nullable: true, description: 'On validation data. Null for a stock or sector in a pool.' })
  validationAucPr!: number | null;

  @Field(() => Outcome, { description: "With the paper's injector settings." })
  test!: Outcome;

  @Field(() => Outcome, { nullable: true, description: 'With injector settings that training never saw.' })
  unseen!: Outcome | null;
}
