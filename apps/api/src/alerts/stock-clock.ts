import { Temporal } from 'temporal-polyfill';

/** ISO 8601 with the zone's offset, so that it reads as the stock's clock and still names one instant. */
export function onStockClock(timeNs: bigint, zone: string): string {
  return Temporal.Instant.fromEpochNanoseconds(timeNs).toString({ timeZone: zone });
}
