import { Field, Float, ID, Int, ObjectType, registerEnumType } from 'type-graphql';
import { Author } from '../experiments/author-type.js';

export const WorkerState = { online: 'online', lost: 'lost', stopped: 'stopped' } as const;

registerEnumType(WorkerState, {
  name: 'WorkerState',
  description: 'A worker is lost once it has been silent for 10 seconds without having been stopped.',
});

@ObjectType({ description: 'An NVIDIA GPU, or the processor.' })
export class WorkerDevice {
  @Field(() => String)
  name!: string;

  @Field(() => Boolean)
  isGpu!: boolean;

  @Field(() => Int, { description: 'How many jobs it takes at once.' })
  seats!: number;
}

@ObjectType({ description: 'One training, or one stock of a scan.' })
export class WorkerJob {
  @Field(() => ID, { nullable: true })
  runId!: string | null;

  @Field(() => ID, { nullable: true })
  scanId!: string | null;

  @Field(() => String)
  title!: string;

  @Field(() => Author)
  author!: Author;

  @Field(() => Boolean)
  onGpu!: boolean;

  @Field(() => Float, { description: 'From 0 to 1.' })
  progress!: number;
}

@ObjectType({ description: 'A `lobscope worker`, or a server that trains.' })
export class Worker {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  name!: string;

  @Field(() => Boolean)
  isServer!: boolean;

  @Field(() => String)
  version!: string;

  @Field(() => WorkerState)
  state!: keyof typeof WorkerState;

  @Field(() => Date)
  startedAt!: Date;

  @Field(() => Date)
  seenAt!: Date;

  @Field(() => Float, { description: "Since it was last seen, by the database's clock." })
  silentSeconds!: number;

  @Field(() => [WorkerDevice])
  devices!: WorkerDevice[];

  @Field(() => [WorkerJob], { description: 'As of when it was last seen. Empty unless it is online.' })
  jobs!: WorkerJob[];
}

@ObjectType({ description: "One person's jobs. Runs that train together are one job." })
export class QueueShare {
  @Field(() => Author)
  author!: Author;

  @Field(() => Int)
  running!: number;

  @Field(() => Int)
  queued!: number;

  @Field(() => [String], { description: 'The backends that the jobs ask for.' })
  backends!: string[];
}

@ObjectType()
export class Queue {
  @Field(() => [QueueShare], { description: 'Those who have jobs, by name.' })
  people!: QueueShare[];

  @Field(() => [String], { description: 'Why some queued jobs cannot start.' })
  warnings!: string[];
}
