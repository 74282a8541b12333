import { csvFormatRows } from 'd3-dsv';
import { Refusal } from '../errors.js';
import { asText } from '../reports/formats/csv.js';
import type { AlertService } from './alert-service.js';
import type { Alert, AlertFilter } from './alert-types.js';
import type { ScanDetector } from './scan-types.js';

export const MAX_EXPORTED_ALERTS = 50_000;
/** Other queries get their turn between pages. */
const ALERTS_PER_PAGE = 2000;

const SOURCE_COLUMNS = ['source', 'detector_source'];
const ALERT_COLUMNS = [
  ...['rank', 'alert', 'stock', 'date', 'start', 'end', 'events', 'score', 'threshold'],
  ...['training_day', 'threshold_day', 'verdict', 'comment', 'author', 'verdict_time', ...SOURCE_COLUMNS],
];
const ORDER_COLUMNS = [
  ...['alert', 'stock', 'order', 'side', 'price', 'size', 'executed_size'],
  ...['added', 'ending', 'ended', 'lifetime_ms', ...SOURCE_COLUMNS],
];

type Cell = string | number | boolean | null | undefined;

function toCsv(rows: Cell[][]): string {
  return `${csvFormatRows(rows.map((row) => row.map((cell) => (typeof cell === 'string' ? asText(cell) : String(cell ?? '')))))}\n`;
}

function sourcesOf(alert: Alert, detector: ScanDetector): string[] {
  return [alert, detector].map(({ simulated }) => (simulated ? 'simulated' : 'measured'));
}

/** In rank order, each with its latest verdict. */
export async function exportAlerts(
  service: AlertService,
  scanId: string,
  filter: AlertFilter,
  detector: ScanDetector,
): Promise<string> {
  const count = await service.count(scanId, filter);
  if (count > MAX_EXPORTED_ALERTS) {
    throw new Refusal('TOO_LARGE', `An export may have ${MAX_EXPORTED_ALERTS} alerts, not ${count}. Choose one stock.`);
  }
  // One read, since a running scan would shift later pages.
  const alerts = await service.list(scanId, filter, { skip: 0, take: MAX_EXPORTED_ALERTS });
  const toRow = async (alert: Alert): Promise<Cell[]> => {
    const { id, stock, date, start, end, events, score, threshold, onTrainingDay, onThresholdDay } = alert;
    const [rank, verdicts] = await Promise.all([service.rankOf(id), service.verdictsOf(id)]);
    const latest = verdicts.at(0);
    return [
      ...[rank, id, stock, date, start, end, events, score, threshold, onTrainingDay, onThresholdDay],
      ...[latest?.decision ?? 'unreviewed', latest?.comment, latest?.author, latest?.createdAt.toISOString()],
      ...sourcesOf(alert, detector),
    ];
  };
  const rows: Cell[][] = [ALERT_COLUMNS];
  for (let first = 0; first < alerts.length; first += ALERTS_PER_PAGE) {
    rows.push(...(await Promise.all(alerts.slice(first, first + ALERTS_PER_PAGE).map(toRow))));
  }
  return toCsv(rows);
}

export async function exportOrders(service: AlertService, alert: Alert, detector: ScanDetector): Promise<string> {
  const { orders } = await service.evidenceOf(alert);
  if (!orders)
    throw new Refusal('BAD_USER_INPUT', `${alert.stock} has snapshots alone, so there are no orders to show.`);
  const rows = orders.map(({ orderId, side, price, size, executedSize, addedAt, ending, endedAt, lifetimeMs }) => [
    ...[alert.id, alert.stock, orderId, side, price, size, executedSize, addedAt, ending, endedAt, lifetimeMs],
    ...sourcesOf(alert, detector),
  ]);
  return toCsv([ORDER_COLUMNS, ...rows]);
}
