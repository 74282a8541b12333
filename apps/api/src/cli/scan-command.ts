import type { Scan } from '../alerts/scan-types.js';
import type { Client } from './client.js';
import { CommandError } from './command-error.js';
import { connect } from './connect.js';
import { ProgressLine } from './output.js';
import { showQueueWarnings } from './queue-warnings.js';
import { printScan } from './scan-alerts.js';

const LAUNCH = `mutation (
  $runId: ID!, $stocks: [String!], $sectors: [String!], $from: String, $to: String, $alertsPerDay: Float, $backend: String
) {
  launchScan(
    runId: $runId, stocks: $stocks, sectors: $sectors, from: $from, to: $to, alertsPerDay: $alertsPerDay, backend: $backend
  ) { id }
}`;

interface ScanOptions {
  stocks?: string[];
  sectors?: string[];
  from?: string;
  to?: string;
  alertsPerDay?: number;
  backend?: string;
  json?: boolean;
}

export async function scanCommand(runId: string, { json, ...settings }: ScanOptions): Promise<void> {
  await using client = await connect();
  const { id } = (await client.request<{ launchScan: Scan }>(LAUNCH, { runId, ...settings })).launchScan;
  await reportScan(client, id, json);
}

/** Waits for its stocks, and prints their alerts. */
export async function reportScan(client: Client, id: string, json?: boolean): Promise<void> {
  process.once('SIGINT', () => {
    console.error(`\nThe scan goes on. To see it: lobscope alerts ${id}\nTo stop it: lobscope cancel ${id}`);
    process.exit(130);
  });
  await awaitScan(client, id);

  const { stocks } = await printScan(client, id, { json });
  const problems = stocks.filter(({ status }) => status !== 'finished');
  if (problems.length > 0) {
    const causes = problems.map(({ symbol, error, status }) => `${symbol}: ${error ?? status}`);
    throw new CommandError([`${problems.length} of ${stocks.length} stocks did not finish.`, ...causes].join('\n'));
  }
}

/** False if the id is not a scan's. */
export async function cancelScanCommand(id: string): Promise<boolean> {
  await using client = await connect();
  const { scan } = await client.request<{ scan: Scan | null }>('query ($id: ID!) { scan(id: $id) { id } }', { id });
  if (!scan) return false;
  const { cancelScan } = await client.request<{ cancelScan: Scan }>(
    'mutation ($id: ID!) { cancelScan(id: $id) { status days scannedDays } }',
    { id },
  );
  const { status, days, scannedDays } = cancelScan;
  console.log(`Scan ${status}, with ${scannedDays} of ${days} stock-days scanned. Its alerts are kept.`);
  return true;
}

async function awaitScan(client: Client, id: string): Promise<void> {
  using progress = new ProgressLine();
  using _warnings = showQueueWarnings(client);
  const query = 'subscription ($id: ID!) { scanUpdated(id: $id) { days scannedDays keptAlerts } }';
  for await (const { scanUpdated } of client.subscribe<{ scanUpdated: Scan }>(query, { id })) {
    const { days, scannedDays, keptAlerts } = scanUpdated;
    progress.show(scannedDays / days, `scanned, ${scannedDays} of ${days} stock-days; alerts: ${keptAlerts}`);
  }
}
