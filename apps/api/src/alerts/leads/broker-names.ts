import type { PrismaClient } from '../../generated/client.js';

/** A simulated broker's number is drawn at random, so it never gets the name of the real firm with that number. */
export async function withNames<Item extends { broker: number; simulated: boolean }>(
  prisma: PrismaClient,
  items: readonly Item[],
): Promise<(Item & { name: string | null })[]> {
  const listed = await prisma.broker.findMany({ where: { number: { in: items.map(({ broker }) => broker) } } });
  const names = new Map(listed.map(({ number, name }) => [number, name]));
  return items.map((item) => ({ ...item, name: (!item.simulated && names.get(item.broker)) || null }));
}
