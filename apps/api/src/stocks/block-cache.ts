import { LRUCache } from 'lru-cache';
import type { PrismaClient } from '../generated/client.js';

interface BlockKey {
  readonly dayId: string;
  readonly position: number;
}

const caches = new WeakMap<PrismaClient, LRUCache<string, Uint8Array>>();

const nameOf = ({ dayId, position }: BlockKey): string => `${dayId} ${position}`;

/** Keeps the blocks that this client reads. None goes stale, since a day that changes is stored under a new id. */
export function cacheBlocks(prisma: PrismaClient, maxBytes: number): void {
  if (maxBytes > 0) caches.set(prisma, new LRUCache({ maxSize: maxBytes, sizeCalculation: ({ length }) => length }));
}

/** In the order asked for, without those that have gone. */
export async function readBlocks(prisma: PrismaClient, keys: readonly BlockKey[]): Promise<Uint8Array[]> {
  const cache = caches.get(prisma);
  const blocks = new Map(keys.map(nameOf).map((name) => [name, cache?.get(name)]));
  const missing = keys.filter((key) => !blocks.get(nameOf(key)));
  if (missing.length > 0) {
    const select = { dayId: true, position: true, data: true };
    for (const block of await prisma.block.findMany({ where: { OR: missing }, select })) {
      blocks.set(nameOf(block), block.data);
      cache?.set(nameOf(block), block.data);
    }
  }
  return [...blocks.values()].filter((block) => block !== undefined);
}
