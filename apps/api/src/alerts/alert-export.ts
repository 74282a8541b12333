import {
  batchOfRows,
  sourceName,
  type Batch,
  type DataColumn,
  type DataTable,
} from '@lobscope/market/exporting/data-table';
import { setImmediate } from 'node:timers/promises';
import { Temporal } from 'temporal-polyfill';
import { Refusal } from '../errors.js';
import type { InvolvedOrders } from './alert-orders.js';
import type { AlertService } from './alert-service.js';
import type { Alert, AlertFilter } from './alert-types.js';
import type { ScanDetector } from './scan-types.js';

const MAX_EXPORTED_ALERTS = 50_000;
// Other requests get their turn between pages.
const ALERTS_PER_PAGE = 2000;
const ORDERS_PER_PAGE = 500;

export function columnsOf(types: Record<string, DataColumn['type']>): DataColumn[] {
  return Object.entries({ ...types, zone: 'text', source: 'text', detector_source: 'text' } as const).map(
    ([name, type]) => ({ name, type }),
  );
}

const ALERT_COLUMNS = columnsOf({
  rank: 'int32',
  alert: 'text',
  stock: 'text',
  date: 'text',
  clock: 'text',
  start: 'time',
  end: 'time',
  events: 'int32',
  score: 'float64',
  threshold: 'float64',
  training_day: 'boolean',
  threshold_day: 'boolean',
  verdict: 'text',
  comment: 'text',
  author: 'text',
  verdict_time: 'time',
});

const ORDER_COLUMNS = columnsOf({
  alert: 'text',
  stock: 'text',
  order: 'integer',
  side: 'text',
  price: 'float64',
  size: 'float64',
  executed_size: 'float64',
  added: 'time',
  ending: 'text',
  ended: 'time',
  lifetime_ms: 'float64',
});

export function lastCells(alert: Alert, detector: ScanDetector): string[] {
  return [alert.zone, sourceName(alert.simulated), sourceName(detector.simulated)];
}

/** In rank order, each with its latest verdict. */
export async function alertTable(
  service: AlertService,
  scanId: string,
  filter: AlertFilter,
  detector: ScanDetector,
): Promise<DataTable> {
  const count = await service.count(scanId, filter);
  if (count > MAX_EXPORTED_ALERTS) {
    throw new Refusal('TOO_LARGE', `An export may have ${MAX_EXPORTED_ALERTS} alerts, not ${count}. Choose one stock.`);
  }
  // One read, since a new verdict could shift later pages.
  const alerts = await service.list(scanId, filter, { skip: 0, take: MAX_EXPORTED_ALERTS });
  async function* batches(): AsyncGenerator<Batch> {
    for (let first = 0; first < alerts.length; first += ALERTS_PER_PAGE) {
      const rows = alerts.slice(first, first + ALERTS_PER_PAGE).map(async (alert) => {
        const { id, stock, date, start, firstNs, lastNs, events, score, threshold } = alert;
        const [rank, verdicts] = await Promise.all([service.rankOf(id), service.verdictsOf(id)]);
        const latest = verdicts.at(0);
        const verdictNs = latest && BigInt(latest.createdAt.getTime()) * 1_000_000n;
        return [
          ...[rank, id, stock, date, start.split(/[T+-]/)[3], firstNs, lastNs, events, score, threshold],
          ...[alert.onTrainingDay, alert.onThresholdDay, latest?.decision ?? 'unreviewed'],
          ...[latest?.comment, latest?.author, verdictNs, ...lastCells(alert, detector)],
        ];
      });
      yield batchOfRows(ALERT_COLUMNS, await Promise.all(rows));
    }
  }
  return { name: 'alerts', columns: ALERT_COLUMNS, batches: batches() };
}

export async function orderTable(service: AlertService, alert: Alert, detector: ScanDetector): Promise<DataTable> {
  const { involved } = await service.evidenceOf(alert);
  if (!involved)
    throw new Refusal('BAD_USER_INPUT', `${alert.stock} has snapshots alone, so there are no orders to show.`);
  return { name: 'orders', columns: ORDER_COLUMNS, batches: orderBatches(involved, alert, detector) };
}

async function* orderBatches(involved: InvolvedOrders, alert: Alert, detector: ScanDetector): AsyncGenerator<Batch> {
  const toNs = (time: string | null): bigint | null => (time ? Temporal.Instant.from(time).epochNanoseconds : null);
  for (let skip = 0; skip < involved.count; skip += ORDERS_PER_PAGE) {
    await setImmediate();
    const orders = involved.list({ skip, take: ORDERS_PER_PAGE });
    const rows = orders.map(({ orderId, side, price, size, executedSize, addedAt, ending, endedAt, lifetimeMs }) => [
      ...[alert.id, alert.stock, orderId && Number(orderId), side, ...[price, size, executedSize].map(Number)],
      ...[toNs(addedAt), ending, toNs(endedAt), lifetimeMs, ...lastCells(alert, detector)],
    ]);
    yield batchOfRows(ORDER_COLUMNS, rows);
  }
}
