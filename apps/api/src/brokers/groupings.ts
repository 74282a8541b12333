import { holding } from '../database/text-search.js';
import { Refusal } from '../errors.js';
import type { BrokerGrouping as GroupingRow, Prisma } from '../generated/client.js';
import type { Page } from '../server/paging.js';
import type { BrokerGrouping } from './grouping-types.js';

export const GROUPING_VERSION = 1;

type Store = Pick<Prisma.TransactionClient, 'brokerGrouping' | '$queryRaw'>;

export function toGrouping({ name, content }: GroupingRow): BrokerGrouping {
  return { name, groups: (content as unknown as Pick<BrokerGrouping, 'groups'>).groups };
}

export async function listGroupings(prisma: Store, search?: string, page?: Page): Promise<BrokerGrouping[]> {
  const where = { name: await holding(prisma, 'BrokerGrouping.name', search) };
  return (await prisma.brokerGrouping.findMany({ ...page, where, orderBy: { name: 'asc' } })).map(toGrouping);
}

/** The name under which it is stored, which may be in another letter case. */
export async function storedGroupingName(prisma: Store, name: string): Promise<string | undefined> {
  const wanted = name.trim().toLowerCase();
  const rows = await prisma.brokerGrouping.findMany({ select: { name: true } });
  return rows.find((row) => row.name.toLowerCase() === wanted)?.name;
}

/** Its groups as lists of broker numbers. No broker is in two, and some may be in none. */
export async function findGrouping(prisma: Store, name: string): Promise<BrokerGrouping> {
  const stored = await storedGroupingName(prisma, name);
  const row = stored && (await prisma.brokerGrouping.findUnique({ where: { name: stored } }));
  if (row) return toGrouping(row);
  throw new Refusal('NOT_FOUND', `There is no grouping of brokers named "${name}". \`lobscope groups\` lists them.`);
}
