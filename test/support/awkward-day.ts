import { writeScratchFile } from './books.js';

export const AWKWARD_DATE = '2024-01-02';
/** Tick numbers. The afternoon begins after a break of an hour. */
export const AWKWARD = { ticks: 9000, spike: 4500, oneSided: 700, firstOfAfternoon: 6001 };

/** Three books to a second, a spike in the mid-price, a one-sided book, a lunch break and a stub quote. */
export const awkwardTicks = Array.from({ length: AWKWARD.ticks }, (_, at) => {
  const number = at + 1;
  const cents = number === AWKWARD.spike ? 1040 : 1000 + Math.round(8 * Math.sin(at / 400)) + (at % 7 === 0 ? 1 : 0);
  return {
    number,
    seconds: 10 * 3600 + Math.floor(at / 3) + (number >= AWKWARD.firstOfAfternoon ? 3600 : 0),
    bid: cents / 100,
    ask: number === AWKWARD.oneSided ? 0 : (cents + 1) / 100,
    mid: number === AWKWARD.oneSided ? null : (2 * cents + 1) / 200,
    size: 100 + at,
  };
});

export function writeAwkwardDay(symbol: string, ticks = awkwardTicks) {
  const header = [1, 2].map((level) => `ask_price_${level},ask_size_${level},bid_price_${level},bid_size_${level}`);
  const rows = ticks.map(({ seconds, bid, ask, size }) => {
    const clock = new Date(seconds * 1000).toISOString().slice(11, 19);
    const second = [ask && (ask + 0.01).toFixed(2), ask && 5, 0.01, 7];
    return [symbol, `${AWKWARD_DATE} ${clock}`, ask, ask && size + 1, bid, size, ...second].join();
  });
  return writeScratchFile('awkward.csv', [`symbol,time,${header.join()}`, ...rows].join('\n'));
}
