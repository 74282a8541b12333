import { bitsTables, fusionTables } from './bits-tables.js';
import { confusionTable, decisionTable } from './confusion-tables.js';
import type { Results } from './results.js';
import { rangeTable, scoreTables, sectorTable } from './score-tables.js';
import { column, numberCell, textCell, type TableContent } from './table.js';

export interface StockSummary {
  readonly symbol: string;
  readonly sector: string | null;
  readonly tick: number;
  readonly days: number;
  readonly ticks: number;
  readonly unusableTicks: number;
  readonly brokers: number;
  readonly simulated: boolean;
}

export const STOCK_TABLE = { id: 'stocks', title: 'The stocks', horizon: null, paperTable: 1, labelColumns: 2 };

export function stockTable(stocks: readonly StockSummary[]): TableContent {
  return {
    ...STOCK_TABLE,
    columns: ['Stock', 'Sector', 'Tick size', 'Days', 'Ticks', 'Unusable', 'Brokers', 'Data'].map((title) =>
      column(title),
    ),
    rows: stocks.map(({ symbol, sector, tick, days, ticks, unusableTicks, brokers, simulated }) => [
      ...[symbol, sector ?? ''].map(textCell),
      ...[tick, days, ticks, unusableTicks, brokers].map(numberCell),
      textCell(simulated ? 'simulated' : 'imported'),
    ]),
    note: 'As they stood at the launch. Brokers are those of the queues that the experiment read.',
  };
}

/** The paper's Tables 2 to 9, at every horizon, with the controls that it lacks. */
export function resultTables(results: Results): TableContent[] {
  if (results.horizons.length === 0) return [];
  const byHorizon = results.horizons.flatMap((horizon) => [
    ...scoreTables(results, horizon),
    ...fusionTables(results, horizon),
    ...bitsTables(results, horizon),
    ...Object.keys(horizon.pooled).flatMap((predictor) =>
      predictor === 'majority' ? [] : confusionTable(horizon, predictor),
    ),
    ...(Object.keys(horizon.pooled).length > 0 ? [decisionTable(horizon)] : []),
    sectorTable(results, horizon),
  ]);
  return [...byHorizon, rangeTable(results)];
}
