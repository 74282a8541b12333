import { Field, Float, ID, Int, ObjectType } from 'type-graphql';

@ObjectType({
  description: 'Scores are fractions. Precision, recall and F1 are macro averages over down, flat and up.',
})
export class Scores {
  @Field(() => Float, { description: 'How many samples were scored. A whole number.' })
  samples!: number;

  @Field(() => Float, { description: "The share of a class's predictions that are right, averaged over the classes." })
  precision!: number;

  @Field(() => Float, { description: "The share of a class's samples that are predicted, averaged over the classes." })
  recall!: number;

  @Field(() => Float, {
    description: "The harmonic mean of a class's precision and recall, averaged over the classes. From 0 to 1.",
  })
  f1!: number;

  @Field(() => Float, { description: 'The share of all samples that are predicted right.' })
  accuracy!: number;

  @Field(() => Float, { description: "Matthews' correlation, from -1 to 1. Chance is 0." })
  mcc!: number;

  @Field(() => [[Float]], {
    description: 'Counts of samples: a row for each actual class and a column for each predicted, as down, flat, up.',
  })
  confusion!: number[][];
}

@ObjectType({ description: 'Rules that learn nothing, scored on the same test samples as the model.' })
export class Baselines {
  @Field(() => Scores, { description: 'Predicts that the mid-price keeps its distance from its recent mean.' })
  momentum!: Scores;

  @Field(() => Scores, { description: 'Always predicts the commonest class of the training samples.' })
  majority!: Scores;
}

@ObjectType({ description: 'The model as it stood at one validation.' })
export class CurvePoint {
  @Field(() => Int, {
    description: "Its place among the grid search's trials, from 0. Steps count on through them; epochs start again.",
  })
  trial!: number;

  @Field(() => Int, { description: 'Training steps so far, each of one batch.' })
  step!: number;

  @Field(() => Float, { description: "Its trial's passes over the training samples so far, with their fraction." })
  epoch!: number;

  @Field(() => Float, { description: 'Seconds of training so far, without validation.' })
  trainSeconds!: number;

  @Field(() => Float, { description: 'The mean loss of the training batches since the point before.' })
  trainLoss!: number;

  @Field(() => Float, { description: 'The loss on validation data.' })
  validationLoss!: number;

  @Field(() => Float, {
    nullable: true,
    description: 'Macro F1 on validation data, from 0 to 1. Only the price study has one.',
  })
  validationF1!: number | null;
}

@ObjectType({ description: "The samples of one part of a price run's split." })
export class SplitPart {
  @Field(() => Int, { description: 'How many labelled samples it has.' })
  samples!: number;

  @Field(() => Int, {
    description: 'Further samples that every model left out, since their window lacks a broker queue.',
  })
  droppedSamples!: number;

  @Field(() => [Int], { description: 'How many of its samples are down, flat and up.' })
  classCounts!: number[];

  @Field(() => String, { description: 'The day that it begins on, as YYYY-MM-DD.' })
  firstDay!: string;

  @Field(() => String, { description: 'The day that it ends on, as YYYY-MM-DD.' })
  lastDay!: string;
}

@ObjectType({ description: "How a run's samples were divided." })
export class Split {
  @Field(() => String, {
    description:
      'What it was split by: "days", "ticks" (under 8 days of data), "dates" (as the spec gave) or "benchmark" (FI-2010).',
  })
  by!: string;

  @Field(() => SplitPart, { description: 'The samples that the model learnt from.' })
  train!: SplitPart;

  @Field(() => SplitPart, { description: 'The samples that chose its weights, trial and flat offset.' })
  validation!: SplitPart;

  @Field(() => SplitPart, { description: 'The samples that were scored, once.' })
  test!: SplitPart;
}

@ObjectType({ description: 'One combination of the grid search.' })
export class Trial {
  @Field(() => Float, { description: "The optimizer's learning rate in this trial." })
  learningRate!: number;

  @Field(() => Int, { description: 'The stretches or windows in each of its steps.' })
  batchSize!: number;

  @Field(() => Float, { description: 'Its best macro F1 on validation data, from 0 to 1.' })
  validationF1!: number;

  @Field(() => Int, { description: 'How many training steps it took.' })
  steps!: number;

  @Field(() => Float, { description: 'Seconds of training, without validation.' })
  trainSeconds!: number;

  @Field(() => Boolean, { description: 'Whether it was stopped because its loss was no longer finite.' })
  diverged!: boolean;
}

@ObjectType({ description: "Of a run that scores another run's model, and trains nothing." })
export class Application {
  @Field(() => ID, { description: 'The run that trained the model.' })
  runId!: string;

  @Field(() => String, { description: "That run's stock." })
  trainedOn!: string;

  @Field(() => [String], { description: 'The days that are scored, as YYYY-MM-DD.' })
  days!: string[];

  @Field(() => [String], { description: 'Days that were asked for, on which the model trained or validated.' })
  leftOutDays!: string[];
}
