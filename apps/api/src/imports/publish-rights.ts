import { Refusal } from '../errors.js';
import type { Prisma } from '../generated/client.js';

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
