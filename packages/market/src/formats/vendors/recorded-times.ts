import { InputError } from '../../errors.js';
import type { ImportOptions } from '../../importing/types.js';
import { cleanCell, isMissing } from '../../tables/cells.js';
import { hasClockColumn } from '../../tables/column-names.js';
import { RowTimes } from '../../tables/row-times.js';
import { TimeReader, type WrittenTime } from '../../tables/time-reader.js';
import { compareStamps } from '../../time.js';
import { textOf, type Fields } from './recorded-json.js';

/** Recorders' names for their time, beyond those of any table. */
const RECORDER_TIME = /^(?:(?:fetched|recorded|captured|created|saved)(?:at|time)|recvts|localts)(ns|us|ms|utc)?$/;
const SERVER_TIME_KEYS = ['svrrecvtimebid', 'svrrecvtimeask'];
const MAX_SHAPES = 1000;

export function noTime(): InputError {
  return new InputError(
    'This recording has no time, and the vendor sends none that can stand in. Have the recorder add the time at ' +
      'which each message arrived, as a field named time, like 2024-01-31T09:30:00.250+08:00.',
  );
}

/** Nothing, where the recorder added no time. */
function recorderTimes(keys: readonly string[], dateOrder: ImportOptions['dateOrder']): RowTimes | undefined {
  const added = hasClockColumn(keys) ? -1 : keys.findIndex((key) => RECORDER_TIME.test(key));
  const header = added < 0 ? keys : keys.with(added, keys[added].replace(RECORDER_TIME, 'time$1'));
  return hasClockColumn(header) ? new RowTimes(header, dateOrder) : undefined;
}

/** The columns of a table that give its times. */
export function timeRoles(keys: readonly string[]): Map<number, string> {
  const server = keys.flatMap((key, column) => (SERVER_TIME_KEYS.includes(key) ? [[column, 'time'] as const] : []));
  return recorderTimes(keys, undefined)?.roles() ?? new Map(server);
}

export const hasServerTimes = (message: Fields): boolean => SERVER_TIME_KEYS.some((key) => message.has(key));

/** Finds each message's time. The recorder's comes first, as it alone puts books and queues on one clock. */
export class RecordedTimes {
  private readonly byShape = new Map<string, RowTimes | undefined>();
  private readonly server: TimeReader;

  constructor(private readonly dateOrder: ImportOptions['dateOrder']) {
    this.server = new TimeReader(dateOrder);
  }

  /** Nothing for a book that Futu sent from its cache, with blank times, where the recorder added none. */
  read(message: Fields): WrittenTime | undefined {
    const times = this.timesFor([...message.keys()]);
    if (times) return times.read(Array.from(message.values(), (value) => (typeof value === 'string' ? value : '')));
    if (!hasServerTimes(message)) throw noTime();
    return SERVER_TIME_KEYS.map((key) => cleanCell(textOf(message.get(key))))
      .filter((text) => !isMissing(text) && !/^(0+(\.0*)?$|1970-)/.test(text))
      .map((text) => this.server.read(text))
      .sort(compareStamps)
      .at(-1);
  }

  private timesFor(keys: string[]): RowTimes | undefined {
    const shape = keys.join();
    if (!this.byShape.has(shape)) {
      if (this.byShape.size === MAX_SHAPES) this.byShape.clear();
      this.byShape.set(shape, recorderTimes(keys, this.dateOrder));
    }
    return this.byShape.get(shape);
  }
}
