import { Arg, Args, Ctx, FieldResolver, ID, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import { found, Refusal } from '../errors.js';
import { MAX_RUNS_PER_LAUNCH } from '../experiments/launch-plan.js';
import type { Context } from '../server/context.js';
import { Follows } from '../server/follows.js';
import { OptionalPageArgs, slicePage, toOptionalPage } from '../server/paging.js';
import { CurvePoint } from './result-types.js';
import { Run } from './run-types.js';

@Resolver(() => Run)
export class RunResolver {
  @Query(() => Run, {
    nullable: true,
    description: 'One run. Null if there is none with this id, or its experiment is in the bin.',
  })
  run(
    @Arg('id', () => ID, { description: "The run's id." }) id: string,
    @Ctx() { runs }: Context,
  ): Promise<Run | undefined> {
    return runs.find(id);
  }

  @Query(() => [Run], {
    description: 'The runs with these ids, each experiment’s in order. An unknown id is left out.',
  })
  runs(
    @Arg('ids', () => [ID], { description: `The ids of at most ${MAX_RUNS_PER_LAUNCH} runs.` }) ids: string[],
    @Ctx() { runs }: Context,
  ): Promise<Run[]> {
    if (ids.length > MAX_RUNS_PER_LAUNCH) {
      throw new Refusal('TOO_LARGE', `Ask for at most ${MAX_RUNS_PER_LAUNCH} runs at a time.`);
    }
    return runs.withIds(ids);
  }

  @Mutation(() => Run, { description: 'Stops a run, unless it has ended.' })
  async cancelRun(
    @Arg('id', () => ID, { description: "The run's id." }) id: string,
    @Ctx() { runs }: Context,
  ): Promise<Run> {
    await runs.cancel({ id });
    return found(await runs.find(id), 'run', id);
  }

  @Follows(
    () => Run,
    "Each of an experiment's runs as it is now, then each as it changes. Ends when all of them have.",
    async ({ experimentId }: { experimentId: string }, { experiments, runs }) => {
      found(await experiments.find(experimentId), 'experiment', experimentId);
      return runs.watch(experimentId);
    },
  )
  runUpdated(
    @Root() run: Run,
    @Arg('experimentId', () => ID, { description: 'The experiment whose runs to follow.' }) _experimentId: string,
  ): Run {
    return run;
  }

  @FieldResolver(() => [CurvePoint], { description: 'Its validations so far, in order.' })
  async curve(
    @Root() run: Run,
    @Arg('afterStep', () => Int, {
      nullable: true,
      description: 'Only those after this training step, for adding to a curve that you have.',
    })
    afterStep: number | undefined,
    @Args(() => OptionalPageArgs) page: OptionalPageArgs,
    @Ctx() { runs }: Context,
  ): Promise<CurvePoint[]> {
    const points = (await runs.curveOf(run)).filter(({ step }) => step > (afterStep ?? -1));
    return slicePage(points, toOptionalPage(page));
  }
}
