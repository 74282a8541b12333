import { Arg, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { Scan } from '../alerts/scan-types.js';
import { found } from '../errors.js';
import { Experiment } from '../experiments/experiment-types.js';
import type { Context } from '../server/context.js';
import { Queue, Worker } from './worker-types.js';

@Resolver()
class WorkerResolver {
  @Query(() => [Worker], {
    description: 'Those online, those stopped in the last hour, and those lost in the last day.',
  })
  workers(@Ctx() { workers }: Context): Promise<Worker[]> {
    return workers.list();
  }

  @Query(() => Queue)
  queue(@Ctx() { workers }: Context): Promise<Queue> {
    return workers.queueByPerson();
  }

  @Mutation(() => Experiment, {
    description:
      'Queues its failed runs again, to start afresh on the data of the launch. Other runs stay as they are.',
  })
  async retryExperiment(
    @Arg('id', () => ID) id: string,
    @Ctx() { experiments, retries }: Context,
  ): Promise<Experiment> {
    found(await experiments.find(id), 'experiment', id);
    await retries.retryRuns(id);
    return found(await experiments.find(id), 'experiment', id);
  }

  @Mutation(() => Scan, {
    description: 'Queues its failed stocks again, to go on from the last day that they scanned.',
  })
  async retryScan(@Arg('id', () => ID) id: string, @Ctx() { scans, retries }: Context): Promise<Scan> {
    await retries.retryScan(id);
    return scans.require(id);
  }
}

export const WORKER_RESOLVERS = [WorkerResolver] as const;
