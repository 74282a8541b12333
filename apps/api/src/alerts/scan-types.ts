import { BACKENDS } from '@lobscope/ml/engine/backend-names';
import { ArgsType, Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { Author } from '../experiments/author-type.js';
import { ThresholdSource } from '../generated/enums.js';
import { registerEnum } from '../server/described.js';
import { Status } from '../server/status-type.js';
import { Feed, Stock } from '../stocks/stock-types.js';
import { ALERTS_PER_DAY } from './scan-settings.js';

registerEnum(ThresholdSource, 'ThresholdSource', "The data that a scanned stock's threshold is measured on.", {
  run: "The run's validation data for this stock, which it trained on.",
  ownDays: "The stock's own validation days.",
  otherStocks: "The run's validation data for other stocks, since this one has too few days.",
});

@ObjectType({ description: 'A finished spoofing run, which can scan.' })
export class ScanDetector {
  @Field(() => ID, { description: 'The run, as `launchScan` takes it.' })
  runId!: string;

  @Field(() => String, { description: "The name of the run's experiment." })
  experimentName!: string;

  @Field(() => String, { description: 'Its encoder, mode, detector and seed.' })
  title!: string;

  @Field(() => [String], { description: 'The symbols of the stocks that it trained on.' })
  trainedOn!: string[];

  @Field(() => Boolean, { description: 'Whether it trained on simulated data.' })
  simulated!: boolean;

  @Field(() => Feed, { description: 'Whether it reads order events or snapshots. A scanned stock needs the same.' })
  feed!: Feed;

  @Field(() => Int, { description: 'The price levels a side that it reads. A scanned stock needs as many.' })
  levels!: number;

  @Field(() => Float, { description: "Its average precision on the run's injected test episodes, from 0 to 1." })
  aucPr!: number;

  @Field(() => [String], { description: 'Reasons to doubt it as a scanner.' })
  warnings!: string[];
}

@ObjectType({ description: 'A stored stock, and whether a detector can read it.' })
export class ScanCandidate {
  @Field(() => Stock, { description: 'The stock, with its totals.' })
  stock!: Stock;

  @Field(() => String, { nullable: true, description: 'Why a scan would refuse it. Null where it can be scanned.' })
  misfit!: string | null;
}

@ObjectType({ description: "One stock's part of a scan." })
export class ScannedStock {
  @Field(() => String, { description: "The stock's symbol." })
  symbol!: string;

  @Field(() => Boolean, { description: "Whether the stock's data is simulated." })
  simulated!: boolean;

  @Field(() => Status, { description: 'Whether it waits, is being scanned or has ended, and how.' })
  status!: Status;

  @Field(() => String, { nullable: true, description: 'Why it failed. Null unless it did.' })
  error!: string | null;

  @Field(() => Int, { description: 'How many days it has to scan, in all.' })
  days!: number;

  @Field(() => Int, { description: 'How many of them are done.' })
  scannedDays!: number;

  @Field(() => Float, { description: 'Usable ticks that were scored. A whole number.' })
  scannedEvents!: number;

  @Field(() => Int, { description: 'How many alerts are stored so far.' })
  keptAlerts!: number;

  @Field(() => Int, {
    description: "How many alerts were beyond their day's cap, and not stored. They are the lowest-scoring.",
  })
  omittedAlerts!: number;

  @Field(() => Float, { nullable: true, description: 'Events that score above it are flagged. Null until measured.' })
  threshold!: number | null;

  @Field(() => ThresholdSource, { description: 'The data that its threshold is measured on.' })
  thresholdSource!: ThresholdSource;

  @Field(() => [String], { description: 'Its days that the threshold is measured on, as YYYY-MM-DD.' })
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
  @Field(() => ID, { description: 'What `scan` and the command line find it by.' })
  id!: string;

  runId!: string;

  authorId!: string;

  @Field(() => Author, { description: 'Who launched it.' })
  author!: Author;

  @Field(() => Date, { description: 'When it was launched.' })
  createdAt!: Date;

  @Field(() => String, {
    nullable: true,
    description: "The first day that was asked for, as YYYY-MM-DD. Null for each stock's first.",
  })
  from!: string | null;

  @Field(() => String, {
    nullable: true,
    description: "The last day that was asked for, as YYYY-MM-DD. Null for each stock's last.",
  })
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

  @Field(() => Int, { description: 'How many stock-days it has to scan, in all.' })
  days!: number;

  @Field(() => Int, { description: 'How many of those stock-days are done.' })
  scannedDays!: number;

  @Field(() => Int, { description: 'How many alerts are stored so far.' })
  keptAlerts!: number;

  @Field(() => Int, { description: "How many alerts were beyond their day's cap, and not stored." })
  omittedAlerts!: number;
}

@ArgsType()
export class LaunchScanArgs {
  @Field(() => ID, { description: 'A finished spoofing run.' })
  runId!: string;

  @Field(() => [String], {
    nullable: true,
    description: 'The symbols of the stocks to scan. Give stocks, sectors or both.',
  })
  stocks?: string[];

  @Field(() => [String], { nullable: true, description: 'Adds every stock of these sectors.' })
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
