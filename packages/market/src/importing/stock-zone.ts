import { InputError } from '../errors.js';
import type { BookRow } from '../formats/book-format.js';
import { marketOf } from '../markets/registry.js';
import type { ImportOptions, ZoneSource } from './types.js';
import { isSameZone, zoneName } from './zone-clock.js';

export interface StockZone {
  readonly zone: string;
  readonly zoneSource: ZoneSource;
}

function offsetZone(offsetSeconds: number): string {
  return (offsetSeconds < 0 ? '-' : '+') + new Date(Math.abs(offsetSeconds) * 1000).toISOString().slice(11, 16);
}

export type FirstRow = Pick<BookRow, 'time' | 'formatZone'>;

/** UTC and fixed offsets are what a stock gets for want of its real zone, so they say nothing of a local time. */
function checkStoredZone(symbol: string, stored: string, formatZone: string): void {
  if (!/^(UTC$|[+-])/.test(stored)) return;
  throw new InputError(
    `${symbol} is stored in the zone ${stored}, but this format's times are usually in ${formatZone}. If they are, ` +
      `import under another --symbol, or import all of the stock's data again with --zone ${formatZone} --replace. ` +
      `If they are in ${stored}, give --zone ${stored}.`,
  );
}

export function chooseZone(
  symbol: string,
  { time: firstTime, formatZone }: FirstRow,
  options: ImportOptions,
): StockZone {
  const stored = options.storedZones.get(symbol);
  if (options.zone !== undefined) {
    const zone = stored !== undefined && isSameZone(stored, options.zone) ? stored : zoneName(options.zone);
    return { zone, zoneSource: 'option' };
  }
  if (stored !== undefined && formatZone && firstTime.offsetSeconds === undefined) {
    checkStoredZone(symbol, stored, formatZone);
  }
  if (stored !== undefined) return { zone: stored, zoneSource: 'stored' };
  const market = marketOf(symbol);
  if (market) return { zone: market.zone, zoneSource: 'code' };
  if (formatZone) return { zone: formatZone, zoneSource: 'format' };
  // An offset is most likely the exchange's own. Midnight in UTC would cut a day in Sydney or Auckland in two.
  if (firstTime.offsetSeconds) return { zone: offsetZone(firstTime.offsetSeconds), zoneSource: 'format' };
  return { zone: 'UTC', zoneSource: 'default' };
}
