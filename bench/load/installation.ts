import type { PrismaClient } from '@lobscope/api/generated/client';
import { Random } from '@lobscope/market/random';
import { DAY_MS } from '@lobscope/market/time';
import { join } from 'node:path';
import { Product } from '../support/product.js';
import { IS_QUICK } from '../support/quick.js';
import { copyExperiment, trainOriginals, type Shape, type StoredExperiment } from './stored-runs.js';

/** 10,000 runs, in experiments of 999, 297, 108, 36, 9 and 20. */
const SHAPES: Shape[] = [
  { study: 'price', stocks: 37, seeds: 3, experiments: 2, live: 1 },
  { study: 'price', stocks: 11, seeds: 3, experiments: 8, live: 3 },
  { study: 'price', stocks: 4, seeds: 3, experiments: 25, live: 4 },
  { study: 'price', stocks: 2, seeds: 2, experiments: 40, live: 2 },
  { study: 'price', stocks: 1, seeds: 1, experiments: 54, live: 0 },
  { study: 'spoofing', stocks: 1, seeds: 5, experiments: 50, live: 0 },
];

const TAGS = ['paper', 'ablation', 'draft', 'brokers'];

/** The live ones are the newest, so that the list's first page has them. */
export async function storeExperiments(
  prisma: PrismaClient,
  url: string,
  authorIds: string[],
): Promise<StoredExperiment[]> {
  await using product = await Product.start(2, undefined, { DATABASE_URL: url });
  const originals = await trainOriginals(product, Math.max(...SHAPES.map(({ stocks }) => stocks)));
  const random = new Random('experiments');
  const stored: StoredExperiment[] = [];
  for (const shape of SHAPES) {
    const count = IS_QUICK ? Math.max(shape.live, Math.ceil(shape.experiments / 10)) : shape.experiments;
    for (let at = 0; at < count; at++) {
      const isLive = at < shape.live;
      const createdAt = new Date(Date.now() - DAY_MS * (isLive ? random.uniform() : 1 + 364 * random.uniform()));
      const details = {
        authorId: authorIds[random.below(authorIds.length)],
        createdAt,
        tags: TAGS.filter(() => random.uniform() < 0.3),
      };
      stored.push({ ...(await copyExperiment(prisma, originals[shape.study], shape, details)), isLive });
    }
  }
  await prisma.$executeRaw`VACUUM ANALYZE`;
  return stored;
}

/** A server on the embedded database, with all that another has stored. */
export async function copyToEmbedded(source: Product, threads: number): Promise<Product> {
  const path = join(source.folder, 'backup');
  await source.command('backup', path);
  const embedded = await Product.start(threads);
  await embedded.command('restore', path);
  return embedded;
}
