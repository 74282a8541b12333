import { GraphQLJSONObject } from 'graphql-scalars';
import { Field, Float, GraphQLISODateTime, ID, Int, ObjectType } from 'type-graphql';
import { Status } from '../server/status-type.js';
import { Detection } from './detection-types.js';
import { Application, Baselines, Scores, Split, Trial } from './result-types.js';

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
