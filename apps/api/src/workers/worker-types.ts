import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { Author } from '../experiments/author-type.js';
import { registerEnum } from '../server/described.js';

export const WorkerState = { online: 'online', lost: 'lost', stopped: 'stopped' } as const;

registerEnum(WorkerState, 'WorkerState', 'Whether a worker can take jobs.', {
  online: 'It has been heard from in the last 10 seconds.',
  lost: 'It has been silent for 10 seconds without having been stopped.',
  stopped: 'It was shut down in good order.',
});

@ObjectType({ description: 'An NVIDIA GPU, or the processor.' })
export class WorkerDevice {
  @Field(() => String, { description: 'The model of the GPU or processor.' })
  name!: string;

  @Field(() => Boolean, { description: 'Whether it is a GPU.' })
  isGpu!: boolean;

  @Field(() => Int, { description: 'How many jobs it takes at once.' })
  seats!: number;
}

@ObjectType({ description: 'One training, one stock of a scan, or one attribution.' })
export class WorkerJob {
  @Field(() => ID, { nullable: true, description: 'The run that it trains. Null for other work.' })
  runId?: string;

  @Field(() => ID, { nullable: true, description: 'The scan that it is part of. Null for other work.' })
  scanId?: string;

  @Field(() => ID, { nullable: true, description: 'The ranking of brokers that it makes. Null for other work.' })
  attributionId?: string;

  @Field(() => String, {
    description:
      'Its experiment and stocks, the stock that it scans, or the experiment whose brokers it ranks, in words.',
  })
  title!: string;

  @Field(() => Author, { description: 'Who launched it.' })
  author!: Author;

  @Field(() => Boolean, { description: 'Whether it has a seat on a GPU.' })
  onGpu!: boolean;

  @Field(() => Float, { description: 'The share of its steps, days or runs that are done, from 0 to 1.' })
  progress!: number;
}

@ObjectType({ description: 'A `lobscope worker`, or a server that trains.' })
export class Worker {
  @Field(() => ID, { description: 'It is new each time that the process starts.' })
  id!: string;

  @Field(() => String, { description: "The name that it was started with, or its machine's." })
  name!: string;

  @Field(() => Boolean, { description: 'Whether it also serves the API.' })
  isServer!: boolean;

  @Field(() => String, { description: 'The version of lobscope that it runs.' })
  version!: string;

  @Field(() => WorkerState, { description: 'Whether it can take jobs.' })
  state!: keyof typeof WorkerState;

  @Field(() => Date, { description: 'When it first reported.' })
  startedAt!: Date;

  @Field(() => Date, { description: 'When it last reported.' })
  seenAt!: Date;

  @Field(() => Float, { description: "Seconds since it last reported, by the database's clock." })
  silentSeconds!: number;

  @Field(() => [WorkerDevice], { description: 'What it trains on.' })
  devices!: WorkerDevice[];

  @Field(() => [WorkerJob], { description: 'What it was doing when it last reported. Empty unless it is online.' })
  jobs!: WorkerJob[];
}

@ObjectType({ description: "One person's jobs. Runs that train together are one job." })
export class QueueShare {
  @Field(() => Author, { description: 'Who launched the jobs.' })
  author!: Author;

  @Field(() => Int, { description: 'How many of their jobs a worker has taken.' })
  running!: number;

  @Field(() => Int, { description: 'How many of their jobs wait.' })
  queued!: number;

  @Field(() => [String], { description: 'The backends that the jobs ask for.' })
  backends!: string[];
}

@ObjectType({ description: 'The trainings, scans and attributions that wait or run.' })
export class Queue {
  @Field(() => [QueueShare], { description: 'Those who have jobs, by name.' })
  people!: QueueShare[];

  @Field(() => [String], { description: 'Why some queued jobs cannot start.' })
  warnings!: string[];
}
