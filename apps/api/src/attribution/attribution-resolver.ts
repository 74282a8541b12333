import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { authorIdOf } from '../experiments/authors.js';
import type { Context } from '../server/context.js';
import { PageArgs, slicePage, toPage } from '../server/paging.js';
import { findAttributable } from './attribution-plan.js';
import {
  AttributableRuns,
  Attribution,
  AttributionArgs,
  AttributionResult,
  MaskingEffect,
} from './attribution-types.js';

const ITS_ID = { description: "The attribution's id." };
const EXPERIMENT_ID = { description: "The experiment's id." };

@Resolver(() => Attribution)
class AttributionResolver {
  @Query(() => Attribution, {
    nullable: true,
    description: 'One ranking of brokers. Null if there is none with this id.',
  })
  attribution(
    @Arg('id', () => ID, ITS_ID) id: string,
    @Ctx() { attributions }: Context,
  ): Promise<Attribution | undefined> {
    return attributions.find(id);
  }

  @Query(() => [Attribution], { description: "An experiment's rankings of brokers, the latest first." })
  attributions(
    @Arg('experimentId', () => ID, EXPERIMENT_ID) experimentId: string,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { attributions }: Context,
  ): Promise<Attribution[]> {
    return attributions.list({ experimentId }, toPage(page));
  }

  @Query(() => [AttributableRuns], { description: 'The models and horizons whose brokers can be ranked by now.' })
  async attributableRuns(
    @Arg('experimentId', () => ID, EXPERIMENT_ID) experimentId: string,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { prisma }: Context,
  ): Promise<AttributableRuns[]> {
    return slicePage(await findAttributable(prisma, experimentId), toPage(page));
  }

  @Mutation(() => Attribution, {
    description: 'Queues a ranking of brokers, firms and groups by the test log loss when they are masked.',
  })
  launchAttribution(
    @Args(() => AttributionArgs) settings: AttributionArgs,
    @Ctx() { attributions, viewer }: Context,
  ): Promise<Attribution> {
    return attributions.launch(settings, authorIdOf(viewer));
  }

  @Mutation(() => Attribution, { description: 'Stops it, with no result. One that has ended stays as it is.' })
  cancelAttribution(@Arg('id', () => ID, ITS_ID) id: string, @Ctx() { attributions }: Context): Promise<Attribution> {
    return attributions.cancel(id);
  }

  @Mutation(() => Attribution, {
    description: 'Queues it again if it failed, to go on from the last run that it masked.',
  })
  retryAttribution(@Arg('id', () => ID, ITS_ID) id: string, @Ctx() { attributions }: Context): Promise<Attribution> {
    return attributions.retry(id);
  }

  @FieldResolver(() => AttributionResult, { nullable: true, description: 'Null unless it has finished.' })
  async result(
    @Root() { id, status }: Attribution,
    @Ctx() { attributions }: Context,
  ): Promise<AttributionResult | null> {
    return status === 'finished' ? attributions.resultOf(id) : null;
  }
}

@Resolver(() => AttributionResult)
class AttributionResultResolver {
  @FieldResolver(() => [MaskingEffect], { description: 'Each broker that a model knew and that appeared, by rank.' })
  brokers(@Root() { allBrokers }: AttributionResult, @Args(() => PageArgs) page: PageArgs): MaskingEffect[] {
    return slicePage(allBrokers, toPage(page));
  }

  @FieldResolver(() => [MaskingEffect], { description: 'The brokers that share a name, taken together, by rank.' })
  firms(@Root() { allFirms }: AttributionResult, @Args(() => PageArgs) page: PageArgs): MaskingEffect[] {
    return slicePage(allFirms, toPage(page));
  }
}

export const ATTRIBUTION_RESOLVERS = [AttributionResolver, AttributionResultResolver] as const;
