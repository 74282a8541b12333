import { Arg, Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../server/context.js';
import { PageArgs, toPage } from '../server/paging.js';
import { BrokerGrouping, BrokerGroupInput } from './grouping-types.js';
import { findGrouping, listGroupings } from './groupings.js';
import { MAX_GROUPS, saveGrouping } from './save-grouping.js';

@Resolver()
export class GroupingResolver {
  @Query(() => [BrokerGrouping], { description: 'The saved groupings of brokers, by name.' })
  brokerGroupings(
    @Arg('search', () => String, { nullable: true, description: 'Only those with this text in their name.' })
    search: string | undefined,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { prisma }: Context,
  ): Promise<BrokerGrouping[]> {
    return listGroupings(prisma, search, toPage(page));
  }

  @Mutation(() => BrokerGrouping, {
    description:
      'Saves groups of brokers, in place of any under that name. Firms become the numbers that they have now.',
  })
  saveBrokerGrouping(
    @Arg('name', () => String, { description: 'What to store it under.' }) name: string,
    @Arg('groups', () => [BrokerGroupInput], { description: `From 1 to ${MAX_GROUPS}, with no broker in two.` })
    groups: BrokerGroupInput[],
    @Ctx() { prisma }: Context,
  ): Promise<BrokerGrouping> {
    return saveGrouping(prisma, { name, groups });
  }

  @Mutation(() => BrokerGrouping, { description: 'Deletes a grouping, and gives it. Results that used it stay.' })
  async deleteBrokerGrouping(
    @Arg('name', () => String, { description: 'What it is stored under.' }) name: string,
    @Ctx() { prisma }: Context,
  ): Promise<BrokerGrouping> {
    const grouping = await findGrouping(prisma, name);
    await prisma.brokerGrouping.deleteMany({ where: { name: grouping.name } });
    return grouping;
  }
}
