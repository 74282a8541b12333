import type { ReactNode } from 'react';
import { Caveats, StatusBadge } from '@/ui/badge';
import { formatCount, formatScore } from '@/ui/format';
import { Notice } from '@/ui/notice';
import { usePage } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Table, type Column } from '@/ui/table';
import styles from './alerts.module.css';
import type { Scan } from './scan-fields';

type ScannedStock = Scan['stocks'][number];

const PAGE_SIZE = 20;

const SOURCES: Record<ScannedStock['thresholdSource'], string> = {
  run: 'The run’s validation data',
  ownDays: 'Its own validation days',
  otherStocks: 'Other stocks',
};

const COLUMNS: Column<ScannedStock>[] = [
  {
    title: 'Stock',
    exported: ({ symbol }) => symbol,
    cell: ({ symbol, simulated }) => (
      <>
        {symbol} <Caveats simulated={simulated} />
      </>
    ),
  },
  { title: 'Status', cell: ({ status }) => <StatusBadge status={status} /> },
  {
    title: 'Days',
    kind: 'number',
    exported: ({ days, scannedDays }) => ({ Days: days, Scanned: scannedDays }),
    cell: ({ days, scannedDays }) => `${scannedDays} of ${days}`,
  },
  { title: 'Alerts', kind: 'number', cell: ({ keptAlerts }) => formatCount(keptAlerts) },
  { title: 'Left out', kind: 'number', cell: ({ omittedAlerts }) => formatCount(omittedAlerts) },
  {
    title: 'Threshold',
    kind: 'number',
    exported: ({ threshold }) => threshold,
    cell: ({ threshold }) => threshold !== null && formatScore(threshold),
  },
  { title: 'Measured on', cell: ({ thresholdSource }) => SOURCES[thresholdSource] },
  {
    title: 'Days measured',
    kind: 'number',
    exported: ({ measuredDays }) => measuredDays,
    cell: ({ measuredDays }) => measuredDays?.toFixed(2),
  },
];

export function ThresholdsPanel({ scan: { stocks } }: { scan: Scan }): ReactNode {
  const [shown, pager] = usePage('stocks', stocks, PAGE_SIZE);
  const remarks = (textOf: (stock: ScannedStock) => string | null): string[] =>
    [...Map.groupBy(stocks, textOf)].flatMap(([text, group]) =>
      text ? `${group.length === stocks.length ? '' : `${group.map(({ symbol }) => symbol).join(', ')}: `}${text}` : [],
    );
  return (
    <Panel title="Stocks and thresholds">
      <Table
        label="Stocks"
        columns={COLUMNS}
        items={shown}
        allItems={() => stocks}
        simulated={({ simulated }) => simulated}
        keyOf={({ symbol }) => symbol}
      />
      {pager}
      <ul className={styles.reasons}>
        {remarks(({ thresholdNote }) => thresholdNote).map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
      {remarks(({ thresholdWarning }) => thresholdWarning).map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
    </Panel>
  );
}
