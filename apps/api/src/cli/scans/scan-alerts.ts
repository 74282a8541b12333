import { count } from '@lobscope/ml/comparison/wording';
import type { Alert, AlertOrder } from '../../alerts/alert-types.js';
import type { Scan, ScanDetector, ScannedStock } from '../../alerts/scan-types.js';
import type { Client } from '../client.js';
import { CommandError } from '../command-error.js';
import { connect } from '../connect.js';
import { print, printJson, printProse, printWarning } from '../terminal/print.js';
import { markSimulated, printTable } from '../terminal/table.js';
import { saveExport } from '../results/save-export.js';
import { pageOf, printPage } from '../dashboard.js';

export const LISTED_ALERTS = { table: 20, json: 1000 };

const SCAN = `query ($id: ID!, $stock: String, $verdict: Standing, $limit: Int, $offset: Int) {
  scan(id: $id) {
    id status simulated from to alertsPerDay maxAlertsKeptPerDay days scannedDays keptAlerts omittedAlerts
    detector { runId title trainedOn simulated warnings }
    stocks {
      symbol simulated status error days scannedDays scannedEvents keptAlerts omittedAlerts
      threshold thresholdSource thresholdDays measuredDays thresholdNote thresholdWarning
    }
    alertCount(stock: $stock, verdict: $verdict)
    alerts(stock: $stock, verdict: $verdict, limit: $limit, offset: $offset) {
      id rank stock simulated date start end events score threshold onTrainingDay onThresholdDay verdict
    }
  }
}`;

const ORDERS = `query ($id: ID!) {
  alert(id: $id) {
    id stock simulated date
    evidence { orders { orderId side price size executedSize addedAt ending endedAt lifetimeMs } }
  }
}`;

export interface ListedScan extends Scan {
  stocks: ScannedStock[];
  detector: ScanDetector;
  alertCount: number;
  alerts: (Alert & { rank: number })[];
}

interface Listing {
  stock?: string;
  verdict?: string;
  limit?: number;
  offset?: number;
  json?: boolean;
}

async function fetchOne<Item>(
  client: Client,
  kind: 'scan' | 'alert',
  query: string,
  variables: { id: string },
): Promise<Item> {
  const item = (await client.request<Record<string, Item | null>>(query, variables))[kind];
  if (!item) throw new CommandError(`There is no ${kind} with the id "${variables.id}".`);
  return item;
}

/** The server's times are already on the stock's clock. */
function clockOf(time: string): string {
  const [clock, fraction = ''] = time.split(/[T+-]/)[3].split('.');
  return `${clock}.${fraction.padEnd(3, '0').slice(0, 3)}`;
}

export async function alertsCommand(id: string, { csv, ...listing }: Listing & { csv?: boolean }): Promise<void> {
  await using client = await connect();
  if (!csv) return void (await printScan(client, id, listing));
  await saveExport(client, 'alerts', { scan: id, stock: listing.stock, verdict: listing.verdict });
}

function fetchScan(client: Client, id: string, listing: Listing): Promise<ListedScan> {
  const variables = { id, ...listing, limit: listing.limit ?? LISTED_ALERTS[listing.json ? 'json' : 'table'] };
  return fetchOne<ListedScan>(client, 'scan', SCAN, variables);
}

export async function printScan(client: Client, id: string, listing: Listing): Promise<ListedScan> {
  const scan = await fetchScan(client, id, listing);
  if (listing.json) {
    printJson(scan);
  } else {
    printAlerts(scan);
    printStocks(scan);
  }
  return scan;
}

export async function showScan(client: Client, id: string, json?: boolean): Promise<void> {
  const scan = await fetchScan(client, id, { json });
  if (json) return printJson({ kind: 'scan', ...scan, url: pageOf(client, 'scan', id) });
  const { status, keptAlerts, scannedDays, days, detector, simulated, stocks } = scan;
  const data = markSimulated(`${scannedDays} of ${count(days, 'stock-day')}`, simulated);
  printProse(
    `The scan found ${count(keptAlerts, 'alert')} in ${data}, with ${detector.title}. Status: ${status}.\n`,
    'bold',
  );
  printStocks(scan);
  for (const { symbol, error } of stocks) if (error) printProse(`${symbol} failed: ${error}`);
  print();
  printAlerts(scan);
  printPage(client, 'scan', id);
}

function printAlerts({ id, alerts, alertCount }: ListedScan): void {
  if (alerts.length === 0) return print(`There are no alerts to list in scan ${id}.\n`);
  printTable(
    alerts.map((alert) => ({
      Rank: String(alert.rank),
      Stock: markSimulated(alert.stock, alert.simulated),
      Start: `${alert.date} ${clockOf(alert.start)}`,
      Events: String(alert.events),
      Score: alert.score.toFixed(3),
      Day: [alert.onTrainingDay && 'training', alert.onThresholdDay && 'threshold'].filter(Boolean).join(', '),
      Verdict: alert.verdict,
      Alert: alert.id,
    })),
    { id: 'Alert', optional: ['Events'] },
  );
  printProse(
    `\n${alerts.length} of ${alertCount} alerts, timed on each stock's clock. An alert is a lead, not a finding.`,
  );
  print(`For all of them: lobscope alerts ${id} --csv\nFor the orders in one: lobscope orders ALERT`);
  print(`For the brokers who may stand behind them: lobscope leads ${id}\n`);
}

function printStocks({ stocks, detector, omittedAlerts, maxAlertsKeptPerDay }: ListedScan): void {
  printTable(
    stocks.map((stock) => ({
      Stock: markSimulated(stock.symbol, stock.simulated),
      Days: `${stock.scannedDays} of ${stock.days}`,
      Alerts: String(stock.keptAlerts),
      'Left out': String(stock.omittedAlerts),
      Threshold: stock.threshold?.toFixed(3) ?? '',
      Status: stock.status,
    })),
  );
  const remarks = (textOf: (stock: ScannedStock) => string | null): string[] =>
    [...Map.groupBy(stocks, textOf)].flatMap(([text, group]) =>
      text ? `${group.length === stocks.length ? '' : `${group.map(({ symbol }) => symbol).join(', ')}: `}${text}` : [],
    );
  const warnings = [...remarks(({ thresholdWarning }) => thresholdWarning), ...detector.warnings];
  if (omittedAlerts > 0) {
    warnings.push(`A stock-day keeps its ${maxAlertsKeptPerDay} highest alerts, which left out ${omittedAlerts}.`);
  }
  printProse(`\n${remarks(({ thresholdNote }) => thresholdNote).join('\n')}`);
  for (const warning of warnings) printWarning(warning);
}

export async function ordersCommand(id: string, options: { csv?: boolean; json?: boolean }): Promise<void> {
  await using client = await connect();
  if (options.csv) return await saveExport(client, 'orders', { alert: id });
  const { evidence, ...alert } = await fetchOne<Alert & { evidence: { orders: AlertOrder[] | null } }>(
    client,
    'alert',
    ORDERS,
    { id },
  );
  const { orders } = evidence;
  const stock = markSimulated(alert.stock, alert.simulated);
  if (options.json) return printJson({ ...alert, orders });
  if (!orders) return print(`${stock} has snapshots alone, so there are no orders to show.`);
  if (orders.length === 0) return print(`No order of ${stock} has an event in the flagged span.`);
  printTable(
    orders.map((order) => ({
      Order: order.orderId ?? 'hidden',
      Side: order.side,
      Price: order.price,
      Size: order.size,
      Executed: order.executedSize,
      Added: order.addedAt ? clockOf(order.addedAt) : 'earlier',
      Ending: order.ending,
      'Lifetime (ms)': order.lifetimeMs?.toFixed(1) ?? '',
    })),
  );
  print(`\n${stock} on ${alert.date}, timed on its own clock.`);
}
