import { GraphQLJSONObject } from 'graphql-scalars';
import { Field, Float, GraphQLISODateTime, ID, Int, ObjectType } from 'type-graphql';
import { Status } from '../generated/enums.js';
import '../server/shared-types.js';
import { Detection } from './detection-types.js';

@ObjectType({
  description: 'Scores are fractions. Precision, recall and F1 are macro averages over down, flat and up.',
})
export class Scores {
  @Field(() => Float, { description: 'A whole number.' })
  samples!: number;

  @Field(() => Float)
  precision!: number;

  @Field(() => Float)
  recall!: number;

  @Field(() => Float)
  f1!: number;

  @Field(() => Float)
  accuracy!: number;

  @Field(() => Float, { description: "Matthews' correlation: 0 is chance." })
  mcc!: number;

  @Field(() => [[Float]], { description: 'A row for each actual class, a column for each predicted: down, flat, up.' })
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
    description: "Its place among the grid search's trials. Steps count on through them; epochs start again.",
  })
  trial!: number;

  @Field(() => Int)
  step!: number;

  @Field(() => Float)
  epoch!: number;

  @Field(() => Float)
  trainSeconds!: number;

  @Field(() => Float, { description: 'The mean since the point before.' })
  trainLoss!: number;

  @Field(() => Float)
  validationLoss!: number;

  @Field(() => Float, { nullable: true, description: 'Only the price study has one.' })
  validationF1!: number | null;
}

@ObjectType()
export class SplitPart {
  @Field(() => Int)
  samples!: number;

  @Field(() => Int, {
    description: 'Further samples that every model left out, since their window lacks a broker queue.',
  })
  droppedSamples!: number;

  @Field(() => [Int], { description: 'Samples that are down, flat and up.' })
  classCounts!: number[];

  @Field(() => String)
  firstDay!: string;

  @Field(() => String)
  lastDay!: string;
}

@ObjectType({ description: "How a run's samples were divided." })
export class Split {
  @Field(() => String, {
    description: '"days", "ticks" (under 8 days of data), "dates" (as the spec gave) or "benchmark" (FI-2010).',
  })
  by!: string;

  @Field(() => SplitPart)
  train!: SplitPart;

  @Field(() => SplitPart)
  validation!: SplitPart;

  @Field(() => SplitPart)
  test!: SplitPart;
}

@ObjectType({ description: 'One combination of the grid search.' })
export class Trial {
  @Field(() => Float)
  learningRate!: number;

  @Field(() => Int)
  batchSize!: number;

  @Field(() => Float)
  validationF1!: number;

  @Field(() => Int)
  steps!: number;

  @Field(() => Float)
  trainSeconds!: number;

  @Field(() => Boolean)
  diverged!: boolean;
}

@ObjectType({ description: "Of a run that scores another run's model, and trains nothing." })
export class Application {
  @Field(() => ID, { description: 'The run that trained the model.' })
  runId!: string;

  @Field(() => String, { description: "That run's stock." })
  trainedOn!: string;

  @Field(() => [String], { description: 'The days that are scored.' })
  days!: string[];

  @Field(() => [String], { description: 'Days that were asked for, on which the model trained or validated.' })
  leftOutDays!: string[];
}

@ObjectType({
  description:
    "One model trained on one stock or pool. Its results are null until it has finished, and so are the other study's fields.",
})
export class Run {
  @Field(() => ID)
  id!: string;

  @Field(() => ID)
  experimentId!: string;

  @Field(() => String)
  study!: string;

  @Field(() => String, { description: 'The symbol of its stock, or those of its pool joined by "+".' })
  stock!: string;

  @Field(() => [String], { description: 'The symbols of its stocks, in order.' })
  stocks!: string[];

  @Field(() => String, { nullable: true, description: 'The present sector of its stocks, if they share one.' })
  sector!: string | null;

  @Field(() => Boolean, { description: 'Whether any of its data is simulated.' })
  simulated!: boolean;

  @Field(() => String, { nullable: true, description: 'Of a price run.' })
  model?: string;

  @Field(() => Int, { nullable: true, description: 'Of a price run.' })
  horizon?: number;

  @Field(() => Boolean, {
    description: 'Whether it scores uploaded predictions. Its model then ends in " (external)".',
  })
  external!: boolean;

  @Field(() => Application, { nullable: true })
  application?: Application;

  @Field(() => String, { nullable: true, description: 'Of a spoofing run.' })
  encoder?: string;

  @Field(() => String, { nullable: true, description: 'Of a spoofing run.' })
  mode?: string;

  @Field(() => String, {
    nullable: true,
    description: 'Where a spoofing run departs from its mode, in words, like "no book, alpha 0.2".',
  })
  variant?: string;

  @Field(() => String, { nullable: true, description: 'Of a spoofing run.' })
  detector?: string;

  @Field(() => Int)
  seed!: number;

  @Field(() => GraphQLJSONObject, { description: 'Every setting, with the defaults filled in.' })
  settings!: object;

  @Field(() => Status)
  status!: Status;

  @Field(() => String, { nullable: true, description: 'Why it failed.' })
  error!: string | null;

  @Field(() => Int, { description: 'Training steps so far.' })
  step!: number;

  @Field(() => Int, { description: '0 until training starts.' })
  plannedSteps!: number;

  @Field(() => Float, { description: 'From 0 to 1.' })
  progress!: number;

  @Field(() => GraphQLISODateTime, { nullable: true })
  startedAt!: Date | null;

  @Field(() => GraphQLISODateTime, { nullable: true })
  finishedAt!: Date | null;

  @Field(() => String, { nullable: true, description: 'Equal for runs on equal books, queues, events and tick sizes.' })
  dataFingerprint!: string | null;

  @Field(() => String, { nullable: true, description: 'The version of lobscope that trained it.' })
  version!: string | null;

  @Field(() => String, { nullable: true, description: 'What it trained on: cuda, webgpu, cpu or wasm.' })
  backend?: string;

  @Field(() => String, { nullable: true, description: 'The library, and the GPU or processor that it trained on.' })
  device?: string;

  @Field(() => Int, { nullable: true })
  parameters?: number;

  @Field(() => Int, { nullable: true, description: 'The step whose weights were kept and scored.' })
  bestStep?: number;

  @Field(() => String, { nullable: true, description: '"schedule", "early-stop" or "max-seconds".' })
  stopReason?: string;

  @Field(() => Boolean, { description: 'Whether maxSeconds ended its training, so that it may not repeat.' })
  cutShort!: boolean;

  @Field(() => Int, { nullable: true, description: 'How many times its training was interrupted and went on from a checkpoint. Null until it has finished.' })
  resumes!: number | null;

  @Field(() => Float, { nullable: true, description: 'With batch assembly, without validation.' })
  trainSeconds?: number;

  @Field(() => Float, { nullable: true })
  labelledTicksPerSecond?: number;

  @Field(() => Float, {
    nullable: true,
    description: "Added to the flat class's log-probability; chosen on validation.",
  })
  flatOffset?: number;

  @Field(() => [Trial], { nullable: true })
  trials?: Trial[];

  @Field(() => Int, {
    nullable: true,
    description: 'The index of the trial with the best validation F1, which alone was tested.',
  })
  chosenTrial?: number;

  @Field(() => Split, { nullable: true })
  split?: Split;

  @Field(() => Scores, { nullable: true })
  validation?: Scores;

  @Field(() => Scores, { nullable: true })
  test?: Scores;

  @Field(() => Baselines, { nullable: true })
  baselines?: Baselines;

  @Field(() => Detection, { nullable: true, description: 'The result of a spoofing run.' })
  detection?: Detection;
}
