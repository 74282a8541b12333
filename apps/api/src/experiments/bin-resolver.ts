import { Arg, Args, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { found } from '../errors.js';
import type { Context } from '../server/context.js';
import { PageArgs, toPage } from '../server/paging.js';
import { KEPT_DAYS } from './bin-service.js';
import { DeletedExperiment } from './bin-types.js';
import { Experiment } from './experiment-types.js';

@Resolver()
class BinResolver {
  @Query(() => [DeletedExperiment], {
    description: 'The experiments that can still be restored, the latest deleted first.',
  })
  deletedExperiments(
    @Arg('search', () => String, {
      nullable: true,
      description: 'Only those with this text in their name, in any letter case.',
    })
    search: string | undefined,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { bin }: Context,
  ): Promise<DeletedExperiment[]> {
    return bin.list(search, toPage(page));
  }

  @Mutation(() => DeletedExperiment, {
    description: `Cancels an experiment's unfinished runs, and puts it in the bin for ${KEPT_DAYS} days.`,
  })
  deleteExperiment(
    @Arg('id', () => ID, { description: "The experiment's id." }) id: string,
    @Ctx() { bin }: Context,
  ): Promise<DeletedExperiment> {
    return bin.delete(id);
  }

  @Mutation(() => Experiment, { description: 'Takes an experiment out of the bin. Cancelled runs stay cancelled.' })
  async restoreExperiment(
    @Arg('id', () => ID, { description: 'The id of an experiment in the bin.' }) id: string,
    @Ctx() { bin, experiments }: Context,
  ): Promise<Experiment> {
    await bin.restore(id);
    return found(await experiments.find(id), 'experiment', id);
  }
}

export const BIN_RESOLVERS = [BinResolver] as const;
