import { Refusal } from '../errors.js';
import type { Prisma, Stock } from '../generated/client.js';
import type { PublishOptions } from './stock-plan.js';

export interface Author {
  readonly id: string;
  readonly isOwner: boolean;
}

export async function authorOf(transaction: Prisma.TransactionClient, importId: string): Promise<Author> {
  const { author } = await transaction.import.findUniqueOrThrow({
    where: { id: importId },
    select: { author: { select: { id: true, role: true } } },
  });
  return { id: author.id, isOwner: author.role === 'owner' };
}

/** Which days an import withdraws is known only as it publishes, so the API's rules cannot ask this. */
export async function checkMayWithdraw(
  transaction: Prisma.TransactionClient,
  author: Author,
  withdrawn: { dayIds: readonly string[]; stockIds: readonly string[] },
): Promise<void> {
  if (author.isOwner) return;
  const [others] = await transaction.$queryRaw<{ symbol: string; date: string }[]>`
    SELECT s.symbol, d.date FROM "StockDay" d JOIN "Stock" s ON s.id = d."stockId" JOIN "Import" i ON i.id = d."importId"
    WHERE (d.id = ANY(${withdrawn.dayIds}::text[]) OR s.id = ANY(${withdrawn.stockIds}::text[]))
      AND i."authorId" <> ${author.id}
    ORDER BY s.symbol, d.date LIMIT 1`;
  if (others) {
    throw new Refusal(
      'FORBIDDEN',
      `Someone else imported ${others.symbol} on ${others.date}, and only they or an owner may replace it. ` +
        'Nothing was stored.',
    );
  }
}

/** A stock's sector and tick size hold for all of its days, so they are not for one of several importers to change. */
export async function checkMayChangeSettings(
  transaction: Prisma.TransactionClient,
  author: Author,
  stored: readonly Stock[],
  { sector, tick }: PublishOptions,
): Promise<void> {
  if (author.isOwner) return;
  const changesSector = (stock: Stock): boolean =>
    Boolean(sector) && sector?.toLowerCase() !== stock.sector?.toLowerCase();
  // Even the table's present tick would replace the table at every other price.
  const changesTick = (stock: Stock): boolean => Boolean(tick) && (tick !== stock.tick || stock.tickSource === 'table');
  const ids = stored.filter((stock) => changesSector(stock) || changesTick(stock)).map(({ id }) => id);
  if (ids.length === 0) return;
  const shared = await transaction.stock.findFirst({
    where: { id: { in: ids }, days: { some: { import: { authorId: { not: author.id } } } } },
    orderBy: { symbol: 'asc' },
  });
  if (!shared) return;
  const [option, setting] = changesSector(shared) ? ['--sector', 'sector'] : ['--tick', 'tick size'];
  throw new Refusal(
    'FORBIDDEN',
    `Someone else imported days of ${shared.symbol}, so you may not change its ${setting}. Leave out ${option}.`,
  );
}
