import { GraphQLJSONObject } from 'graphql-scalars';
import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Experiment, RunCounts } from '../experiments/experiment-types.js';
import { Metrics, ScoreRow } from './score-types.js';

@ObjectType({
  description:
    'Finished runs that differ only in stock, horizon and seed. Experiments that repeat a run, or score a stock on different samples, get a series each.',
})
export class Series {
  @Field(() => ID, { description: 'It follows from the settings, so it holds while more runs finish.' })
  id!: string;

  @Field(() => String, { description: 'Its model, and just enough else to tell it from the other series.' })
  name!: string;

  @Field(() => Boolean, { description: 'False if `without` names it. It then has no scores.' })
  compared!: boolean;

  @Field(() => GraphQLJSONObject, { description: 'Its values of `Comparison.differingSettings`.' })
  settings!: Record<string, unknown>;

  @Field(() => GraphQLJSONObject, { description: 'A `RunFilter` that chooses its runs.' })
  filter!: object;

  @Field(() => [ID], { description: 'The experiments that its runs come from.' })
  experimentIds!: string[];

  @Field(() => [String], { description: 'Its stocks. A pool is one, with its symbols joined by "+".' })
  stocks!: string[];

  @Field(() => [Int], { description: 'In order. A spoofing series has none.' })
  horizons!: number[];

  @Field(() => [Int], { description: 'Those that any of its stocks has finished, in order.' })
  seeds!: number[];

  @Field(() => Int, { description: 'How many runs it has.' })
  runs!: number;
}

@ObjectType({ description: "A group's scores from one seed alone." })
export class SeedScores extends Metrics {
  @Field(() => Int, { description: 'The random seed.' })
  seed!: number;

  @Field(() => ID, { nullable: true, description: 'The run, where the group has one stock.' })
  runId!: string | null;
}

@ObjectType({ description: 'The scores of one series at one horizon, on a stock, a sector or all stocks.' })
export class SeriesScores extends ScoreRow {
  @Field(() => ID, { description: 'Its series.' })
  seriesId!: string;

  @Field(() => [SeedScores], { description: 'The figures behind `seedSd`, in order of seed.' })
  bySeed!: SeedScores[];
}

@ObjectType({ description: 'Which stocks the means at one horizon are taken over.' })
export class Coverage {
  @Field(() => Int, { nullable: true, description: 'Null in the spoofing study.' })
  horizon!: number | null;

  @Field(() => [String], { description: 'Those that every compared series with this horizon has finished.' })
  shared!: string[];

  @Field(() => [String], { description: 'Those that only some have, which are in no mean.' })
  leftOut!: string[];
}

@ObjectType({ description: 'A way in which series were scored on different samples or labels.' })
export class SampleDifference {
  @Field(() => String, { description: 'What differs, like "Label" or "Test days".' })
  subject!: string;

  @Field(() => [String], { description: 'The stocks on which it does. Empty for a setting, which holds for all.' })
  stocks!: string[];

  @Field(() => String, { description: "Each series' value in words, on the first of those stocks." })
  text!: string;
}

@ObjectType({ description: 'Runs of one study, sorted into series and scored side by side.' })
export class Comparison {
  @Field(() => [String], { description: "The studies among the filter's runs." })
  studies!: string[];

  @Field(() => String, {
    nullable: true,
    description: 'The one compared. Null, with no series, if there are no runs, or several studies and none was named.',
  })
  study!: string | null;

  @Field(() => RunCounts, { description: "That study's runs, or else all. Only the finished ones are compared." })
  runCounts!: RunCounts;

  @Field(() => [Experiment], { description: 'Those with a run in a series, the oldest first.' })
  experiments!: Experiment[];

  @Field(() => [Series], { description: 'In the order in which they were launched.' })
  series!: Series[];

  @Field(() => [String], { description: 'The settings in which series differ, and "backend" or "version" if they do.' })
  differingSettings!: string[];

  @Field(() => [SampleDifference], { description: 'Empty where compared series had the same samples and labels.' })
  sampleDifferences!: SampleDifference[];

  @Field(() => [Coverage], { description: 'One for each horizon, in order.' })
  coverage!: Coverage[];

  @Field(() => [SeriesScores], { description: 'On every stock that a series has finished.' })
  byStock!: SeriesScores[];

  @Field(() => [SeriesScores], { description: "Means over each sector's shared stocks." })
  bySector!: SeriesScores[];

  @Field(() => [SeriesScores], { description: 'Means over all of the shared stocks.' })
  overall!: SeriesScores[];
}
