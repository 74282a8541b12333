import { Refusal } from '../errors.js';
import type { StockDay } from '../generated/client.js';
import type { ImportedStock } from './import-types.js';
import type { PendingDay } from './pending-days.js';

const MAX_NAMED_DATES = 5;

type StoredDay = Pick<StockDay, 'id' | 'stream' | 'date' | 'digest'>;

export interface DayChanges {
  /** Incoming days that are new or differ from the stored ones, and the streams that go with them. */
  readonly changed: readonly PendingDay[];
  readonly replaced: ReadonlySet<StoredDay>;
  /** Stored days that stay, though nothing came for them. */
  readonly absent: readonly StoredDay[];
  /** A date counts once, however many streams it has. */
  readonly counts: Pick<ImportedStock, 'addedDays' | 'unchangedDays' | 'replacedDays'>;
}

/** Refuses days that differ from the stored ones, unless they are to replace them. */
export function compareDays(
  symbol: string,
  incoming: readonly PendingDay[],
  stored: readonly StoredDay[],
  replace: boolean,
): DayChanges {
  const storedByKey = new Map(stored.map((day) => [day.stream + day.date, day]));
  const differing = incoming.filter((day) => storedByKey.get(day.stream + day.day)?.digest !== day.digest);
  const changedUnits = new Set(differing.map((day) => unitOf(day.stream, day.day)));
  const replaced = new Set(stored.filter((day) => changedUnits.has(unitOf(day.stream, day.date))));
  const incomingKeys = new Set(incoming.map((day) => day.stream + day.day));
  // What would only be withdrawn with its unit, as events are when the same books come with labels, is lost too.
  const conflicting = [
    ...differing.flatMap((day) => storedByKey.get(day.stream + day.day) ?? []),
    ...[...replaced].filter((day) => !incomingKeys.has(day.stream + day.date)),
  ];
  if (conflicting.length > 0 && !replace) throw conflict(symbol, conflicting);

  const replacedDays = new Set(conflicting.map(({ date }) => date)).size;
  const [changedDays, allDays] = [differing, incoming].map((days) => new Set(days.map(({ day }) => day)).size);
  return {
    changed: incoming.filter((day) => changedUnits.has(unitOf(day.stream, day.day))),
    replaced,
    absent: stored.filter((day) => !replaced.has(day) && !incomingKeys.has(day.stream + day.date)),
    counts: { addedDays: changedDays - replacedDays, unchangedDays: allDays - changedDays, replacedDays },
  };
}

/** A day's books, events and labels match block for block, so they are stored and withdrawn together. */
function unitOf(stream: StoredDay['stream'], date: string): string {
  return (stream === 'queues' ? stream : 'books') + date;
}

function conflict(symbol: string, replaced: readonly StoredDay[]): Refusal {
  const streams = [...new Set(replaced.map(({ stream }) => stream))].join(' and ');
  const dates = [...new Set(replaced.map(({ date }) => date))];
  const more = dates.length > MAX_NAMED_DATES ? ` and ${dates.length - MAX_NAMED_DATES} more days` : '';
  return new Refusal(
    'CONFLICT',
    `${symbol} already has different ${streams} for ${dates.slice(0, MAX_NAMED_DATES).join(', ')}${more}. ` +
      'Nothing was stored. Use --replace to overwrite them.',
  );
}
