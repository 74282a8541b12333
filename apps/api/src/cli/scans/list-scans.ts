import type { Scan, ScanDetector } from '../../alerts/scan-types.js';
import { connect } from '../connect.js';
import { inform, printJson } from '../terminal/print.js';
import { formatMinute, markSimulated, printTable } from '../terminal/table.js';
import { limitOf, readPages, type Paging } from '../work/listing.js';

const SCANS = `query ($stock: String, $limit: Int, $offset: Int) {
  scans(stock: $stock, limit: $limit, offset: $offset) {
    id status simulated createdAt days scannedDays keptAlerts author { id name } detector { runId title }
  }
}`;

type ListedScan = Scan & { detector: ScanDetector; author: { name: string } };

export async function listScans({ stock, ...paging }: Paging & { stock?: string }): Promise<void> {
  await using client = await connect();
  const scans = await readPages(
    paging,
    async (page) => (await client.request<{ scans: ListedScan[] }>(SCANS, { stock, ...page })).scans,
  );
  if (paging.json) return printJson({ scans });
  if (scans.length === 0) return inform('No scans were found.');
  const rows = scans.map((scan) => ({
    Id: scan.id,
    Detector: markSimulated(scan.detector.title, scan.simulated),
    Status: scan.status,
    'Stock-days': scan.days,
    Alerts: scan.keptAlerts,
    Launched: formatMinute(scan.createdAt),
    Author: scan.author.name,
  }));
  printTable(rows, { labels: 2, optional: ['Author', 'Stock-days'] });
  if (scans.length === limitOf(paging)) inform('There may be more, which --all lists.');
}
