import { Arg, Args, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { parseInput } from '../errors.js';
import { ImportedStock } from '../imports/import-types.js';
import type { Outcome } from '../imports/stock-plan.js';
import type { Context } from '../server/context.js';
import { dayRangeSchema } from './day-range.js';
import { DeletionArgs, DeletionPlan, Fate } from './deletion-types.js';
import { NO_DEPENDENTS } from './dependents.js';
import { describeFates } from './fates.js';

@Resolver(() => ImportedStock)
export class DeletionResolver {
  @Query(() => DeletionPlan, { description: 'What deleting a stock, or a range of its days, would do.' })
  deletionPlan(@Args(() => DeletionArgs) args: DeletionArgs, @Ctx() { deletions }: Context): Promise<DeletionPlan> {
    return deletions.plan(args.symbol, parseInput(dayRangeSchema, args));
  }

  @Mutation(() => DeletionPlan, {
    description: 'Carries out a `deletionPlan`. It is a CONFLICT if the plan has changed since, or is blocked.',
  })
  deleteDays(
    @Args(() => DeletionArgs) args: DeletionArgs,
    @Arg('confirmation', () => String, { description: 'That of the `deletionPlan` for the same stock and days.' })
    confirmation: string,
    @Ctx() { deletions }: Context,
  ): Promise<DeletionPlan> {
    return deletions.delete(args.symbol, parseInput(dayRangeSchema, args), confirmation);
  }

  @FieldResolver(() => [Fate], { description: 'The experiments and scans that had used the days which it replaced.' })
  replacedDaysUsedBy(@Root() { usedBy }: Partial<Outcome>): Fate[] {
    return describeFates(usedBy ?? NO_DEPENDENTS, 'replacement');
  }
}
