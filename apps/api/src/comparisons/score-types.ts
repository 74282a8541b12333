import { GraphQLJSONObject } from 'graphql-scalars';
import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { registerEnum } from '../server/described.js';

export const ScoreKey = {
  experiment: 'experiment',
  stock: 'stock',
  sector: 'sector',
  model: 'model',
  settings: 'settings',
  horizon: 'horizon',
  seed: 'seed',
} as const;
export type ScoreKey = keyof typeof ScoreKey;
registerEnum(ScoreKey, 'ScoreKey', 'What scores can be grouped by. The two studies never share a group.', {
  experiment: 'The launch that a run belongs to.',
  stock: 'The stock. A pool counts as one.',
  sector: "The stock's present sector.",
  model: "A price run's model, or a spoofing run's encoder, mode, detector and variant.",
  settings: 'Every setting but the stock, horizon and seed.',
  horizon: 'How far ahead a price run predicts.',
  seed: 'The random seed.',
});

@ObjectType({ description: "Figures on test data, as fractions. The other study's are null." })
export class Metrics {
  @Field(() => Float, { nullable: true, description: "Of both studies. The price study's is a macro average." })
  precision?: number | null;

  @Field(() => Float, { nullable: true, description: "Of both studies. The price study's is a macro average." })
  recall?: number | null;

  @Field(() => Float, { nullable: true, description: 'Price: macro F1 over down, flat and up.' })
  f1?: number | null;

  @Field(() => Float, { nullable: true, description: 'Price: the share of samples predicted rightly.' })
  accuracy?: number | null;

  @Field(() => Float, { nullable: true, description: "Price: Matthews' correlation, where 0 is chance." })
  mcc?: number | null;

  @Field(() => Float, { nullable: true, description: 'Spoofing: average precision.' })
  aucPr?: number | null;

  @Field(() => Float, {
    nullable: true,
    description: 'Spoofing: average precision on injector settings that training never saw, where the feed showed any.',
  })
  unseenAucPr?: number | null;

  @Field(() => Float, { nullable: true, description: 'Spoofing: the area under the ROC curve.' })
  auroc?: number | null;

  @Field(() => Float, { nullable: true, description: 'Spoofing: F4, at the threshold chosen on validation data.' })
  f4?: number | null;
}

@ObjectType({
  description:
    "The test scores of a group of finished runs. A stock's come from its seeds' summed confusion matrices (spoofing: their mean), and a group's are the mean over its stocks. A key is null unless all of the runs share it.",
})
export class ScoreRow extends Metrics {
  @Field(() => String, { description: '"price" or "spoofing".' })
  study!: string;

  @Field(() => ID, { nullable: true, description: "The runs' experiment." })
  experimentId!: string | null;

  @Field(() => String, { nullable: true, description: "That experiment's name." })
  experiment!: string | null;

  @Field(() => String, { nullable: true, description: 'The symbol, or those of a pool joined by "+".' })
  stock!: string | null;

  @Field(() => String, { nullable: true, description: 'The present sector.' })
  sector!: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'A price model\'s name, or a spoofing method in words, like "JFDS, proposed, OC-SVM".',
  })
  model!: string | null;

  @Field(() => Int, { nullable: true, description: 'In ticks, or in events for shipped labels.' })
  horizon!: number | null;

  @Field(() => Int, { nullable: true, description: 'The random seed.' })
  seed!: number | null;

  @Field(() => GraphQLJSONObject, { description: 'The other settings that all of the runs share.' })
  settings!: Record<string, unknown>;

  @Field(() => [String], {
    description:
      'What unlike things the group averages: "horizon", the name of any setting that differs, "samples" (one stock on different data or splits), "repeats" (one run twice) and "simulated" (with real data). Empty where its runs differ only in stock and seed.',
  })
  mixes!: string[];

  @Field(() => [String], { description: 'The symbols behind it. Means over different stocks are not comparable.' })
  stocks!: string[];

  @Field(() => Int, { description: 'How many runs are behind it.' })
  runs!: number;

  @Field(() => ID, { nullable: true, description: 'The run, where there is only one.' })
  runId!: string | null;

  @Field(() => Int, { description: 'How many of the runs maxSeconds cut short.' })
  runsCutShort!: number;

  @Field(() => Boolean, { description: 'Whether any of its data is simulated.' })
  simulated!: boolean;

  @Field(() => Int, { description: 'How many seeds are behind `seedSd`: those that all of its stocks have finished.' })
  seeds!: number;

  @Field(() => Metrics, {
    description: "The sample standard deviation of the group's figures, taken one seed at a time. It needs two seeds.",
  })
  seedSd!: Metrics;

  @Field(() => Metrics, { nullable: true, description: 'Price: the rule that extends the recent move.' })
  momentum?: Metrics;

  @Field(() => Metrics, { nullable: true, description: 'Price: always the commonest training class.' })
  majority?: Metrics;

  @Field(() => Metrics, { nullable: true, description: 'Spoofing: the rule that flags short gaps between events.' })
  shortGaps?: Metrics;

  @Field(() => Metrics, { nullable: true, description: 'Spoofing: the rule that flags adds that are soon cancelled.' })
  quickCancels?: Metrics;
}

@ObjectType({ description: 'A page of grouped scores.' })
export class ScorePage {
  @Field(() => Int, { description: 'How many groups there are on all pages.' })
  total!: number;

  @Field(() => [ScoreRow], { description: 'In the order in which their first runs were launched.' })
  rows!: ScoreRow[];
}
