import { z } from 'zod';
import { parseInput } from '../errors.js';
import { Prisma } from '../generated/client.js';
import { shortTextSchema } from '../one-line-text.js';
import { contains, equalsAny } from './letter-case.js';

type Store = Pick<Prisma.TransactionClient, '$queryRaw'>;
type Column = `${Prisma.ModelName}.${string}`;

const searchSchema = z.object({ search: shortTextSchema });

/** A Prisma condition for text that holds `search` in any letter case, or none where that is blank. */
export async function holding(
  store: Store,
  column: Column,
  search: string | undefined,
): Promise<Prisma.StringFilter | undefined> {
  const text = parseInput(searchSchema, { search }).search;
  if (!text) return undefined;
  // Prisma hands the text to ILIKE as it is, and under the C locale ILIKE knows the case of ASCII letters alone.
  if (/^\p{ASCII}*$/u.test(text)) return { contains: text.replace(/[\\%_]/g, '\\$&'), mode: 'insensitive' };
  return storedTexts(store, column, (stored) => contains(stored, text));
}

/** A Prisma condition for text that is one of these, in any letter case. */
export function beingAnyOf(store: Store, column: Column, texts: readonly string[]): Promise<Prisma.StringFilter> {
  return storedTexts(store, column, (stored) => equalsAny(stored, texts));
}

async function storedTexts(
  store: Store,
  column: Column,
  fits: (stored: Prisma.Sql) => Prisma.Sql,
): Promise<Prisma.StringFilter> {
  const [table, stored] = column.split('.').map((name) => Prisma.raw(`"${name}"`));
  const rows = await store.$queryRaw<{ text: string }[]>`
    SELECT DISTINCT ${stored} AS text FROM ${table} WHERE ${fits(stored)}`;
  return { in: rows.map(({ text }) => text) };
}
