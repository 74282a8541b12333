import { InputError } from '../errors.js';
import { hongKong } from './hong-kong.js';
import type { Market } from './market.js';

const MAX_SYMBOL_LENGTH = 64;

const mainlandChina: Market = {
  name: 'mainland China',
  zone: 'Asia/Shanghai',
  canonicalSymbol(code) {
    const match = /^(?:(SH|SZ|BJ)\.?(\d{6})|(\d{6})\.(SH|SS|SZ|BJ))$/i.exec(code);
    return match ? `${match[2] ?? match[3]}.${(match[1] ?? match[4]).toUpperCase().replace('SS', 'SH')}` : undefined;
  },
  stampDuty: (day) => ({ bps: day < '2023-08-28' ? 10 : 5, on: 'sells' }),
};

const simulatedHongKong: Market = {
  ...hongKong,
  canonicalSymbol: (code) => (/^SIM\d+X?-\d{2,}$/i.test(code) ? code.toUpperCase() : undefined),
};

const MARKETS: readonly Market[] = [hongKong, mainlandChina, simulatedHongKong];

export function marketOf(symbol: string): Market | undefined {
  return MARKETS.find((market) => market.canonicalSymbol(symbol) !== undefined);
}

/** One stock has one symbol, whatever the letter case or the vendor's way of writing its code. */
export function canonicalSymbol(text: string): string {
  const code = text.trim().toUpperCase();
  if (code === '' || code.length > MAX_SYMBOL_LENGTH || /[\p{Cc}\uFFFD]/u.test(code)) {
    const shown = JSON.stringify(text.slice(0, MAX_SYMBOL_LENGTH));
    throw new InputError(`The symbol ${shown} must be 1 to ${MAX_SYMBOL_LENGTH} printable characters of UTF-8 text.`);
  }
  return marketOf(code)?.canonicalSymbol(code) ?? code;
}
