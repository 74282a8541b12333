import { expect, it } from 'vitest';
import { InputError } from '../errors.js';
import { canonicalSymbol, marketOf } from './registry.js';

it.each(['HK.00700', '700.HK', '00700.hk', '0700.HK', '700 HK Equity', ' HKEX:700 '])('knows "%s"', (code) => {
  expect(canonicalSymbol(code)).toBe('00700.HK');
});

it.each(['sh600000', 'SH.600000', '600000.SS'])('knows "%s"', (code) => {
  expect(canonicalSymbol(code)).toBe('600000.SH');
});

it('gives a market only to codes that name one', () => {
  const zones = ['00700.HK', '000001.SZ', '700', 'BRK.B'].map((symbol) => marketOf(symbol)?.zone);
  expect(zones).toEqual(['Asia/Hong_Kong', 'Asia/Shanghai', undefined, undefined]);
});

it.each([' ', 'x'.repeat(65), 'a\nb', 'a\uFFFD'])('refuses the symbol %j', (text) => {
  expect(() => canonicalSymbol(text)).toThrow(InputError);
});
