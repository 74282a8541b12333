import type { StockEvent } from '@lobscope/market/importing/types';
import type { MarketSettings } from '@lobscope/market/simulation/market';
import { Refusal } from '../errors.js';
import type { Stock, StockDay } from '../generated/client.js';
import { compareDays, type DayChanges } from './day-changes.js';
import type { ImportedStock } from './import-types.js';
import type { PendingDay } from './pending-days.js';
import { checkQueuesMeetBooks } from './queue-overlap.js';
import { chooseTick, type TickChoice } from './tick-choice.js';

export interface PublishOptions {
  readonly sector?: string;
  readonly tick?: string;
  readonly replace: boolean;
  /** Where the stocks are simulated. */
  readonly market?: MarketSettings;
}

export interface IncomingStock {
  readonly event: StockEvent;
  readonly days: readonly PendingDay[];
  readonly tableTick: string | undefined;
}

export type StoredStock = Stock & {
  days: Pick<StockDay, 'id' | 'stream' | 'date' | 'digest' | 'firstNs' | 'lastNs'>[];
};

export type Outcome = Pick<ImportedStock, 'zoneSource' | 'addedDays' | 'unchangedDays' | 'replacedDays'>;

export interface StockPlan extends TickChoice {
  readonly publishedDayIds: string[];
  readonly withdrawnDayIds: string[];
  readonly outcome: Outcome;
}

/** Decides what an import does to one stock, or refuses it. */
export function planStock(
  incoming: IncomingStock,
  stored: StoredStock | undefined,
  options: PublishOptions,
): StockPlan {
  const { symbol, zone, zoneSource, simulated } = incoming.event;
  if (stored?.simulated && !simulated) {
    throw new Refusal('BAD_USER_INPUT', `${symbol} is a simulated stock. Import under another name with --symbol.`);
  }
  const changesZone = stored !== undefined && stored.zone !== zone;
  const changes = compareDays(symbol, incoming.days, stored?.days ?? [], options.replace || changesZone);
  if (changesZone) checkZoneChange(stored, zone, changes, options.replace);
  const kept = stored?.days.filter((day) => !changes.replaced.has(day)) ?? [];
  checkQueuesMeetBooks({ symbol, zone }, incoming.days, kept);

  // A tick that came from prices goes with the last of those prices.
  const storedTickHolds = stored?.tickSource === 'given' || changes.absent.some(({ stream }) => stream === 'books');
  const { tick, tickSource } = chooseTick(
    incoming.event,
    options.tick,
    storedTickHolds && stored ? stored : null,
    incoming.tableTick,
  );
  // A simulation gives the whole stock, so a day that it lacks is left over from a longer one.
  const withdrawn = [...changes.replaced, ...(simulated ? changes.absent : [])];
  return {
    ...{ tick, tickSource },
    publishedDayIds: changes.changed.map(({ id }) => id),
    withdrawnDayIds: withdrawn.map(({ id }) => id),
    outcome: { zoneSource, ...changes.counts },
  };
}

/** Days read in two zones must never lie side by side. */
function checkZoneChange(stored: Stock, zone: string, { absent }: DayChanges, replace: boolean): void {
  const clash = `${stored.symbol} is stored in the zone ${stored.zone}, not ${zone}.`;
  if (absent.length > 0) {
    throw new Refusal(
      'BAD_USER_INPUT',
      `${clash} Leave out --zone or, to change it, import all of its data again with --replace: ` +
        `its ${absent[0].stream} of ${absent[0].date} are not in this import.`,
    );
  }
  if (!replace) throw new Refusal('CONFLICT', `${clash} Leave out --zone, or use --replace to change it.`);
}
