import { Random } from '@lobscope/market/random';
import { expect, test } from 'vitest';
import { useBackend } from '../../../engine/backend.js';
import { dropoutMask } from './dropout.js';

test('a mask drops its share of the values and keeps their mean', async () => {
  await useBackend('cpu');
  const mask = [...dropoutMask([101, 999], 0.1, { weights: [], random: new Random(1) })!.dataSync()];
  expect(mask.filter((factor) => factor === 0).length / mask.length).toBeCloseTo(0.1, 2);
  expect(mask.reduce((sum, factor) => sum + factor) / mask.length).toBeCloseTo(1, 2);
});
