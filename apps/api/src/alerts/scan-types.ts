import { BACKENDS } from '@lobscope/ml/engine/backend-names';
import { ArgsType, Field, Float, ID, Int, ObjectType, registerEnumType } from 'type-graphql';
import { Author } from '../experiments/author-type.js';
import { Status, ThresholdSource } from '../generated/enums.js';
import { Feed, Stock } from '../stocks/stock-types.js';
import { ALERTS_PER_DAY } from './scan-settings.js';

registerEnumType(ThresholdSource, {
  name: 'ThresholdSource',
  description:
    "Where a stock's threshold is measured: on the run's validation data for it, on its own validation days, " +
    "or on the run's validation data for other stocks.",
});

@ObjectType({ description: 'A finished spoofing run, which can scan.' })
export class ScanDetector {
  @Field(() => ID)
  runId!: string;

  @Field(() => String)
  experimentName!: string;

  @Field(() => String, { description: 'Its encoder, mode, detector and seed.' })
  title!: string;

  @Field(() => [String], { description: 'Symbols.' })
  trainedOn!: string[];

  @Field(() => Boolean, { description: 'Whether it trained on simulated data.' })
  simulated!: boolean;

  @Field(() => Feed, { description: 'A scanned stock needs the same.' })
  feed!: Feed;

  @Field(() => Int, { description: 'A scanned stock needs as many.' })
  levels!: number;

  @Field(() => Float, { description: "On the run's injected test episodes." })
  aucPr!: number;

  @Field(() => [String], { description: 'Reasons to doubt it as a scanner.' })
  warnings!: string[];
}

@ObjectType({ description: 'A stored stock, and whether a detector can read it.' })
export class ScanCandidate {
  @Field(() => Stock)
  stock!: Stock;

  @Field(() => String, { nullable: true, description: 'Why a scan would refuse it.' })
  misfit!: string | null;
}

@ObjectType({ description: "One stock's part of a scan." })
export class ScannedStock {
  @Field(() => String)
  symbol!: string;

  @Field(() => Boolean)
  simulated!: boolean;

  @Field(() => Status)
  status!: Status;

  @Field(() => String, { nullable: true })
  error!: string | null;

  @Field(() => Int, { description: 'Days to scan.' })
  days!: number;

  @Field(() => Int)
  scannedDays!: number;

  @Field(() => Float, { description: 'Usable ticks that were scored. A whole number.' })
  scannedEvents!: number;

  @Field(() => Int)
  keptAlerts!: number;

  @Field(() => Int, { description: "Those beyond their day's cap, which are the lowest-scoring." })
  omittedAlerts!: number;

  @Field(() => Float, { nullable: true, description: 'Events that score above it are flagged. Null until measured.' })
  threshold!: number | null;

  @Field(() => ThresholdSource)
  thresholdSource!: ThresholdSource;

  @Field(() => [String], { description: 'Its days that the threshold is measured on.' })
  thresholdDays!: string[];

  @Field(() => Float, { nullable: true, description: 'How many stock-days the threshold was measured on.' })
  measuredDays!: number | null;

  @Field(() => String, { description: 'Where the threshold comes from, in plain words.' })
  thresholdNote!: string;

  @Field(() => String, { nullable: true, description: 'Given where that data was too short to resolve the budget.' })
  thresholdWarning!: string | null;
}

@ObjectType({ description: 'A trained detector applied to stored books, with nothing injected.' })
export class Scan {
  @Field(() => ID)
  id!: string;

  runId!: string;

  authorId!: string;

  @Field(() => Author, { description: 'Who launched it.' })
  author!: Author;

  @Field(() => Date)
  createdAt!: Date;

  @Field(() => String, { nullable: true })
  from!: string | null;

  @Field(() => String, { nullable: true })
  to!: string | null;

  @Field(() => Float, { description: 'The budget of alerts a stock-day.' })
  alertsPerDay!: number;

  @Field(() => Int, { description: 'The cap on the alerts that are kept for one stock-day.' })
  maxAlertsKeptPerDay!: number;

  @Field(() => Status, { description: 'Once every stock has ended: failed if any did, else cancelled if any was.' })
  status!: Status;

  @Field(() => Boolean, { description: "Whether any of its data, or its detector's, is simulated." })
  simulated!: boolean;

  /** Differs whenever the row of one of its stocks does. */
  stocksVersion!: string;

  @Field(() => Int, { description: 'Stock-days to scan.' })
  days!: number;

  @Field(() => Int)
  scannedDays!: number;

  @Field(() => Int)
  keptAlerts!: number;

  @Field(() => Int)
  omittedAlerts!: number;
}

@ArgsType()
export class LaunchScanArgs {
  @Field(() => ID, { description: 'A finished spoofing run.' })
  runId!: string;

  @Field(() => [String], { nullable: true, description: 'Symbols. Give stocks, sectors or both.' })
  stocks?: string[];

  @Field(() => [String], { nullable: true })
  sectors?: string[];

  @Field(() => String, { nullable: true, description: "The first day, as YYYY-MM-DD on each stock's clock." })
  from?: string;

  @Field(() => String, { nullable: true, description: 'The last day, which is scanned too.' })
  to?: string;

  @Field(() => Float, {
    nullable: true,
    description: `The budget of alerts a stock-day, from ${ALERTS_PER_DAY.least} to ${ALERTS_PER_DAY.most}. By default ${ALERTS_PER_DAY.usual}.`,
  })
  alertsPerDay?: number;

  @Field(() => String, { nullable: true, description: `One of ${BACKENDS.join(', ')}; by default the best.` })
  backend?: string;
}
