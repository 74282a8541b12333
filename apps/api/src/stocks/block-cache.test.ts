import { expect, test } from 'vitest';
import { cacheBlocks, readBlocks } from './block-cache.js';

test('blocks are read once while they fit the cache, and come in the order asked for', async () => {
  const asked: string[] = [];
  const prisma: any = {
    block: {
      findMany: async ({ where }) =>
        where.OR.toReversed().map((key) => {
          asked.push(`${key.dayId}${key.position}`);
          return { ...key, data: new Uint8Array(10).fill(key.position) };
        }),
    },
  };
  cacheBlocks(prisma, 25);
  const read = async (dayId, ...positions) =>
    (
      await readBlocks(
        prisma,
        positions.map((position) => ({ dayId, position })),
      )
    ).map(([first]) => first);
  expect([await read('a', 1), await read('a', 0, 1), await read('b', 0), await read('a', 0, 1)]).toEqual([
    [1],
    [0, 1],
    [0],
    [0, 1],
  ]);
  expect(asked).toEqual(['a1', 'a0', 'b0', 'a1']);
});
