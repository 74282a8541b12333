import { ArgsType, Field, Int } from 'type-graphql';
import { z } from 'zod';
import { parseInput } from '../errors.js';

export const MAX_PAGE_SIZE = 1000;
const pageSchema = z.object({
  limit: z.int().min(1).max(MAX_PAGE_SIZE).default(MAX_PAGE_SIZE),
  offset: z.int().min(0).default(0),
});

@ArgsType()
export class PageArgs {
  @Field(() => Int, {
    nullable: true,
    description: `How many items to give: at most ${MAX_PAGE_SIZE}, which is also the default.`,
  })
  limit?: number;

  @Field(() => Int, { nullable: true, description: 'How many items to skip first.' })
  offset?: number;
}

/** For a part of one thing, like a stock's days, which would mislead if it were cut short unasked. */
@ArgsType()
export class OptionalPageArgs {
  @Field(() => Int, {
    nullable: true,
    description: `How many items to give: at most ${MAX_PAGE_SIZE}. By default all.`,
  })
  limit?: number;

  @Field(() => Int, { nullable: true, description: 'How many items to skip first.' })
  offset?: number;
}

export interface Page {
  readonly take: number;
  readonly skip: number;
}

export function toPage(args: PageArgs): Page {
  const { limit, offset } = parseInput(pageSchema, args);
  return { take: limit, skip: offset };
}

export function toOptionalPage(args: OptionalPageArgs): Partial<Page> {
  const { take, skip } = toPage(args);
  return args.limit == null ? { skip } : { take, skip };
}

export function slicePage<Item>(items: readonly Item[], { skip = 0, take = Infinity }: Partial<Page>): Item[] {
  return items.slice(skip, skip + take);
}
