import { graphql, type ResultOf } from '@/api/graphql';
import { countOf } from '@/ui/format';

const MOST_NAMED_STOCKS = 4;

export const ScanFields = graphql(`
  fragment ScanFields on Scan {
    id
    createdAt
    author {
      id
      name
    }
    from
    to
    alertsPerDay
    maxAlertsKeptPerDay
    status
    simulated
    days
    scannedDays
    keptAlerts
    omittedAlerts
    stocks {
      symbol
      simulated
      status
      error
      days
      scannedDays
      keptAlerts
      omittedAlerts
      threshold
      thresholdSource
      measuredDays
      thresholdNote
      thresholdWarning
    }
  }
`);

export const DetectorFields = graphql(`
  fragment DetectorFields on ScanDetector {
    runId
    experimentName
    title
    trainedOn
    simulated
    feed
    levels
    aucPr
    warnings
  }
`);

export type Scan = ResultOf<typeof ScanFields>;
export type Detector = ResultOf<typeof DetectorFields>;

export function nameStocks(symbols: readonly string[]): string {
  return symbols.length > MOST_NAMED_STOCKS ? countOf(symbols.length, 'stock') : symbols.join(', ');
}

export function scanTitle({ stocks }: { stocks: readonly { symbol: string }[] }): string {
  return `Scan of ${nameStocks(stocks.map(({ symbol }) => symbol))}`;
}
