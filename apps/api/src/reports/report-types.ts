import { Field, Float, Int, ObjectType } from 'type-graphql';
import { GroupFigures } from '../experiments/experiment-types.js';
import { Estimate } from './estimate-type.js';

@ObjectType({ description: 'Macro averages over down, flat and up, as fractions, each with its interval.' })
export class Estimates {
  @Field(() => Estimate, { description: "The share of a class's predictions that were right." })
  precision!: Estimate;

  @Field(() => Estimate, { description: "The share of a class's samples that were found." })
  recall!: Estimate;

  @Field(() => Estimate, { description: 'The harmonic mean of precision and recall.' })
  f1!: Estimate;
}

@ObjectType({ description: "The mean test scores of a group's stocks." })
export class ScoreEstimates extends GroupFigures {
  @Field(() => String, { description: 'A model, or the baseline "momentum" or "majority".' })
  predictor!: string;

  @Field(() => Int, { description: 'The fewest seeds that any of the stocks has. For a baseline, 1.' })
  seeds!: number;

  @Field(() => Boolean, { description: 'Whether any of the stocks is simulated.' })
  simulated!: boolean;

  @Field(() => Boolean, { description: 'Whether maxSeconds cut short any of the runs behind it.' })
  cutShort!: boolean;

  @Field(() => Estimates, { description: 'On the test samples.' })
  test!: Estimates;

  @Field(() => Estimate, {
    nullable: true,
    description:
      'The log loss on the test samples, in bits a tick, before the flat offset. Null for a baseline, and where a run lacks it.',
  })
  logLossBits!: Estimate | null;
}

@ObjectType({ description: "One model against another, or against the momentum rule: the mean over a group's stocks." })
export class Contrast extends GroupFigures {
  @Field(() => String, { description: 'The model that is judged.' })
  model!: string;

  @Field(() => String, { description: 'The model that it is held against, or "momentum".' })
  reference!: string;

  @Field(() => Estimates, { description: 'The model less the reference.' })
  difference!: Estimates;

  @Field(() => Estimates, { description: 'The model over the reference.' })
  ratio!: Estimates;

  @Field(() => Estimate, {
    nullable: true,
    description:
      "The reference's log loss less the model's, in bits a tick, so more is better. Null unless both have a log loss.",
  })
  bitsGained!: Estimate | null;
}

@ObjectType({ description: 'A warning about results, or a remark on how they were made.' })
export class Note {
  @Field(() => Boolean, { description: 'Whether it limits what may be concluded. Otherwise it is about the method.' })
  isWarning!: boolean;

  @Field(() => String, { nullable: true, description: 'A warning in a few words. A remark has none.' })
  title?: string;

  @Field(() => String, { description: 'In whole sentences.' })
  text!: string;
}

@ObjectType({ description: "A column of a report's table." })
export class TableColumn {
  @Field(() => String, { nullable: true, description: 'A heading that neighbouring columns share.' })
  group!: string | null;

  @Field(() => String, { description: 'Its own heading.' })
  title!: string;
}

@ObjectType({
  description:
    "`text` and `interval` are for reading, with the price study's scores in percent. The numbers never are.",
})
export class TableCell {
  @Field(() => String, { description: 'The name or the rounded figure.' })
  text!: string;

  @Field(() => String, { nullable: true, description: 'The 95% interval, like "0.41 to 0.45", where there is one.' })
  interval?: string;

  @Field(() => Float, { nullable: true, description: 'The figure, unrounded. Null for a name.' })
  value?: number | null;

  @Field(() => Float, { nullable: true, description: 'The lower end of its interval, unrounded.' })
  low?: number | null;

  @Field(() => Float, { nullable: true, description: 'The upper end of its interval, unrounded.' })
  high?: number | null;
}

@ObjectType({ description: "One of a report's tables, ready to print." })
export class Table {
  @Field(() => String, { description: 'Like "scores-k20". A published table has the same id after "published-".' })
  id!: string;

  @Field(() => String, { description: 'Its caption, with what its figures rest on.' })
  title!: string;

  @Field(() => Int, { nullable: true, description: "The number of the paper's table of this kind." })
  paperTable!: number | null;

  @Field(() => Int, {
    nullable: true,
    description:
      "The number of the paper's figure of this kind: a group of bars for each row, and a bar for each value column.",
  })
  paperFigure?: number;

  @Field(() => Int, { nullable: true, description: 'Null unless the table is of one horizon.' })
  horizon!: number | null;

  @Field(() => Boolean, { description: "Whether its figures are the paper's, and were not measured here." })
  published!: boolean;

  @Field(() => Int, { description: 'This many leading columns name the row.' })
  labelColumns!: number;

  @Field(() => [TableColumn], { description: 'From left to right.' })
  columns!: readonly TableColumn[];

  @Field(() => [[TableCell]], { description: 'Each has a cell for each column.' })
  rows!: readonly (readonly TableCell[])[];

  @Field(() => String, { description: 'The small print beneath it, with its units.' })
  note!: string;
}

@ObjectType({
  description:
    "What an experiment's finished runs show. It uses only stocks, horizons and seeds that every model or variant has finished.",
})
export class Report {
  @Field(() => Boolean, { description: 'Whether any of its data is simulated.' })
  simulated!: boolean;

  @Field(() => Boolean, { description: 'Whether maxSeconds cut any of its runs short.' })
  cutShort!: boolean;

  @Field(() => [Note], { description: 'The warnings, most important first, and then the remarks.' })
  notes!: Note[];

  @Field(() => [String], { description: 'Where its runs depart from the paper.' })
  departures!: string[];
}
