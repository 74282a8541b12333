import { Ledger, type Totals } from './ledger.js';
import { countTapeTicks } from './tape.js';
import type { Trader } from './trader.js';
import { closingTick } from './trading.js';

/** About this many in all, and at least one a day. */
const CURVE_STEPS = 500;

export interface DayTotals {
  readonly date: string;
  readonly totals: Totals;
}

/** The profit of the trades that have closed by each point. */
export interface EquityCurve {
  /** In test days from the start. Within a day it counts ticks. */
  readonly positions: number[];
  readonly gross: number[];
  readonly net: number[];
}

export interface TestOutcome {
  readonly totals: Totals;
  readonly days: DayTotals[];
  readonly curve: EquityCurve;
  /** The net profit of the trades whose signals lie in each of the tape's slices. */
  readonly sliceNets: number[];
}

export function tradeTestDays(trader: Trader, threshold: number): TestOutcome {
  const { tape, tariff } = trader;
  const byDay = Map.groupBy(tape.test, ({ day }) => day);
  const steps = Math.ceil(CURVE_STEPS / byDay.size);
  const whole = new Ledger(tariff);
  const days: DayTotals[] = [];
  const curve = { positions: [0], gross: [0], net: [0] };
  const sliceNets = tape.slices.map(() => 0n);
  const toNumber = (amount: bigint): number => Number(tariff.format(amount));
  let slice = 0;

  for (const [date, segments] of byDay) {
    const [ofDay, dayTicks] = [new Ledger(tariff), countTapeTicks(segments)];
    let [drawnSteps, ticksBefore] = [0, 0];
    const drawThrough = (step: number): void => {
      while (drawnSteps < step) {
        curve.positions.push(days.length + ++drawnSteps / steps);
        for (const name of ['gross', 'net'] as const) curve[name].push(toNumber(whole.sums[name]));
      }
    };
    for (const segment of segments) {
      for (const trade of trader.trades(segment, threshold)) {
        drawThrough(Math.floor((steps * (ticksBefore + closingTick(trade))) / dayTicks));
        const amounts = tariff.amountsOf(segment, trade);
        whole.add(trade, amounts);
        ofDay.add(trade, amounts);
        while (tape.slices[slice + 1]?.firstTick <= segment.firstTick + trade.signalTick) slice++;
        sliceNets[slice] += amounts.net;
      }
      ticksBefore += segment.timesNs.length;
    }
    drawThrough(steps);
    days.push({ date, totals: ofDay.totals() });
  }
  return { totals: whole.totals(), days, curve, sliceNets: sliceNets.map(toNumber) };
}
