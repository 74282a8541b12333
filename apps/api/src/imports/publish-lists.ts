import type { ListsEvent } from '@lobscope/market/importing/types';
import type { Prisma } from '../generated/client.js';
import { sectorSpelling } from '../stocks/sector-spelling.js';

/** The latest list's word stands. A stock's own sector may have been edited, so only `replace` overwrites that. */
export async function publishLists(
  transaction: Prisma.TransactionClient,
  { brokerNames, sectors }: ListsEvent,
  replace: boolean,
): Promise<void> {
  if (brokerNames.size > 0) {
    await transaction.$executeRaw`
      INSERT INTO "Broker" (number, name)
      SELECT * FROM unnest(${[...brokerNames.keys()]}::int[], ${[...brokerNames.values()]}::text[])
      ON CONFLICT (number) DO UPDATE SET name = excluded.name`;
  }
  if (sectors.size > 0) {
    const spell = await sectorSpelling(transaction);
    await transaction.$executeRaw`
      WITH listed AS (
        INSERT INTO "ListedSector" (symbol, sector)
        SELECT * FROM unnest(${[...sectors.keys()]}::text[], ${[...sectors.values()].map(spell)}::text[])
        ON CONFLICT (symbol) DO UPDATE SET sector = excluded.sector
        RETURNING symbol, sector
      )
      UPDATE "Stock" SET sector = listed.sector FROM listed
      WHERE "Stock".symbol = listed.symbol AND ("Stock".sector IS NULL OR ${replace})`;
  }
}
