import type { ReactNode } from 'react';
import { StockLink } from '@/runs/run-link';
import { PART_TITLES, SPLIT_METHODS, type Part } from '@/runs/split-panel';
import { Fact, Facts } from '@/ui/facts';
import { formatCount, formatDays, formatScore, formatShare } from '@/ui/format';
import { Note } from '@/ui/layout';
import { usePage } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Table, type Column } from '@/ui/table';
import { SCORE_TITLES, SCORES, type Detection } from './detection-fields';
import { FEED_TITLES } from './feeds';

type StockResult = Detection['stocks'][number];
type PartRow = StockResult['parts'][Part] & { symbol: string; part: Part };

const STOCKS_PER_PAGE = 5;

const STOCK_COLUMNS: Column<StockResult>[] = [
  { title: 'Stock', cell: ({ symbol }) => <StockLink symbol={symbol} /> },
  ...SCORES.map((name): Column<StockResult> => ({
    title: SCORE_TITLES[name],
    kind: 'number',
    cell: ({ test }) => (test ? formatScore(test[name]) : '–'),
    exported: ({ test }) => test?.[name],
  })),
  {
    title: 'Prevalence',
    kind: 'number',
    cell: ({ test }) => (test ? formatShare(test.prevalence) : '–'),
    exported: ({ test }) => test?.prevalence,
  },
];

const PART_COLUMNS: Column<PartRow>[] = [
  { title: 'Part', cell: ({ part }) => PART_TITLES[part] },
  { title: 'Days', cell: ({ firstDay, lastDay }) => formatDays(firstDay, lastDay) },
  { title: 'Real events', kind: 'number', cell: ({ events }) => formatCount(events) },
  { title: 'Copies', kind: 'number', cell: ({ copies }) => formatCount(copies) },
  { title: 'Episodes', kind: 'number', cell: ({ episodes }) => formatCount(episodes) },
  {
    title: 'Prevalence',
    kind: 'number',
    cell: ({ prevalence }) => formatShare(prevalence),
    exported: ({ prevalence }) => prevalence,
  },
];

export function PooledStocksPanel({
  stocks,
  simulated,
}: Pick<Detection, 'stocks'> & { simulated: boolean }): ReactNode {
  if (stocks.length < 2) return null;
  return (
    <Panel title="Scores by stock">
      <Table
        label="Scores by stock"
        columns={STOCK_COLUMNS}
        items={stocks}
        keyOf={({ symbol }) => symbol}
        simulated={simulated}
      />
      <Note>Each stock’s own test events, at the one threshold of the pool.</Note>
    </Panel>
  );
}

export function DataPanel({
  detection: { feed, levels, missingFeatures, stocks },
  simulated,
}: {
  detection: Detection;
  simulated: boolean;
}): ReactNode {
  const [page, pager] = usePage('stocks', stocks, STOCKS_PER_PAGE);
  const rowsOf = (some: readonly StockResult[]): PartRow[] =>
    some.flatMap(({ symbol, parts }) =>
      (Object.keys(PART_TITLES) as Part[]).map((part) => ({ ...parts[part], symbol, part })),
    );
  const stockColumn: Column<PartRow> = { title: 'Stock', cell: ({ symbol }) => symbol };
  return (
    <Panel title="Data and split">
      <Facts>
        <Fact name="Feed">{FEED_TITLES[feed]}</Fact>
        <Fact name="Levels read">{levels}</Fact>
        <Fact name="Missing features" wide={missingFeatures.length > 0}>
          {missingFeatures.join(', ') || 'None'}
        </Fact>
      </Facts>
      <Table
        label="Split"
        columns={stocks.length > 1 ? [stockColumn, ...PART_COLUMNS] : PART_COLUMNS}
        items={rowsOf(page)}
        allItems={() => rowsOf(stocks)}
        simulated={simulated}
        keyOf={({ symbol, part }) => `${symbol} ${part}`}
      />
      {pager}
      <Note>
        {[...new Set(stocks.map(({ splitBy }) => SPLIT_METHODS[splitBy]))].join(' ')} Episodes were injected afterwards,
        into several copies of a part that is too short to hold them.
      </Note>
    </Panel>
  );
}
