import type { Prisma } from '../generated/client.js';

/** Comparisons group by sector, so "banks" takes the spelling of a "Banks" that other stocks already have. */
export async function sectorSpelling(
  prisma: Prisma.TransactionClient,
  exceptSymbols: readonly string[] = [],
): Promise<(name: string) => string> {
  const rows = await prisma.$queryRaw<{ sector: string }[]>`
    SELECT sector FROM "Stock" WHERE sector IS NOT NULL AND symbol NOT IN (SELECT unnest(${exceptSymbols}::text[])) GROUP BY 1`;
  const known = new Map(rows.map(({ sector }) => [sector.toLowerCase(), sector]));
  return (name) => {
    const key = name.toLowerCase();
    if (!known.has(key)) known.set(key, name);
    return known.get(key) ?? name;
  };
}
