import { Field, Float, Int, ObjectType } from 'type-graphql';
import { Feed } from '../stocks/stock-types.js';

@ObjectType({
  description:
    'Point-wise scores, as fractions. F4, precision and recall are at the threshold with the best F4 on validation data.',
})
export class DetectionScores {
  @Field(() => Float, { description: 'How many events were scored. A whole number.' })
  events!: number;

  @Field(() => Float, { description: 'The injected events of manipulations. A whole number.' })
  positives!: number;

  @Field(() => Float, { description: 'The share of events that are positive, which is the AUC-PR of chance.' })
  prevalence!: number;

  @Field(() => Float, { description: 'The area under the precision-recall curve, as average precision, from 0 to 1.' })
  aucPr!: number;

  @Field(() => Float, { description: 'The area under the ROC curve, from 0 to 1. Chance is 0.5.' })
  auroc!: number;

  @Field(() => Float, { description: 'The F-score that counts recall four times as much as precision, from 0 to 1.' })
  f4!: number;

  @Field(() => Float, { description: 'The share of flagged events that are positive.' })
  precision!: number;

  @Field(() => Float, { description: 'The share of positive events that are flagged.' })
  recall!: number;
}

@ObjectType({ description: 'How one way of scoring events did on one set of test episodes.' })
export class Evaluation extends DetectionScores {
  @Field(() => DetectionScores, {
    nullable: true,
    description: 'Without the level-1 positives. Null where there are no others.',
  })
  deepLevels!: DetectionScores | null;

  @Field(() => Float, { description: 'The share of episodes with a flagged event, among those that the feed shows.' })
  episodeRecall!: number;

  @Field(() => Float, {
    description: 'Runs of flagged events that share no window with a manipulation, for each hour of trading.',
  })
  falseAlarmsPerHour!: number;

  @Field(() => Float, {
    nullable: true,
    description: 'The share of look-alikes with a flagged event, if any were injected.',
  })
  lookAlikesFlagged!: number | null;

  @Field(() => [Float], { description: 'The precision where recall first reaches 2%, 4% and so on to 100%.' })
  precisionByRecall!: number[];
}

@ObjectType({ description: 'Rules that learn nothing, scored on the same episodes as the model.' })
export class RuleEvaluations {
  @Field(() => Evaluation, { description: 'Flags short gaps between events.' })
  shortGaps!: Evaluation;

  @Field(() => Evaluation, { description: 'Flags adds that are soon cancelled.' })
  quickCancels!: Evaluation;
}

@ObjectType({ description: 'The model and the rules on one set of test episodes.' })
export class Contest {
  @Field(() => Evaluation, { description: 'The scores of the trained encoder and detector.' })
  model!: Evaluation;

  @Field(() => RuleEvaluations, { description: 'The scores of rules that learn nothing, which the model should beat.' })
  rules!: RuleEvaluations;

  @Field(() => Float, { description: 'The AUC-PR of a detector told how many injected events each window holds.' })
  oracleAucPr!: number;

  @Field(() => Int, { description: 'How many injected manipulations the feed shows.' })
  episodes!: number;

  @Field(() => Int, { description: 'Further episodes that fell between two snapshots.' })
  hiddenEpisodes!: number;
}

@ObjectType({ description: "One part of a stock's split." })
export class InjectedPart {
  @Field(() => Float, { description: 'Usable ticks before injection. A whole number.' })
  events!: number;

  @Field(() => Int, { description: 'How many times the part was injected into.' })
  copies!: number;

  @Field(() => Int, { description: 'Over all copies, without those that fell between two snapshots.' })
  episodes!: number;

  @Field(() => Float, { description: 'The share of its events that are positive, after injection.' })
  prevalence!: number;

  @Field(() => String, { description: 'The day that it begins on, as YYYY-MM-DD.' })
  firstDay!: string;

  @Field(() => String, { description: 'The day that it ends on, as YYYY-MM-DD.' })
  lastDay!: string;
}

@ObjectType({ description: "A stock's data, split in time order before anything was injected." })
export class InjectedParts {
  @Field(() => InjectedPart, { description: 'The part that the encoder and detector learnt from.' })
  train!: InjectedPart;

  @Field(() => InjectedPart, { description: 'The part that the threshold was chosen on.' })
  validation!: InjectedPart;

  @Field(() => InjectedPart, { description: 'The part that was scored, once.' })
  test!: InjectedPart;
}

@ObjectType({ description: "One stock's part in a spoofing run." })
export class StockDetection {
  @Field(() => String, { description: "The stock's symbol." })
  symbol!: string;

  @Field(() => String, { description: 'What its data was split by: "days", or "ticks" where there are few days.' })
  splitBy!: string;

  @Field(() => InjectedParts, { description: 'The size and dates of its training, validation and test data.' })
  parts!: InjectedParts;

  @Field(() => DetectionScores, {
    nullable: true,
    description: "On its own test events, at the run's threshold. Null where the feed showed none of its episodes.",
  })
  test!: DetectionScores | null;
}

@ObjectType({ description: 'The result of a spoofing run.' })
export class Detection {
  @Field(() => Feed, { description: 'Whether the run read order events, or snapshots alone.' })
  feed!: Feed;

  @Field(() => Int, { description: 'Book levels a side that the run read. A scanned stock needs as many.' })
  levels!: number;

  @Field(() => [String], { description: 'The manual features that its feed cannot give.' })
  missingFeatures!: string[];

  @Field(() => Float, { description: 'The score with the best F4 on validation data.' })
  threshold!: number;

  @Field(() => DetectionScores, { description: 'The scores on validation data, at the threshold.' })
  validation!: DetectionScores;

  @Field(() => Contest, { description: "The scores on test data, with the paper's injector settings." })
  test!: Contest;

  @Field(() => Contest, {
    nullable: true,
    description:
      'With injector settings outside any that training saw. The model keeps its threshold, and the rules are tuned again. Null where the feed showed no episode.',
  })
  unseen!: Contest | null;

  @Field(() => [StockDetection], {
    description: "Each stock's split and own test scores. There are several where the run pools them.",
  })
  stocks!: StockDetection[];
}
