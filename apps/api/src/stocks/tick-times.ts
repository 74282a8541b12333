import { tickTimeNs, type BlockTimes } from '@lobscope/market/book/block';
import { Temporal } from 'temporal-polyfill';
import { Refusal } from '../errors.js';

/** The most that the database's integers hold. */
export const LATEST_NS = 2n ** 63n - 1n;

export function formatTickTime(block: BlockTimes, tick: number): string {
  return Temporal.Instant.fromEpochNanoseconds(tickTimeNs(block, tick)).toString();
}

/** A date, or a time with no offset, is on the clock of `zone`. A refusal names the `argument`. */
export function parseTime(argument: string, text: string, zone: string): Temporal.ZonedDateTime {
  try {
    const time = Temporal.ZonedDateTime.from(`${text}[${zone}]`, { offset: 'use' });
    if (time.epochNanoseconds > -LATEST_NS && time.epochNanoseconds < LATEST_NS) return time;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw new Refusal(
    'BAD_USER_INPUT',
    `${argument}: "${text}" is not a time like 2024-03-01T09:30:00, between 1678 and 2261.`,
  );
}
