import { clamp } from '../arithmetic.js';
import { BLOCK_TICKS } from '../book/block.js';
import { EVENT_KINDS } from '../book/event-block.js';
import { BID } from '../book/queue-block.js';
import { hongKongMidnightNs } from '../markets/hong-kong.js';
import type { Random } from '../random.js';
import { DayClock } from './day-clock.js';
import { OrderBook } from './order-book.js';
import { priceLadder } from './price-ladder.js';
import { Recorder, type SimulatedBlock } from './recorder.js';
import { SHOWN_LEVELS, Traders, type TraderSettings } from './traders.js';

/** News moves a stock's value by a few ticks, every few hundred turns: half of it the stock's, half its sector's. */
const NEWS_CHANCE_PER_TURN = 1 / 600;
const NEWS_SIZE_TICKS = 2.5;
/** A day opens this far from the ladder's ends, which is further than its price can wander. */
const LADDER_MARGIN_RUNGS = 450;
/** Far too gentle to predict from; it only keeps a very long day near its opening price. */
const PULL_PER_RUNG = 0.002;
const LUNCH_GAP_NS = 30 * 60e9;

interface DaySettings extends TraderSettings {
  readonly day: string;
  readonly ticks: number;
  readonly openingPriceUnits: number;
  /** Equal for the stocks of one sector, which then hear the same news at the same time. */
  readonly sectorRandom: Random;
}

/** Yields one stock's day, and returns its last best bid. */
export function* simulateDay(settings: DaySettings): Generator<SimulatedBlock, number> {
  const { day, random, sectorRandom } = settings;
  const ladder = priceLadder(day);
  const nearestRung = ladder.findIndex((units) => units >= settings.openingPriceUnits);
  const openingRung = clamp(nearestRung, LADDER_MARGIN_RUNGS, ladder.length - LADDER_MARGIN_RUNGS);
  const book = new OrderBook();
  const traders = new Traders(book, settings);
  traders.open(openingRung);

  const clock = new DayClock(settings.ticks, random);
  const finished: SimulatedBlock[] = [];
  let [ticksLeft, previousNs, turnTicks] = [settings.ticks, 0, 0];
  let recorder: Recorder | undefined;
  book.onEvent = (kind, order, size, depth) => {
    if (depth >= SHOWN_LEVELS || ticksLeft === 0) return;
    const timeNs = clock.nextNs(turnTicks++ > 0 && kind === EVENT_KINDS.execute);
    recorder ??= new Recorder(book, ladder, Math.min(BLOCK_TICKS, ticksLeft));
    recorder.record(timeNs, kind, order, size, timeNs - previousNs > LUNCH_GAP_NS);
    [previousNs, ticksLeft] = [timeNs, ticksLeft - 1];
    if (!recorder.isFull) return;
    finished.push(recorder.finish(day, hongKongMidnightNs(day)));
    recorder = undefined;
  };

  const waitForSectorNews = (): number =>
    -Math.log(1 - sectorRandom.uniform()) / (settings.ticks * NEWS_CHANCE_PER_TURN);
  let valueRung = openingRung + 0.5;
  const hear = (news: Random): void => {
    valueRung += NEWS_SIZE_TICKS * news.normal() - PULL_PER_RUNG * (valueRung - openingRung);
  };
  for (let sectorNewsAt = waitForSectorNews(); ticksLeft > 0; turnTicks = 0) {
    if (random.uniform() < NEWS_CHANCE_PER_TURN) hear(random);
    for (; sectorNewsAt < clock.elapsedShare; sectorNewsAt += waitForSectorNews()) hear(sectorRandom);
    traders.act(valueRung);
    if (finished.length > 0) yield* finished.splice(0);
  }
  return ladder[book.bestRung(BID)];
}
