import { expect, it } from 'vitest';
import { Random } from './random.js';

const draws = (random: Random) => Array.from({ length: 5 }, () => random.uniform());

it('repeats for one key and differs between keys', () => {
  expect(draws(new Random(1, 'epoch'))).toEqual(draws(new Random(1, 'epoch')));
  expect(draws(new Random(1, 'epoch'))).not.toEqual(draws(new Random(2, 'epoch')));
});

it('draws normal numbers with mean 0 and variance 1', () => {
  const random = new Random(1);
  const values = Array.from({ length: 20_000 }, () => random.normal());
  expect(values.reduce((sum, value) => sum + value) / values.length).toBeCloseTo(0, 1);
  expect(values.reduce((sum, value) => sum + value ** 2, 0) / values.length).toBeCloseTo(1, 1);
});

it('shuffles into every order', () => {
  const random = new Random(1);
  const orders = new Set(Array.from({ length: 100 }, () => random.shuffle([...'abc']).join('')));
  expect([...orders].sort()).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
});
