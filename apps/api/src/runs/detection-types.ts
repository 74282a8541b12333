import { Field, Float, Int, ObjectType } from 'type-graphql';
import { Feed } from '../stocks/stock-types.js';

@ObjectType({
  description:
    'Point-wise scores, as fractions. F4, precision and recall are at the threshold with the best F4 on validation data.',
})
export class DetectionScores {
  @Field(() => Float, { description: 'A whole number.' })
  events!: number;

  @Field(() => Float, { description: 'The injected events of manipulations. A whole number.' })
  positives!: number;

  @Field(() => Float, { description: 'The share of events that are positive, which is the AUC-PR of chance.' })
  prevalence!: number;

  @Field(() => Float, { description: 'Average precision.' })
  aucPr!: number;

  @Field(() => Float)
  auroc!: number;

  @Field(() => Float)
  f4!: number;

  @Field(() => Float)
  precision!: number;

  @Field(() => Float)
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

  @Field(() => Float, { description: 'Runs of flagged events that share no window with a manipulation.' })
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
  @Field(() => Evaluation)
  model!: Evaluation;

  @Field(() => RuleEvaluations)
  rules!: RuleEvaluations;

  @Field(() => Float, { description: 'The AUC-PR of a detector told how many injected events each window holds.' })
  oracleAucPr!: number;

  @Field(() => Int)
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

  @Field(() => Float)
  prevalence!: number;

  @Field(() => String)
  firstDay!: string;

  @Field(() => String)
  lastDay!: string;
}

@ObjectType()
export class InjectedParts {
  @Field(() => InjectedPart)
  train!: InjectedPart;

  @Field(() => InjectedPart)
  validation!: InjectedPart;

  @Field(() => InjectedPart)
  test!: InjectedPart;
}

@ObjectType({ description: "One stock's part in a spoofing run." })
export class StockDetection {
  @Field(() => String)
  symbol!: string;

  @Field(() => String, { description: '"days", or "ticks" where there are few days.' })
  splitBy!: string;

  @Field(() => InjectedParts)
  parts!: InjectedParts;

  @Field(() => DetectionScores, {
    nullable: true,
    description: "On its own test events, at the run's threshold. Null where the feed showed none of its episodes.",
  })
  test!: DetectionScores | null;
}

@ObjectType({ description: 'The result of a spoofing run.' })
export class Detection {
  @Field(() => Feed)
  feed!: Feed;

  @Field(() => Int, { description: 'Book levels a side that the run read. A scanned stock needs as many.' })
  levels!: number;

  @Field(() => [String], { description: 'The manual features that its feed cannot give.' })
  missingFeatures!: string[];

  @Field(() => Float, { description: 'The score with the best F4 on validation data.' })
  threshold!: number;

  @Field(() => DetectionScores)
  validation!: DetectionScores;

  @Field(() => Contest, { description: "With the paper's injector settings." })
  test!: Contest;

  @Field(() => Contest, {
    nullable: true,
    description:
      'With injector settings outside any that training saw. The model keeps its threshold, and the rules are tuned again. Null where the feed showed no episode.',
  })
  unseen!: Contest | null;

  @Field(() => [StockDetection])
  stocks!: StockDetection[];
}
