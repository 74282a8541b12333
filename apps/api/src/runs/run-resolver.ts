import {
  Arg,
  Ctx,
  FieldResolver,
  ID,
  Mutation,
  Query,
  Resolver,
  Root,
  Subscription,
  type SubscribeResolverData,
} from 'type-graphql';
import { found } from '../errors.js';
import type { Context } from '../server/context.js';
import { CurvePoint, Run } from './run-types.js';

@Resolver(() => Run)
export class RunResolver {
  @Query(() => Run, { nullable: true })
  run(@Arg('id', () => ID) id: string, @Ctx() { runs }: Context): Promise<Run | undefined> {
    return runs.find(id);
  }

  @Mutation(() => Run, { description: 'Stops a run, unless it has ended.' })
  async cancelRun(@Arg('id', () => ID) id: string, @Ctx() { runs }: Context): Promise<Run> {
    await runs.cancel({ id });
    return found(await runs.find(id), 'run', id);
  }

  @Subscription(() => Run, {
    description: "Each of an experiment's runs as it is now, then each as it changes. Ends when all of them have.",
    async subscribe({ args, context }: SubscribeResolverData<unknown, { experimentId: string }, Context>) {
      found(await context.experiments.find(args.experimentId), 'experiment', args.experimentId);
      return context.runs.watch(args.experimentId);
    },
  })
  runUpdated(@Root() run: Run, @Arg('experimentId', () => ID) _experimentId: string): Run {
    return run;
  }

  @FieldResolver(() => [CurvePoint], { description: 'Its validations so far, in order.' })
  curve(@Root() run: Run, @Ctx() { runs }: Context): Promise<CurvePoint[]> {
    return runs.curveOf(run.id);
  }
}
