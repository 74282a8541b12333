import { qValues } from '../../metrics/false-discoveries.js';
import { addTally, logMeanExp } from './tallies.js';
import { FALSE_DISCOVERY_RATE, type Tallies, type Tally } from './types.js';

interface TalliedStock {
  readonly symbol: string;
  /** Each simulated market deals its own numbers, so equal ones are one broker only within a market. Null if real. */
  readonly simulatedMarket: string | null;
}

export interface Recurring extends Omit<Tally, 'logRatios' | 'strongest'> {
  readonly broker: number;
  readonly simulated: boolean;
  /** Those in whose alerts it moved, the most telling first. */
  readonly stocks: string[];
  readonly strongestAlertIds: string[];
  /** The lowest false-discovery rate at which it would be said to recur. */
  readonly qValue: number;
  readonly recurs: boolean;
}

interface Pooled {
  readonly broker: number;
  readonly simulated: boolean;
  tally: Tally;
  readonly stocks: { symbol: string; hasMoved: boolean; logEvidence: number }[];
}

/**
 * An e-value: its mean is at most 1 if alerts fall at random. Half of the weight is on a broker who is behind alerts in
 * all stocks, and half on one who keeps to a single stock.
 */
function logEvidenceOf({ tally, stocks }: Pooled): number {
  if (tally.alerts < 2) return -Infinity;
  return logMeanExp([logMeanExp(tally.logRatios), logMeanExp(stocks.map(({ logEvidence }) => logEvidence))]);
}

/** Finds the brokers who move in a scan's alerts more than their activity explains. */
export class Recurrence {
  private readonly pooled = new Map<string, Pooled>();

  addStock({ symbol, simulatedMarket }: TalliedStock, tallies: Tallies): void {
    for (const [broker, tally] of tallies) {
      const key = JSON.stringify([simulatedMarket, broker]);
      const known = this.pooled.get(key);
      const pooled = known ?? { broker, simulated: simulatedMarket !== null, tally, stocks: [] };
      pooled.tally = addTally(known?.tally, tally);
      pooled.stocks.push({ symbol, hasMoved: tally.alerts > 0, logEvidence: logMeanExp(tally.logRatios) });
      this.pooled.set(key, pooled);
    }
  }

  get testedBrokers(): number {
    return this.pooled.size;
  }

  /** Those who moved in two alerts or more, the strongest evidence first. */
  rank(): Recurring[] {
    const tested = [...this.pooled.values()].map((pooled) => ({ ...pooled, logEvidence: logEvidenceOf(pooled) }));
    // Applied to the inverses of e-values, the procedure holds its rate however the brokers depend on each other.
    const adjusted = qValues(tested.map(({ logEvidence }) => Math.exp(-logEvidence)));
    return tested
      .map((each, at) => ({ ...each, qValue: adjusted[at] }))
      .filter(({ logEvidence }) => logEvidence > -Infinity)
      .sort((a, b) => b.logEvidence - a.logEvidence || a.broker - b.broker)
      .map(
        ({ broker, simulated, stocks, qValue, tally: { alerts, listedFirst, moves, expectedMoves, strongest } }) => ({
          broker,
          simulated,
          alerts,
          listedFirst,
          moves,
          expectedMoves,
          qValue,
          stocks: stocks
            .filter(({ hasMoved }) => hasMoved)
            .sort((a, b) => b.logEvidence - a.logEvidence)
            .map(({ symbol }) => symbol),
          strongestAlertIds: strongest.map(({ id }) => id),
          recurs: qValue <= FALSE_DISCOVERY_RATE,
        }),
      );
  }
}
