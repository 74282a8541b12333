import { z } from 'zod';
import { Prisma } from '../generated/client.js';
import { oneLineText } from '../one-line-text.js';

export const MAX_LISTED = 1000;
const MAX_WORDS = 10;

export const typedText = oneLineText(200);

export const searchWords = z
  .string()
  .max(200)
  .transform((text) => text.split(/\s+/).filter(Boolean))
  .pipe(z.array(typedText).max(MAX_WORDS, `Search for at most ${MAX_WORDS} words.`));

export function listOf<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  return z.array(item).max(MAX_LISTED);
}

/** Those that are undefined were not asked for. */
export function allOf(conditions: readonly (Prisma.Sql | undefined)[]): Prisma.Sql {
  const asked = conditions.filter((condition) => condition !== undefined);
  return asked.length > 0 ? Prisma.join(asked, ' AND ', '(', ')') : Prisma.sql`true`;
}
