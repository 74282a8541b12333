import { expect, test } from 'vitest';
import { selectionSpec } from './selection';

const STORED = [
  { symbol: 'A', sector: 'Banks' },
  { symbol: 'B', sector: 'Banks' },
  { symbol: 'C', sector: null },
];

test.each([
  ['a ticked sector stands for its stocks', ['A', 'B', 'C'], ['Banks'], { stocks: ['C'], sectors: ['Banks'] }],
  ['a sector that lost a stock is not sent', ['A'], ['Banks'], { stocks: ['A'] }],
  ['stocks ticked one by one stay stocks', ['A', 'B'], [], { stocks: ['A', 'B'] }],
])('%s', (_, symbols, sectors, spec) => {
  expect(selectionSpec({ symbols, sectors }, STORED)).toEqual(spec);
});
