import type { ReactNode } from 'react';
import { formatInterval } from '@/ui/format';
import { Columns, Note } from '@/ui/layout';
import { usePage } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Ranged, Table, type Column } from '@/ui/table';
import type { Backtest, Totals, Trader } from './backtest-query';
import { FIGURE_TITLES, figureColumns, formatFigure } from './columns';
import { formatAmount } from './money';

const DAYS_PER_PAGE = 15;

interface Props {
  backtest: Backtest;
  traders: readonly Trader[];
}

export function TotalsPanel({ backtest, traders, children }: Props & { children: ReactNode }): ReactNode {
  const { lead, notes, simulated } = backtest;
  const columns: Column<keyof Totals>[] = [
    { title: 'Figure', kind: 'wraps', cell: (name) => FIGURE_TITLES[name] },
    ...traders.map(({ title, totals, profit }): Column<keyof Totals> => ({
      title,
      kind: 'number',
      cell: (name) => (
        <Ranged interval={name === 'net' ? formatInterval(profit, formatAmount) : null}>
          {formatFigure(totals, name)}
        </Ranged>
      ),
      exported: (name) => ({
        [title]: totals[name],
        ...(name === 'net' && { [`${title} low`]: profit.low, [`${title} high`]: profit.high }),
      }),
    })),
  ];
  const interval = formatInterval(lead, formatAmount);
  return (
    <Panel title="Profit and costs">
      <Table
        label="Profit and costs"
        columns={columns}
        items={Object.keys(FIGURE_TITLES) as (keyof Totals)[]}
        keyOf={(name) => name}
        simulated={simulated}
      />
      <Note>
        The model’s net profit less the momentum rule’s is {formatAmount(lead.value)}
        {interval && ` (95% interval ${interval})`}. Money is in the currency of the stock’s prices, and gross profit is
        at mid-prices. Costs are in basis points (bp) of turnover: the break-even cost includes the spread, and the
        break-even fees and duty are what is left after it.{' '}
        {notes.flatMap(({ isWarning, text }) => (isWarning ? [] : text)).join(' ')}
      </Note>
      {children}
    </Panel>
  );
}

export function DaysPanel({ backtest, traders }: Props): ReactNode {
  const { days } = backtest.model;
  const places = days.map((_, at) => at);
  const [shown, pager] = usePage('days', places, DAYS_PER_PAGE);
  const columns: Column<number>[] = [
    { title: 'Day', cell: (at) => days[at].date },
    ...traders.flatMap((trader) =>
      figureColumns<number>(['trades', 'turnover', 'gross', 'net'], (at) => trader.days[at].totals, trader.title),
    ),
  ];
  return (
    <Panel title="By day" controls={pager}>
      <Table
        label="Profit by day"
        columns={columns}
        items={shown}
        allItems={() => places}
        keyOf={String}
        simulated={backtest.simulated}
      />
    </Panel>
  );
}

export function ThresholdsPanel({ backtest, traders }: Props): ReactNode {
  if (backtest.model.trials.length === 0) return null;
  return (
    <Panel title="Thresholds on validation data">
      <Columns>
        {traders.map(({ title, line, trials, threshold: used }) => (
          <Table
            key={line}
            label={`Thresholds of ${title}`}
            columns={[
              {
                title: 'Threshold',
                cell: ({ threshold }) => (threshold === used ? <strong>{threshold} (used)</strong> : threshold),
                exported: ({ threshold }) => ({ Threshold: threshold, Used: threshold === used }),
              },
              ...figureColumns<Trader['trials'][number]>(['trades', 'gross', 'net'], ({ totals }) => totals, title),
            ]}
            items={trials}
            keyOf={({ threshold }) => String(threshold)}
            simulated={backtest.simulated}
          />
        ))}
      </Columns>
      <Note>
        The threshold with the best net profit here is chosen, among those with 30 trades or more. A model’s confidence
        is its predicted move’s probability less the opposite move’s. The momentum rule’s is the mid-price’s distance
        from its recent mean, in ticks.
      </Note>
    </Panel>
  );
}
