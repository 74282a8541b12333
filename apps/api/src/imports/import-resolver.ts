import { formatCount } from '@lobscope/market/importing/limits';
import { formatDecimal, parseTick } from '@lobscope/market/book/decimal';
import { DATE_ORDERS, DECIMAL_MARKS } from '@lobscope/market/importing/types';
import { Arg, Ctx, ID, Mutation, Query, Resolver, Root, Subscription, type SubscribeResolverData } from 'type-graphql';
import { z } from 'zod';
import { parseInput } from '../errors.js';
import type { Context } from '../server/context.js';
import { shortTextSchema } from '../server/shared-types.js';
import { Import, ImportInput, SimulationInput } from './import-types.js';

const MAX_FILES = 10_000;

const importSchema = z
  .object({
    uploads: z.array(z.string()).default([]),
    queueUploads: z.array(z.string()).default([]),
    symbol: shortTextSchema,
    sector: shortTextSchema,
    tick: shortTextSchema.transform((tick) => tick && formatDecimal(parseTick(tick))),
    zone: shortTextSchema,
    date: shortTextSchema,
    dateOrder: z.enum(DATE_ORDERS).optional(),
    decimalMark: z.enum(DECIMAL_MARKS).optional(),
    replace: z.boolean().default(false),
  })
  .refine(
    ({ uploads, queueUploads }) => {
      const files = uploads.length + queueUploads.length;
      return files >= 1 && files <= MAX_FILES;
    },
    `Give from 1 to ${formatCount(MAX_FILES)} files.`,
  );

@Resolver(() => Import)
export class ImportResolver {
  @Query(() => Import, { nullable: true })
  import(@Arg('id', () => ID) id: string, @Ctx() { imports }: Context): Promise<Import | null> {
    return imports.find(id);
  }

  @Mutation(() => Import, { description: 'Starts to import uploaded books, queues and lists, and returns at once.' })
  importBooks(@Arg('input', () => ImportInput) input: ImportInput, @Ctx() { imports }: Context): Promise<Import> {
    const { uploads, queueUploads, ...options } = parseInput(importSchema, input);
    return imports.importFiles({ uploads, queueUploads }, options);
  }

  @Mutation(() => Import, { description: 'Starts to simulate a market and store its stocks, and returns at once.' })
  simulateMarket(
    @Arg('input', () => SimulationInput) input: SimulationInput,
    @Ctx() { imports }: Context,
  ): Promise<Import> {
    const { replace, ...settings } = input;
    return imports.simulate(settings, { replace: replace ?? false });
  }

  @Mutation(() => Import, { description: 'Stops an import, unless it has ended. Nothing of it is stored.' })
  cancelImport(@Arg('id', () => ID) id: string, @Ctx() { imports }: Context): Promise<Import> {
    return imports.cancel(id);
  }

  @Subscription(() => Import, {
    description: 'The import as it is now, then at each change. Ends when the import does.',
    subscribe: ({ args, context }: SubscribeResolverData<unknown, { id: string }, Context>) =>
      context.imports.watch(args.id),
  })
  importUpdated(@Root() update: Import, @Arg('id', () => ID) _id: string): Import {
    return update;
  }
}
