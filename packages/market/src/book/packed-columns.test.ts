import { expect, test } from 'vitest';
import { pack, unpackColumns } from './packed-columns.js';

test('changes on both sides of every power of two come back', () => {
  const sizes = Array.from({ length: 50 }, (_, power) => [2 ** power - 1, 2 ** power, 2 ** power + 1]).flat();
  const values = Float64Array.from(sizes.flatMap((size) => [size, size, 0]));
  const unpacked = new Float64Array(values.length);
  unpackColumns(pack(1, {}, [{ values, width: 1 }]), [{ values: unpacked, width: 1 }]);
  expect(unpacked).toEqual(values);
});
