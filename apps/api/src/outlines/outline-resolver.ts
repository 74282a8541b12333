import { Arg, Ctx, FieldResolver, Float, ID, Resolver, Root } from 'type-graphql';
import { found } from '../errors.js';
import { Experiment } from '../experiments/experiment-types.js';
import type { Context } from '../server/context.js';
import { Follows } from '../server/follows.js';
import { LaunchedStock } from './outline-types.js';

@Resolver(() => Experiment)
export class OutlineResolver {
  @FieldResolver(() => [LaunchedStock], { description: 'All of its stocks, by symbol.' })
  launchedStocks(@Root() { id }: Experiment, @Ctx() { outlines }: Context): Promise<LaunchedStock[]> {
    return outlines.stocksOf(id);
  }

  @FieldResolver(() => Float, {
    description: 'From 0 to 1: the mean over its runs, in which an ended run counts as 1.',
  })
  progress(@Root() { id }: Experiment, @Ctx() { outlines }: Context): Promise<number> {
    return outlines.progressOf(id);
  }

  @Follows(
    () => Experiment,
    'An experiment as it is now, then again as its runs move on. Ends when all of them have ended.',
    async ({ id }: { id: string }, { experiments, outlines }) => {
      found(await experiments.find(id), 'experiment', id);
      return outlines.watch(id, (id) => experiments.find(id));
    },
  )
  experimentUpdated(
    @Root() experiment: Experiment,
    @Arg('id', () => ID, { description: "The experiment's id." }) _id: string,
  ): Experiment {
    return experiment;
  }
}
