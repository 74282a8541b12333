import { Args, Ctx, Query, Resolver } from 'type-graphql';
import { z } from 'zod';
import { parseInput } from '../errors.js';
import type { Context } from '../server/context.js';
import { dayRangeSchema } from '../stocks/day-range.js';
import { labellingSchema } from './labelling.js';
import { DAYS_PER_PAGE, QualityArgs, QualityReport } from './quality-types.js';

const pageSchema = z.object({
  limit: z.int().min(1).max(DAYS_PER_PAGE.most).default(DAYS_PER_PAGE.usual),
  offset: z.int().min(0).default(0),
});

@Resolver()
export class QualityResolver {
  @Query(() => QualityReport, { description: "A stock's days, graded. Each is read in full the first time." })
  quality(@Args(() => QualityArgs) args: QualityArgs, @Ctx() { quality }: Context): Promise<QualityReport> {
    const { limit, offset } = parseInput(pageSchema, args);
    const page = { take: limit, skip: offset };
    return quality.report(args.stock, parseInput(labellingSchema, args), parseInput(dayRangeSchema, args), page);
  }
}
