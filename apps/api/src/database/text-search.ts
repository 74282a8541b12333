import { z } from 'zod';
import { parseInput } from '../errors.js';
import { shortTextSchema } from '../one-line-text.js';

const searchSchema = z.object({ search: shortTextSchema });

/** A Prisma condition for text that holds `search` in any letter case, or none where that is blank. */
export function holding(search: string | undefined): { contains: string; mode: 'insensitive' } | undefined {
  const text = parseInput(searchSchema, { search }).search;
  // Prisma hands the text to ILIKE as it is.
  return text ? { contains: text.replace(/[\\%_]/g, '\\$&'), mode: 'insensitive' } : undefined;
}
