import { TRADING_PERIODS_MINUTES } from '../markets/hong-kong.js';
import type { Random } from '../random.js';
import { MINUTE_NS } from '../time.js';

const [[MORNING_OPEN, MORNING_CLOSE], [AFTERNOON_OPEN, AFTERNOON_CLOSE]] = TRADING_PERIODS_MINUTES;
const MORNING_NS = (MORNING_CLOSE - MORNING_OPEN) * MINUTE_NS;
const TRADING_NS = MORNING_NS + (AFTERNOON_CLOSE - AFTERNOON_OPEN) * MINUTE_NS;
/** The fills of one order come this far apart. No two ticks share a time, so a join by time is exact. */
const MIN_GAP_NS = 1001;

/** Spreads a known number of ticks over Hong Kong's trading hours, as arrivals at a steady random rate. */
export class DayClock {
  private tradedNs = 0;

  constructor(
    private ticksLeft: number,
    private readonly random: Random,
  ) {}

  /** How much of the day's trading has passed, from 0 to 1. */
  get elapsedShare(): number {
    return this.tradedNs / TRADING_NS;
  }

  /** The next tick's time after midnight. */
  nextNs(followsAtOnce: boolean): number {
    const slackNs = TRADING_NS - 1 - this.tradedNs - this.ticksLeft * MIN_GAP_NS;
    // The earliest of the remaining ticks, if each were placed uniformly.
    const waitNs = followsAtOnce ? 0 : Math.floor(slackNs * (1 - this.random.uniform() ** (1 / this.ticksLeft)));
    this.tradedNs += MIN_GAP_NS + waitNs;
    this.ticksLeft--;
    return this.tradedNs < MORNING_NS
      ? MORNING_OPEN * MINUTE_NS + this.tradedNs
      : AFTERNOON_OPEN * MINUTE_NS + this.tradedNs - MORNING_NS;
  }
}
