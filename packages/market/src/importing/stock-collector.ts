import { createHash, type Hash } from 'node:crypto';
import { encodeBookBlock } from '../book/block-codec.js';
import { BLOCK_TICKS, tickTimeNs } from '../book/block.js';
import { usableTicks } from '../book/usable.js';
import { InputError } from '../errors.js';
import { LEVEL_VALUES, type BookRow } from '../formats/book-format.js';
import { BlockBuffer } from './block-buffer.js';
import { MAX_RETURNS_TO_DAY } from './limits.js';
import type { StockZone } from './stock-zone.js';
import { TickInference } from './tick-inference.js';
import type { BlockEvent, DayEvent, StockEvent } from './types.js';
import type { ZoneClock } from './zone-clock.js';

/** All that is kept of a day once its blocks have gone, since a later file may continue it. */
interface DayTally {
  readonly day: string;
  readonly levels: number;
  /** Stored digests are compared with new ones, so what goes into this may never change. */
  readonly hash: Hash;
  ticks: number;
  unusableTicks: number;
  priceDecimals: number;
  sizeDecimals: number;
  lastSeconds: number;
  lastNanoseconds: number;
  returns: number;
}

function formatUtc(seconds: number, nanoseconds: number): string {
  const fraction = `.${String(nanoseconds).padStart(9, '0')}`.replace(/\.?0*$/, '');
  return `${new Date(seconds * 1000).toISOString().slice(11, 19)}${fraction} UTC`;
}

/** Turns one stock's rows into blocks, and keeps a tally of each day. */
export class StockCollector {
  private readonly days = new Map<string, DayTally>();
  private readonly ticks = new TickInference();
  private current: DayTally | undefined;
  private buffer: BlockBuffer | undefined;

  constructor(
    private readonly symbol: string,
    private readonly zone: StockZone,
    private readonly clock: ZoneClock,
    private readonly emit: (event: BlockEvent) => void,
  ) {}

  get dayCount(): number {
    return this.days.size;
  }

  get heldBytes(): number {
    return this.buffer?.heldBytes ?? 0;
  }

  add({ time, values }: BookRow): void {
    const seconds = this.clock.utcSeconds(time);
    const levels = values.length / LEVEL_VALUES;
    const day = this.clock.dateAt(seconds);
    const tally = this.current?.day === day ? this.current : this.turnTo(day, levels);
    if (levels !== tally.levels) {
      throw new InputError(
        `${this.symbol} has ${tally.levels} levels earlier on ${day}, and ${levels} here. A day must have one depth.`,
      );
    }
    if ((seconds - tally.lastSeconds || time.nanoseconds - tally.lastNanoseconds) < 0) {
      throw new InputError(
        `${this.symbol} goes back in time on ${day}, from ${formatUtc(tally.lastSeconds, tally.lastNanoseconds)} to ` +
          `${formatUtc(seconds, time.nanoseconds)}. Sort the rows by time, and give a day's files once each, in order.`,
      );
    }
    tally.lastSeconds = seconds;
    tally.lastNanoseconds = time.nanoseconds;
    if (this.buffer?.levels !== levels) this.buffer = new BlockBuffer(levels);
    this.buffer.add(seconds, time.nanoseconds, values);
    if (this.buffer.ticks === BLOCK_TICKS) this.endBlock();
  }

  /** Sends on the rows that are waiting, and frees their memory. */
  release(): void {
    this.endBlock();
    this.buffer = undefined;
  }

  /** To be called once, after the last `release`. */
  *summaries(): Generator<DayEvent | StockEvent> {
    const { symbol } = this;
    for (const { day, ticks, unusableTicks, levels, priceDecimals, sizeDecimals, hash } of this.days.values()) {
      const digest = hash.digest('hex');
      yield { type: 'day', symbol, day, ticks, unusableTicks, levels, priceDecimals, sizeDecimals, digest };
    }
    yield { type: 'stock', symbol, ...this.zone, inferredTick: this.ticks.tick() };
  }

  private turnTo(day: string, levels: number): DayTally {
    this.endBlock();
    let tally = this.days.get(day);
    if (!tally) {
      const hash = createHash('sha256').update(`${levels} levels`);
      const counts = { ticks: 0, unusableTicks: 0, priceDecimals: 0, sizeDecimals: 0, returns: 0 };
      this.days.set(day, (tally = { day, levels, hash, ...counts, lastSeconds: -Infinity, lastNanoseconds: 0 }));
    } else if (++tally.returns > MAX_RETURNS_TO_DAY) {
      throw new InputError(
        `The rows of ${this.symbol} come back to ${day} over ${MAX_RETURNS_TO_DAY} times. Sort them by date and time.`,
      );
    }
    return (this.current = tally);
  }

  private endBlock(): void {
    const { symbol, buffer, current: tally } = this;
    if (!tally || !buffer?.ticks) return;
    const { ticks } = buffer;
    tally.hash.update(buffer.canonicalRows());
    const block = buffer.takeBlock(tally.day);
    tally.ticks += ticks;
    tally.unusableTicks += ticks - usableTicks(block, symbol).length;
    tally.priceDecimals = Math.max(tally.priceDecimals, block.priceDecimals);
    tally.sizeDecimals = Math.max(tally.sizeDecimals, block.sizeDecimals);
    this.ticks.add(block);
    const [firstNs, lastNs] = [block.startNs, tickTimeNs(block, ticks - 1)];
    this.emit({ type: 'block', symbol, day: tally.day, firstNs, lastNs, ticks, data: encodeBookBlock(block) });
  }
}
