import { ArgsType, Field, Int, registerEnumType } from 'type-graphql';
import { z } from 'zod';
import { parseInput } from '../errors.js';
import { Status } from '../generated/enums.js';

registerEnumType(Status, {
  name: 'Status',
  description: 'Work goes from queued to running to finished, failed or cancelled. Those three are final.',
});

export const MAX_PAGE_SIZE = 1000;
const pageSchema = z.object({
  limit: z.int().min(1).max(MAX_PAGE_SIZE).default(MAX_PAGE_SIZE),
  offset: z.int().min(0).default(0),
});

@ArgsType()
export class PageArgs {
  @Field(() => Int, { nullable: true, description: `At most ${MAX_PAGE_SIZE}, which is also the default.` })
  limit?: number;

  @Field(() => Int, { nullable: true, description: 'How many to skip.' })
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

/** A name typed by a user. Blank means none. */
export const shortTextSchema = z
  .string()
  .trim()
  .max(200)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'Use one line of printable text.')
  .transform((text) => text || undefined)
  .optional();
