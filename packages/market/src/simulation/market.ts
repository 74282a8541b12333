import { Random } from '../random.js';
import { DAY_MS } from '../time.js';
import { brokerPicker, dealBrokers } from './brokers.js';
import type { SimulatedBlock } from './recorder.js';
import { simulateDay } from './stock-day.js';

export interface MarketSettings {
  readonly stocks: number;
  readonly days: number;
  readonly ticksPerDay: number;
  /** The share of brokers that know the stocks' values. */
  readonly informed: number;
  /** The same books, with each order's broker dealt at random, so that identities carry no information. */
  readonly exchangeable: boolean;
  readonly seed: number;
}

export const DEFAULT_MARKET: MarketSettings = {
  stocks: 4,
  days: 20,
  ticksPerDay: 8000,
  informed: 0.1,
  exchangeable: false,
  seed: 1,
};

export interface SimulatedStock {
  readonly symbol: string;
  readonly sector: string;
  /** Empty in an exchangeable market. */
  readonly informedBrokers: number[];
  blocks(): Generator<SimulatedBlock>;
}

const SECTORS = [
  'Banks',
  'Energy',
  'Insurance',
  'Property',
  'Utilities',
  'Vehicles',
  'Telecoms',
  'Medicine',
  'Railways',
  'Retail',
];
const FIRST_DAY_MS = Date.UTC(2024, 0, 2);

function weekdays(count: number): string[] {
  const days: string[] = [];
  for (let ms = FIRST_DAY_MS; days.length < count; ms += DAY_MS) {
    if (new Date(ms).getUTCDay() % 6 !== 0) days.push(new Date(ms).toISOString().slice(0, 10));
  }
  return days;
}

/** Markets with other seeds or dealt identities get other symbols, so that they can be stored side by side. */
function symbolOf(index: number, { seed, exchangeable }: MarketSettings): string {
  return `SIM${seed}${exchangeable ? 'X' : ''}-${String(index + 1).padStart(2, '0')}`;
}

/** A stock depends on the seed and its number, and on no other stock. Neighbours pair up in sectors. */
export function simulateMarket(settings: MarketSettings): SimulatedStock[] {
  const { seed, exchangeable } = settings;
  const brokers = dealBrokers(seed, settings.informed);
  const informed = brokers.filter(({ role }) => role === 'informed' && !exchangeable);
  return Array.from({ length: settings.stocks }, (_, index) => {
    const sector = SECTORS[Math.floor(index / 2) % SECTORS.length];
    return {
      symbol: symbolOf(index, settings),
      // A launch by sector must never mix these stocks with real ones.
      sector: `Simulated ${sector.toLowerCase()}`,
      informedBrokers: informed.map(({ number }) => number).sort((a, b) => a - b),
      *blocks() {
        const traits = new Random(seed, 'stock', index);
        let openingPriceUnits = 3000 * 50 ** traits.uniform();
        const lotShares = openingPriceUnits < 10_000 ? 2000 : openingPriceUnits < 50_000 ? 500 : 100;
        for (const day of weekdays(settings.days)) {
          const random = new Random(seed, 'trading', index, day);
          // Dealing has a stream of its own, so that it changes nothing but the identities.
          const deal = brokerPicker(brokers, new Random(seed, 'dealing', index, day));
          openingPriceUnits = yield* simulateDay({
            day,
            ticks: settings.ticksPerDay,
            openingPriceUnits,
            lotShares,
            random,
            sectorRandom: new Random(seed, 'news', sector, day),
            pickBroker: brokerPicker(brokers, random),
            shownAs: (broker) => (exchangeable ? deal() : broker).number,
          });
        }
      },
    };
  });
}
