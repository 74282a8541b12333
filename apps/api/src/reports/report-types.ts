import { Field, Float, Int, ObjectType } from 'type-graphql';
import { GroupFigures } from '../experiments/experiment-types.js';
import { Estimate } from './estimate-type.js';

@ObjectType()
export class Estimates {
  @Field(() => Estimate)
  precision!: Estimate;

  @Field(() => Estimate)
  recall!: Estimate;

  @Field(() => Estimate)
  f1!: Estimate;
}

@ObjectType({ description: "The mean test scores of a group's stocks." })
export class ScoreEstimates extends GroupFigures {
  @Field(() => String, { description: 'A model, or the baseline "momentum" or "majority".' })
  predictor!: string;

  @Field(() => Estimates)
  test!: Estimates;
}

@ObjectType({ description: "One model against another, or against the momentum rule: the mean over a group's stocks." })
export class Contrast extends GroupFigures {
  @Field(() => String)
  model!: string;

  @Field(() => String)
  reference!: string;

  @Field(() => Estimates, { description: 'The model less the reference.' })
  difference!: Estimates;

  @Field(() => Estimates, { description: 'The model over the reference.' })
  ratio!: Estimates;
}

@ObjectType()
export class Note {
  @Field(() => Boolean, { description: 'Whether it limits what may be concluded. Otherwise it is about the method.' })
  isWarning!: boolean;

  @Field(() => String)
  text!: string;
}

@ObjectType()
export class TableColumn {
  @Field(() => String, { nullable: true, description: 'A heading that neighbouring columns share.' })
  group!: string | null;

  @Field(() => String)
  title!: string;
}

@ObjectType({
  description:
    "`text` and `interval` are for reading, with the price study's scores in percent. The numbers never are.",
})
export class TableCell {
  @Field(() => String)
  text!: string;

  @Field(() => String, { nullable: true })
  interval?: string;

  @Field(() => Float, { nullable: true })
  value?: number | null;

  @Field(() => Float, { nullable: true })
  low?: number | null;

  @Field(() => Float, { nullable: true })
  high?: number | null;
}

@ObjectType()
export class Table {
  @Field(() => String, { description: 'Like "scores-k20". A published table has the same id after "published-".' })
  id!: string;

  @Field(() => String)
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

  @Field(() => [TableColumn])
  columns!: readonly TableColumn[];

  @Field(() => [[TableCell]])
  rows!: readonly (readonly TableCell[])[];

  @Field(() => String)
  note!: string;
}

@ObjectType({
  description:
    "What an experiment's finished runs show. It uses only stocks, horizons and seeds that every model or variant has finished.",
})
export class Report {
  @Field(() => Boolean, { description: 'Whether any of its data is simulated.' })
  simulated!: boolean;

  @Field(() => String, {
    nullable: true,
    description: 'The answer of a spoofing study in two sentences, once a run has finished.',
  })
  summary?: string | null;

  @Field(() => [Note])
  notes!: Note[];

  @Field(() => [String], { description: 'Where its runs depart from the paper.' })
  departures!: string[];
}
