import { Refusal } from '../errors.js';
import type { StockDay } from '../generated/client.js';
import type { ImportedStock } from './import-types.js';
import type { PendingDay } from './pending-days.js';

const MAX_NAMED_DATES = 5;

type StoredDay = Pick<StockDay, 'id' | 'stream' | 'date' | 'digest'>;

export interface DayChanges {
  /** Incoming days that are new, or differ from the stored ones. */
  readonly changed: readonly PendingDay[];
  readonly replaced: ReadonlySet<StoredDay>;
  /** Stored days for which nothing came. */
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
  const unmatched = new Map(stored.map((day) => [day.stream + day.date, day]));
  const changed: PendingDay[] = [];
  const replaced: StoredDay[] = [];
  for (const day of incoming) {
    const match = unmatched.get(day.stream + day.day);
    unmatched.delete(day.stream + day.day);
    if (match?.digest === day.digest) continue;
    changed.push(day);
    if (match) replaced.push(match);
  }
  if (replaced.length > 0 && !replace) throw conflict(symbol, replaced);
  const replacedDays = new Set(replaced.map(({ date }) => date)).size;
  const [changedDays, allDays] = [changed, incoming].map((days) => new Set(days.map(({ day }) => day)).size);
  return {
    changed,
    replaced: new Set(replaced),
    absent: [...unmatched.values()],
    counts: { addedDays: changedDays - replacedDays, unchangedDays: allDays - changedDays, replacedDays },
  };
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
