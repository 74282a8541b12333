import { marketOf } from '../markets/registry.js';
import type { WrittenTime } from '../tables/time-reader.js';
import type { ImportOptions, ZoneSource } from './types.js';
import { isSameZone, zoneName } from './zone-clock.js';

export interface StockZone {
  readonly zone: string;
  readonly zoneSource: ZoneSource;
}

function offsetZone(offsetSeconds: number): string {
  return (offsetSeconds < 0 ? '-' : '+') + new Date(Math.abs(offsetSeconds) * 1000).toISOString().slice(11, 16);
}

export function chooseZone(symbol: string, firstTime: WrittenTime, options: ImportOptions): StockZone {
  const stored = options.storedZones.get(symbol);
  if (options.zone !== undefined) {
    const zone = stored !== undefined && isSameZone(stored, options.zone) ? stored : zoneName(options.zone);
    return { zone, zoneSource: 'option' };
  }
  if (stored !== undefined) return { zone: stored, zoneSource: 'stored' };
  const market = marketOf(symbol);
  if (market) return { zone: market.zone, zoneSource: 'code' };
  // An offset is most likely the exchange's own. Midnight in UTC would cut a day in Sydney or Auckland in two.
  if (firstTime.offsetSeconds) return { zone: offsetZone(firstTime.offsetSeconds), zoneSource: 'format' };
  return { zone: 'UTC', zoneSource: 'default' };
}
