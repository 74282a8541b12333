import { parseTick } from '../book/decimal.js';
import { DAY_NS, MINUTE_NS } from '../time.js';
import type { Market, TickBand } from './market.js';

/** Continuous trading, in minutes after midnight: 09:30 to 12:00 and 13:00 to 16:00. The ends belong to auctions or the break. */
export const TRADING_PERIODS_MINUTES = [
  [570, 720],
  [780, 960],
] as const;

function tickTable(upTo10: string, upTo20: string, upTo50: string): TickBand[] {
  const bounds = [0.25, 0.5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, Infinity];
  const ticks = ['0.001', '0.005', upTo10, upTo20, upTo50, '0.05', '0.1', '0.2', '0.5', '1', '2', '5'];
  return bounds.map((upToPrice, band) => ({ upToPrice, tick: parseTick(ticks[band]) }));
}

/** For shares and REITs. Exchange-traded products and debt have other tables, and need a tick of their own. */
const TICK_TABLES = [
  { from: '', bands: tickTable('0.01', '0.02', '0.05') },
  { from: '2025-08-04', bands: tickTable('0.01', '0.01', '0.02') },
  { from: '2026-08-03', bands: tickTable('0.005', '0.01', '0.02') },
];

export function hongKongMidnightNs(day: string): bigint {
  // Hong Kong has kept UTC+8 all year since 1979.
  return BigInt(Date.parse(`${day}T00:00:00+08:00`)) * 1_000_000n;
}

export const hongKong = {
  name: 'Hong Kong',
  zone: 'Asia/Hong_Kong',

  canonicalSymbol(code) {
    const match = /^(?:(?:HK|HKEX|HKG|SEHK)[.:]?(\d{1,5})|(\d{1,5})[. ]+HK(?: +EQUITY)?)$/i.exec(code);
    return match ? `${(match[1] ?? match[2]).padStart(5, '0')}.HK` : undefined;
  },

  isContinuousTrading(block) {
    const startOfDayNs = Number(block.startNs - hongKongMidnightNs(block.day));
    return (tick) => {
      // A stock given another zone has days that straddle Hong Kong's midnight.
      const clockNs = (DAY_NS + startOfDayNs + block.offsetsNs[tick]) % DAY_NS;
      return TRADING_PERIODS_MINUTES.some(
        ([open, close]) => clockNs >= open * MINUTE_NS && clockNs < close * MINUTE_NS,
      );
    };
  },

  tickTable: (day) => (TICK_TABLES.findLast((table) => table.from <= day) ?? TICK_TABLES[0]).bands,

  stampDuty: (day) => ({ bps: day >= '2021-08-01' && day < '2023-11-17' ? 13 : 10, on: 'both' }),
} satisfies Market;
