import { batchOfRows, sourceName, type DataColumn, type DataTable } from '@lobscope/market/exporting/data-table';
import { Refusal } from '../../errors.js';
import { columnsOf, lastCells } from '../alert-export.js';
import type { Alert } from '../alert-types.js';
import type { ScanDetector } from '../scan-types.js';
import type { AlertLeads } from './lead-types.js';
import type { ScanLeads } from './recurrence-types.js';

const LEAD_COLUMNS = columnsOf({
  alert: 'text',
  stock: 'text',
  rank: 'int32',
  broker_id: 'int32',
  name: 'text',
  came: 'int32',
  went: 'int32',
  usual_moves: 'float64',
  strength: 'float64',
  stands_out: 'boolean',
  bids: 'int32',
  asks: 'int32',
  best_level: 'int32',
  deepest_level: 'int32',
  first_came: 'time',
  last_went: 'time',
  median_stay_ms: 'float64',
});

const RECURRING_COLUMNS = Object.entries<DataColumn['type']>({
  rank: 'int32',
  broker_id: 'int32',
  name: 'text',
  recurs: 'boolean',
  q_value: 'float64',
  alerts: 'int32',
  listed_first: 'int32',
  moves: 'int32',
  expected_moves: 'float64',
  stocks: 'text',
  strongest_alerts: 'text',
  source: 'text',
  detector_source: 'text',
}).map(([name, type]) => ({ name, type }));

/** An empty file would pass for one of queues that show nobody, so a lack of queues is refused. */
export function leadTable(alert: Alert, leads: AlertLeads, detector: ScanDetector): DataTable {
  if (leads.absence && leads.slackSeconds === null) throw new Refusal('BAD_USER_INPUT', leads.absence);
  const rows = leads.all.map((lead) => [
    ...[alert.id, alert.stock, lead.rank, lead.broker, lead.name, lead.came, lead.went, lead.usualMoves],
    ...[lead.strength, lead.standsOut, lead.bids, lead.asks, lead.bestLevel, lead.deepestLevel],
    ...[lead.firstCameNs, lead.lastWentNs, lead.medianStayMs, ...lastCells(alert, detector)],
  ]);
  return { name: 'leads', columns: LEAD_COLUMNS, batches: [batchOfRows(LEAD_COLUMNS, rows)] };
}

export function recurringTable({ days, absences, all }: ScanLeads, detector: ScanDetector): DataTable {
  if (days === 0 && absences.length > 0) throw new Refusal('BAD_USER_INPUT', absences.join(' '));
  const rows = all.map((each) => [
    ...[each.rank, each.broker, each.name, each.recurs, each.qValue, each.alerts, each.listedFirst, each.moves],
    ...[each.expectedMoves, each.stocks.join(' '), each.strongestAlerts.map(({ id }) => id).join(' ')],
    ...[sourceName(each.simulated), sourceName(detector.simulated)],
  ]);
  return { name: 'recurring-leads', columns: RECURRING_COLUMNS, batches: [batchOfRows(RECURRING_COLUMNS, rows)] };
}
