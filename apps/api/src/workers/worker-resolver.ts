import { Arg, Args, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { Scan } from '../alerts/scan-types.js';
import { found } from '../errors.js';
import { Experiment } from '../experiments/experiment-types.js';
import { Run } from '../runs/run-types.js';
import type { Context } from '../server/context.js';
import { PageArgs, slicePage, toPage } from '../server/paging.js';
import { Queue, Worker, WorkerState } from './worker-types.js';

@Resolver()
export class WorkerResolver {
  @Query(() => [Worker], {
    description: 'The workers that are online, then those stopped in the last hour or lost in the last day.',
  })
  async workers(
    @Arg('state', () => WorkerState, { nullable: true, description: 'Only those in this state.' })
    state: Worker['state'] | undefined,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { workers }: Context,
  ): Promise<Worker[]> {
    return slicePage(
      (await workers.list()).filter((worker) => !state || worker.state === state),
      toPage(page),
    );
  }

  @Query(() => Queue, { description: 'Whose jobs wait and run, and why any cannot start.' })
  queue(@Ctx() { workers }: Context): Promise<Queue> {
    return workers.queueByPerson();
  }

  @Mutation(() => Experiment, {
    description:
      'Queues its failed runs again, to start afresh on the data of the launch. Other runs stay as they are.',
  })
  async retryExperiment(
    @Arg('id', () => ID, { description: "The experiment's id." }) id: string,
    @Ctx() { experiments, retries }: Context,
  ): Promise<Experiment> {
    found(await experiments.find(id), 'experiment', id);
    await retries.retryRuns(id);
    return found(await experiments.find(id), 'experiment', id);
  }

  @Mutation(() => Run, {
    description:
      'Queues one run again if it failed, to start afresh on the data of the launch. Otherwise it stays as it is.',
  })
  async retryRun(
    @Arg('id', () => ID, { description: "The run's id." }) id: string,
    @Ctx() { runs, retries }: Context,
  ): Promise<Run> {
    const { experimentId } = found(await runs.find(id), 'run', id);
    await retries.retryRuns(experimentId, id);
    return found(await runs.find(id), 'run', id);
  }

  @Mutation(() => Scan, {
    description: 'Queues its failed stocks again, to go on from the last day that they scanned.',
  })
  async retryScan(
    @Arg('id', () => ID, { description: "The scan's id." }) id: string,
    @Ctx() { scans, retries }: Context,
  ): Promise<Scan> {
    await scans.require(id);
    await retries.retryScan(id);
    return scans.require(id);
  }
}
