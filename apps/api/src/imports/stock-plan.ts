import type { StockEvent } from '@lobscope/market/importing/types';
import type { MarketSettings } from '@lobscope/market/simulation/market';
import { Refusal } from '../errors.js';
import type { Stock, StockDay } from '../generated/client.js';
import type { Dependents } from '../stocks/dependent-types.js';
import { compareDays, type DayChanges } from './day-changes.js';
import type { ImportedStock } from './import-types.js';
import type { PendingDay } from './pending-days.js';
import { checkQueuesMeetBooks } from './queue-overlap.js';
import { chooseTick, type TickChoice } from './tick-choice.js';

export interface PublishOptions {
  readonly sector?: string;
  readonly tick?: string;
  readonly replace: boolean;
  /** The simulation that made the stocks, if one did. */
  readonly market?: MarketSettings;
}

export interface IncomingStock {
  readonly event: StockEvent;
  readonly days: readonly PendingDay[];
  readonly tableTick: string | undefined;
}

type StockWithDays = Stock & {
  days: Pick<StockDay, 'id' | 'stream' | 'date' | 'digest' | 'firstNs' | 'lastNs'>[];
};

export interface Outcome extends Pick<ImportedStock, 'zoneSource' | 'addedDays' | 'unchangedDays' | 'replacedDays'> {
  /** What had used the days that were replaced. */
  readonly usedBy: Dependents;
}

interface StockPlan extends TickChoice {
  readonly publishedDayIds: string[];
  readonly withdrawnDayIds: string[];
  /** Those withdrawn whose content does not come back with this import. */
  readonly lostDayIds: string[];
  readonly outcome: Omit<Outcome, 'usedBy'>;
}

/** Decides what an import does to one stock, or refuses it. */
export function planStock(incoming: IncomingStock, row: StockWithDays | undefined, options: PublishOptions): StockPlan {
  const { symbol, zone, zoneSource } = incoming.event;
  if (row) checkKind(row, incoming.event, options.market);
  // A deleted stock has a row only for its results, and starts afresh.
  const stored = row?.days.length ? row : undefined;
  const changesZone = stored !== undefined && stored.zone !== zone;
  const changes = compareDays(symbol, incoming.days, stored?.days ?? [], options.replace || changesZone);
  if (changesZone) checkZoneChange(stored, zone, changes, options.replace);
  const kept = stored?.days.filter((day) => !changes.replaced.has(day)) ?? [];
  checkQueuesMeetBooks({ symbol, zone }, incoming.days, kept);

  // A simulation gives the whole stock, so a day that it lacks is left over from a longer one.
  const [leftOver, untouched] = options.market ? [changes.absent, []] : [[], changes.absent];
  const withdrawn = [...changes.replaced, ...leftOver];
  const { tick, tickSource } = chooseTick(
    {
      ...incoming.event,
      tableTick: incoming.tableTick,
      bookDates: incoming.days.flatMap(({ stream, day }) => (stream === 'books' ? day : [])),
    },
    options.tick,
    stored && { ...stored, bookDates: untouched.flatMap(({ stream, date }) => (stream === 'books' ? date : [])) },
  );
  const returning = new Set(changes.changed.map(({ stream, day, digest }) => stream + day + digest));
  return {
    tick,
    tickSource,
    publishedDayIds: changes.changed.map(({ id }) => id),
    withdrawnDayIds: withdrawn.map(({ id }) => id),
    lostDayIds: withdrawn
      .filter(({ stream, date, digest }) => !returning.has(stream + date + digest))
      .map(({ id }) => id),
    outcome: { zoneSource, ...changes.counts },
  };
}

/** Simulated and measured days never share a stock, and one that was simulated here takes no files. */
export function checkKind(
  row: Pick<Stock, 'symbol' | 'simulated' | 'simulation'> & { days: unknown[] },
  { symbol, simulated }: StockEvent,
  market?: MarketSettings,
): void {
  if (row.simulated !== Boolean(simulated)) throw clashOfKinds(row, Boolean(market));
  if (row.simulation && !market) {
    throw new Refusal('BAD_USER_INPUT', `${symbol} was simulated here. Import under another name with --symbol.`);
  }
}

/** Results are marked as simulated by their stock's row, so a symbol that has any never changes its kind. */
export function clashOfKinds(
  { symbol, simulated, days }: Pick<Stock, 'symbol' | 'simulated'> & { days: unknown[] },
  isSimulating: boolean,
): Refusal {
  const holds = simulated ? 'is a simulated stock' : 'holds imported books';
  const held = `was deleted, but names the ${simulated ? 'simulated' : 'imported'} books of earlier results`;
  const remedy = isSimulating ? 'Simulate with another --seed' : 'Import under another name with --symbol';
  return new Refusal('BAD_USER_INPUT', `${symbol} ${days.length > 0 ? holds : held}. ${remedy}.`);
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
