import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatDecimal } from '../book/decimal.js';
import { HEADER, read, refusal } from '../importing/read-books.fixture.js';
import { NumberReader } from './number-reader.js';

const readNumber = (cell: string) => new NumberReader(undefined, ',').read(cell);

it.each(
  Object.entries({
    '2.00': 2,
    ' +2.5 ': 2.5,
    '.5': 0.5,
    '-0': 0,
    '1.5E+3': 1500,
    '1e-8': 0.00000001,
    '1,234.5': 1234.5,
    '1.234,5': 1234.5,
    '1\u00a0234,5': 1234.5,
    "1'234.5": 1234.5,
    '12,34,567': 1234567,
    '0,125': 0.125,
    'HK$2.5': 2.5,
    '2,5 €': 2.5,
    '１２': 12,
    '="12"': 12,
    '0.30000000000000004': 0.3,
    '10.009999999999998': 10.01,
    '2.9200000762939453': 2.92,
    '2.9200000763': 2.92,
    '11657.080078125': 11657.08,
    '110.0078125': 110.0078125,
    '123456.123456789': 123456.123456789,
    '2.919999999999999929e+00': 2.92,
    '': NaN,
    NaN: NaN,
    '#N/A': NaN,
    null: NaN,
  }),
)('reads "%s" as %d', (cell, value) => {
  expect(readNumber(cell)).toBe(value);
});

it.each(['abc', '0x10', '1.2.3', '1,23,4', '.', 'e5', '5k', '#DIV/0!', '(5)'])('refuses "%s"', (cell) => {
  expect(() => readNumber(cell)).toThrow(/is not a number/);
});

it('refuses digits that it would have to drop', () => {
  expect(() => readNumber('0.3333333333333333')).toThrow(/more than 9 decimals/);
});

it('reads any decimal of up to ten digits exactly', async () => {
  const reader = new NumberReader('point', ',');
  const property = fc.property(fc.integer({ min: 0, max: 1e10 - 1 }), fc.nat(9), (units, decimals) => {
    const text = formatDecimal({ units, decimals });
    expect(reader.read(text)).toBe(Number(text));
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

it('reads a fraction and a blank that come after many whole numbers', async () => {
  const rows = (count: number, price: string) => `1704189600,${price},1,1,1\n`.repeat(count);
  const { blocks } = await read(`${HEADER}\n${rows(60_000, '2')}${rows(1, '1.5')}${rows(1, 'NA')}`);
  expect([...blocks.at(-1)!.askPrices.slice(-3)]).toEqual([20, 15, 0]);
});

describe('the decimal mark', () => {
  const withSizes = (delimiter: string, ...sizes: string[]) =>
    [HEADER, ...sizes.map(() => '2024-01-02 10:00,2,@,1,1')]
      .map((line, row) => line.replaceAll(',', delimiter).replace('@', `"${sizes[row - 1]}"`))
      .join('\n');
  const firstSize = async (...args: Parameters<typeof read>) => {
    const [block] = (await read(...args)).blocks;
    return block.askSizes[0] / 10 ** block.sizeDecimals;
  };

  it('is settled by a number anywhere in the file', async () => {
    const filler = Array<string>(3000).fill('1');
    expect(await firstSize(withSizes(',', '1,234', ...filler, '0.5'))).toBe(1234);
    expect(await firstSize(withSizes(',', '1,234', ...filler, '0,5'))).toBe(1.234);
    expect(await firstSize(withSizes(',', '1.234', '0,5'))).toBe(1234);
  });

  it('is a point where nothing speaks against that', async () => {
    expect(await firstSize(withSizes(',', '1.234'))).toBe(1.234);
  });

  it('is asked for where the file does not show it', async () => {
    expect(await refusal(withSizes(',', '1,234'))).toMatch(/line 2, column "ask_size_1": "1,234".*--decimal-mark/);
    expect(await refusal(withSizes(',', '1.234', '1,234'))).toMatch(/--decimal-mark/);
    expect(await refusal(withSizes(';', '1.234'))).toMatch(/--decimal-mark/);
    expect(await firstSize(withSizes(',', '1,234'), { decimalMark: 'point' })).toBe(1234);
    expect(await firstSize(withSizes(',', '1,234'), { decimalMark: 'comma' })).toBe(1.234);
  });

  it('may not change within a file', async () => {
    expect(await refusal(withSizes(';', '1.5', '2,5'))).toMatch(/line 3.*"2,5" needs a decimal comma/);
  });
});
