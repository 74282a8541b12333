import { formatCount } from '@/ui/format';
import type { Column } from '@/ui/table';
import type { Totals } from './backtest-query';
import { formatAmount } from './money';

export const FIGURE_TITLES: Record<keyof Totals, string> = {
  gross: 'Gross profit',
  spread: 'Spread',
  fees: 'Fees',
  duty: 'Stamp duty',
  net: 'Net profit',
  drawdown: 'Drawdown',
  turnover: 'Turnover',
  trades: 'Trades',
  winningTrades: 'Winning trades',
  costBps: 'Cost (bp)',
  breakEvenBps: 'Break-even cost (bp)',
  breakEvenFeeBps: 'Break-even fees and duty (bp)',
};

export function formatFigure(totals: Totals, name: keyof Totals): string {
  return name === 'trades' || name === 'winningTrades' ? formatCount(totals[name]) : formatAmount(totals[name]);
}

export function figureColumns<Item>(
  names: readonly (keyof Totals)[],
  totalsOf: (item: Item) => Totals,
  group?: string,
): Column<Item>[] {
  return names.map((name) => ({
    group,
    title: FIGURE_TITLES[name],
    kind: 'number',
    cell: (item) => formatFigure(totalsOf(item), name),
    exported: (item) => totalsOf(item)[name],
  }));
}
