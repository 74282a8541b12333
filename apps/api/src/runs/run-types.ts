import { GraphQLJSONObject } from 'graphql-scalars';
import { Field, Float, GraphQLISODateTime, ID, Int, ObjectType } from 'type-graphql';
import { Status } from '../generated/enums.js';
import '../server/shared-types.js';
import { Detection } from './detection-types.js';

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

@ObjectType({
  description:
    "One model trained on one stock or pool. Its results are null until it has finished, and so are the other study's fields.",
})
export class Run {
  @Field(() => ID, { description: 'What `run` and the command line find it by.' })
  id!: string;

  @Field(() => ID, { description: 'The experiment that it was launched in.' })
  experimentId!: string;

  @Field(() => String, { description: 'The kind of experiment: "price" or "spoofing".' })
  study!: string;

  @Field(() => String, { description: 'The symbol of its stock, or those of its pool joined by "+".' })
  stock!: string;

  @Field(() => [String], { description: 'The symbols of its stocks, in order.' })
  stocks!: string[];

  @Field(() => String, { nullable: true, description: 'The present sector of its stocks, if they share one.' })
  sector!: string | null;

  @Field(() => Boolean, {
    description: "Whether any of its data is simulated, an applied model's training data included.",
  })
  simulated!: boolean;

  @Field(() => String, { nullable: true, description: 'The name of a price run\'s model, like "anonymous-lob".' })
  model?: string;

  @Field(() => Int, { nullable: true, description: 'How far ahead a price run predicts, in ticks.' })
  horizon?: number;

  @Field(() => Boolean, {
    description: 'Whether it scores uploaded predictions. Its model then ends in " (external)".',
  })
  external!: boolean;

  @Field(() => Application, {
    nullable: true,
    description: "The source of its model, where it applies another run's and trains nothing.",
  })
  application?: Application;

  @Field(() => String, { nullable: true, description: 'The name of a spoofing run\'s encoder, like "jfds".' })
  encoder?: string;

  @Field(() => String, {
    nullable: true,
    description: 'How a spoofing run\'s encoder is trained, like "original" or "proposed".',
  })
  mode?: string;

  @Field(() => String, {
    nullable: true,
    description: 'Where a spoofing run departs from its mode, in words, like "no book, alpha 0.2".',
  })
  variant?: string;

  @Field(() => String, { nullable: true, description: 'The name of a spoofing run\'s detector, like "oc-svm".' })
  detector?: string;

  @Field(() => Int, { description: 'What all of its randomness derives from.' })
  seed!: number;

  @Field(() => GraphQLJSONObject, { description: 'Every setting, with the defaults filled in.' })
  settings!: object;

  @Field(() => Status, { description: 'Whether it waits, trains or has ended, and how.' })
  status!: Status;

  @Field(() => String, { nullable: true, description: 'Why it failed.' })
  error!: string | null;

  @Field(() => Int, { description: 'Training steps so far.' })
  step!: number;

  @Field(() => Int, { description: 'The training steps that its schedule has. It is 0 until training starts.' })
  plannedSteps!: number;

  @Field(() => Float, { description: 'The share of its planned steps that are done, from 0 to 1.' })
  progress!: number;

  @Field(() => GraphQLISODateTime, { nullable: true, description: 'When a worker last took it up. Null before then.' })
  startedAt!: Date | null;

  @Field(() => GraphQLISODateTime, {
    nullable: true,
    description: 'When it finished, failed or was cancelled. Null before then.',
  })
  finishedAt!: Date | null;

  @Field(() => String, { nullable: true, description: 'Equal for runs on equal books, queues, events and tick sizes.' })
  dataFingerprint!: string | null;

  @Field(() => String, { nullable: true, description: 'The version of lobscope that trained it.' })
  version!: string | null;

  @Field(() => String, { nullable: true, description: 'What it trained on: cuda, webgpu, cpu or wasm.' })
  backend?: string;

  @Field(() => String, { nullable: true, description: 'The library, and the GPU or processor that it trained on.' })
  device?: string;

  @Field(() => Int, { nullable: true, description: 'How many trainable weights its model has.' })
  parameters?: number;

  @Field(() => Int, { nullable: true, description: 'The step whose weights were kept and scored.' })
  bestStep?: number;

  @Field(() => String, {
    nullable: true,
    description: 'What ended its training: "schedule", "early-stop" or "max-seconds".',
  })
  stopReason?: string;

  @Field(() => Boolean, { description: 'Whether maxSeconds ended its training, so that it may not repeat.' })
  cutShort!: boolean;

  @Field(() => Int, {
    nullable: true,
    description:
      'How many times its training was interrupted and went on from a checkpoint. Null until it has finished.',
  })
  resumes!: number | null;

  @Field(() => Float, {
    nullable: true,
    description: 'Seconds of training, with batch assembly and without validation.',
  })
  trainSeconds?: number;

  @Field(() => Float, {
    nullable: true,
    description: "A price run's speed: the labels that it trained on, over `trainSeconds`.",
  })
  labelledTicksPerSecond?: number;

  @Field(() => Float, {
    nullable: true,
    description: "Added to the flat class's log-probability; chosen on validation.",
  })
  flatOffset?: number;

  @Field(() => Float, {
    nullable: true,
    description:
      "A price run's log loss on the test samples, in bits a tick, before the flat offset. Null for uploaded classes, and for a run that finished before it was recorded.",
  })
  logLossBits?: number;

  @Field(() => [Trial], {
    nullable: true,
    description: "The combinations that a price run's grid search tried, in order.",
  })
  trials?: Trial[];

  @Field(() => Int, {
    nullable: true,
    description: 'The index of the trial with the best validation F1, which alone was tested.',
  })
  chosenTrial?: number;

  @Field(() => Split, {
    nullable: true,
    description: "The size and dates of a price run's training, validation and test samples.",
  })
  split?: Split;

  @Field(() => Scores, {
    nullable: true,
    description: "A price run's scores on its validation samples, which chose its weights and settings.",
  })
  validation?: Scores;

  @Field(() => Scores, {
    nullable: true,
    description: "A price run's scores on its test samples. These are its result.",
  })
  test?: Scores;

  @Field(() => Baselines, {
    nullable: true,
    description: "What rules that learn nothing score on a price run's test samples.",
  })
  baselines?: Baselines;

  @Field(() => Detection, { nullable: true, description: 'The result of a spoofing run.' })
  detection?: Detection;
}
