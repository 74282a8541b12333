import { FEW_TRADES } from '@lobscope/ml/backtest/threshold';
import { Field, Float, ID, ObjectType } from 'type-graphql';
import { Estimate } from '../reports/estimate-type.js';
import { Note } from '../reports/report-types.js';
import { registerEnum } from '../server/described.js';
import { BacktestSettings } from './settings-types.js';
import { TradeTotals } from './totals-type.js';

const Pays = { yes: 'yes', unproven: 'unproven', no: 'no' } as const;
const ConfidenceSource = { validation: 'validation', given: 'given', none: 'none' } as const;

registerEnum(Pays, 'Pays', "Whether a model's trades made money after their costs.", {
  yes: 'They did, and their interval lies above zero.',
  unproven: 'They did, but no interval lies above zero, they were few, or no threshold paid on validation data.',
  no: 'They did not, or there were none.',
});

registerEnum(ConfidenceSource, 'ConfidenceSource', 'Where a confidence threshold comes from.', {
  validation: `It had the best net profit on validation data, among those with ${FEW_TRADES} trades or more.`,
  given: 'It is a setting.',
  none: 'None could be chosen, so every predicted move is traded.',
});

@ObjectType({ description: 'A confidence threshold, tried on the validation data.' })
export class ThresholdTrial {
  @Field(() => Float, { description: 'The least confidence that was traded.' })
  threshold!: number;

  @Field(() => TradeTotals, { description: 'Its trades on the validation data.' })
  totals!: TradeTotals;
}

@ObjectType({ description: 'One test day of a backtest.' })
export class BacktestDay {
  @Field(() => String, { description: "YYYY-MM-DD on the stock's own clock." })
  date!: string;

  @Field(() => TradeTotals, { description: 'Its trades.' })
  totals!: TradeTotals;
}

@ObjectType({ description: 'The profit of the trades closed so far, at about 500 points and at least one a day.' })
export class EquityCurve {
  @Field(() => [Float], { description: 'Each point, in test days from the start. Within a day it counts ticks.' })
  positions!: number[];

  @Field(() => [Float], { description: 'The profit before costs at each.' })
  gross!: number[];

  @Field(() => [Float], { description: 'The profit after costs at each.' })
  net!: number[];
}

@ObjectType({ description: "One predictor's trading on the test data." })
export class TradingResult {
  @Field(() => Float, {
    description:
      "The least confidence that is traded. A model's is its predicted move's probability less the opposite move's. " +
      "The momentum rule's is the mid-price's distance from its recent mean, in ticks.",
  })
  threshold!: number;

  @Field(() => ConfidenceSource, { description: 'How the threshold was come by.' })
  thresholdSource!: keyof typeof ConfidenceSource;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Whether the threshold made a net profit on validation data. Null unless it was chosen there.',
  })
  paidOnValidation!: boolean | null;

  @Field(() => [ThresholdTrial], { description: 'At most 12, rising. Empty with no validation probabilities.' })
  trials!: ThresholdTrial[];

  @Field(() => TradeTotals, { description: 'Its trades on all the test days.' })
  totals!: TradeTotals;

  @Field(() => Estimate, {
    description: 'The net profit, with an interval where there are 10 days or blocks of test data.',
  })
  profit!: Estimate;

  @Field(() => EquityCurve, { description: 'How the profit built up.' })
  curve!: EquityCurve;

  /** Their resolver pages them. */
  days!: BacktestDay[];
}

@ObjectType({ description: "A price run's test predictions, traded at the bid and ask beside the momentum rule's." })
export class Backtest {
  @Field(() => ID, { description: 'The run whose predictions are traded.' })
  runId!: string;

  @Field(() => String, { description: "The stock's symbol." })
  stock!: string;

  @Field(() => Boolean, { description: 'Whether the stock, or the one that the model was trained on, is simulated.' })
  simulated!: boolean;

  @Field(() => Pays, { description: 'The answer in a word.' })
  pays!: keyof typeof Pays;

  @Field(() => String, { description: 'The answer in one sentence.' })
  summary!: string;

  @Field(() => [Note], { description: 'Warnings, the most important first, and then remarks on the method.' })
  notes!: Note[];

  @Field(() => BacktestSettings, { description: 'Those that were given, and the defaults for the rest.' })
  settings!: BacktestSettings;

  @Field(() => BacktestSettings, { description: 'The settings of this run when none are given.' })
  defaults!: BacktestSettings;

  @Field(() => TradingResult, { description: "The trading of the run's model." })
  model!: TradingResult;

  @Field(() => TradingResult, { description: 'The trading of the momentum rule, under the same settings.' })
  momentum!: TradingResult;

  @Field(() => Estimate, { description: "The model's net profit less the momentum rule's, paired by day or block." })
  lead!: Estimate;
}
