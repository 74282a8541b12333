import { Random } from '@lobscope/market/random';
import { expect, test } from 'vitest';
import { shrink } from './shrinkage.js';

/** The root of the mean squared error, before and after. Later brokers are measured worse. */
function errorsOf(effects) {
  const random = new Random(1);
  const measured = effects.map((effect, at) => {
    const deviation = 0.02 + at / 1000;
    return { value: effect + deviation * random.normal(), variance: deviation ** 2 };
  });
  const errorOf = (values) => Math.hypot(...values.map((value, at) => value - effects[at])) / Math.sqrt(effects.length);
  return [errorOf(measured.map(({ value }) => value)), errorOf(shrink(measured))];
}

test('brokers that differ only by chance come out at nearly zero', () => {
  const [raw, shrunk] = errorsOf(Array(300).fill(0));
  expect(shrunk).toBeLessThan(raw / 8);
});

test('a few real effects are kept, and measured better than by their own data or by zero', () => {
  const [raw, shrunk] = errorsOf(Array.from({ length: 300 }, (_, at) => (at % 10 === 0 ? 0.5 : 0)));
  expect(shrunk).toBeLessThan(0.6 * Math.min(raw, 0.5 * Math.sqrt(0.1)));
});

test('effects count from the typical broker, and one beyond all bounds is the largest possible', () => {
  const exact = (value) => ({ value, variance: 1e-6 });
  expect(shrink([...Array(50).fill(0.25), 0.75, 99].map(exact)).slice(-3)).toEqual(
    [0, 0.5, 1.25].map((effect) => expect.closeTo(effect)),
  );
  expect(shrink([])).toEqual([]);
});
