import { canonicalSymbol } from '@lobscope/market/markets/registry';
import { contains } from '../database/letter-case.js';
import { Prisma } from '../generated/client.js';
import { TITLED } from './run-settings.js';

const METHOD = Prisma.sql`ARRAY[r.settings ->> 'model', r.settings ->> 'encoder', r.settings ->> 'mode', r.settings ->> 'detector']`;

/** The ids of the stocks that meet a condition. They are few, so they are found once and not for each run. */
export function stockIds(condition: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`ARRAY(SELECT id FROM "Stock" WHERE ${condition})`;
}

/** On `"Run" r`, given a condition on "Stock". */
export function hasStock(condition: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`EXISTS (SELECT FROM "RunStock" WHERE "runId" = r.id AND "stockId" = ANY(${stockIds(condition)}))`;
}

/** On "Stock". A vendor's way of writing a code finds it too. */
export function stockMentions(word: string): Prisma.Sql {
  const symbol = /^[\w.]{1,20}$/.test(word) ? canonicalSymbol(word) : word;
  return Prisma.sql`(symbol = ${symbol} OR ${contains(Prisma.sql`concat_ws(' ', symbol, sector)`, word)})`;
}

/** On `"Run" r JOIN "Experiment" e`. Guests search too, so it reads no author, tag or note. */
export function runMentions(word: string): Prisma.Sql {
  const titled = TITLED.flatMap(({ name, title }) => (title.toLowerCase().includes(word.toLowerCase()) ? name : []));
  return Prisma.sql`(
    ${contains(Prisma.sql`e.name`, word)} OR ${word.toLowerCase()} IN (r.id, e.id) OR ${hasStock(stockMentions(word))}
    OR ${METHOD} && ${titled}::text[] OR ${contains(Prisma.sql`array_to_string(${METHOD}, ' ')`, word)})`;
}
