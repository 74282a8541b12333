import type { GivenSettings } from '@lobscope/ml/backtest/setting-fields';
import { formatBps, formatMoney } from '@lobscope/ml/backtest/wording';
import { extname } from 'node:path';
import type { Backtest, TradingResult } from '../../backtests/backtest-types.js';
import type { Client } from '../client.js';
import { CommandError } from '../command-error.js';
import { connect } from '../connect.js';
import { dashboardLink, printLink } from '../dashboard.js';
import { interruptibly } from '../interrupt.js';
import { inform, print, printJson, printProse, printSettings, printWarning } from '../terminal/print.js';
import { printTable, type Row } from '../terminal/table.js';
import { saveExport } from './save-export.js';

const BACKTEST = `query ($runId: ID!, $settings: BacktestInput) {
  backtest(runId: $runId, settings: $settings) {
    runId stock simulated pays summary notes { isWarning title text } lead { value low high }
    settings { orderSize latencyMs holdTicks longOnly feeBps minimumFee dutyBps dutyOn threshold }
    model { ...Result } momentum { ...Result }
  }
}
fragment Result on TradingResult {
  threshold thresholdSource paidOnValidation profit { value low high } totals { ...Totals }
  trials { threshold totals { ...Totals } } days { date totals { ...Totals } }
}
fragment Totals on TradeTotals {
  trades winningTrades strandedTrades gross spread fees duty net turnover drawdown costBps breakEvenBps breakEvenFeeBps
}`;

interface BacktestOptions extends GivenSettings {
  readonly byDay?: boolean;
  readonly trades?: string;
  readonly json?: boolean;
}

/** A pipe gets every digit, and nothing that would make a number text. */
const money = (amount: string): string => (process.stdout.isTTY ? formatMoney(amount) : amount);
const bps = (value: number | null): string => (value === null ? '' : formatBps(value));

const FIGURES: Record<string, (result: TradingResult) => string | number> = {
  'Gross profit': ({ totals }) => money(totals.gross),
  Spread: ({ totals }) => money(totals.spread),
  Fees: ({ totals }) => money(totals.fees),
  'Stamp duty': ({ totals }) => money(totals.duty),
  'Net profit': ({ totals }) => money(totals.net),
  Drawdown: ({ totals }) => money(totals.drawdown),
  Turnover: ({ totals }) => money(totals.turnover),
  Trades: ({ totals }) => totals.trades,
  'Winning trades': ({ totals }) => totals.winningTrades,
  'Cost, bp': ({ totals }) => bps(totals.costBps),
  'Break-even cost, bp': ({ totals }) => bps(totals.breakEvenBps),
  'Break-even fees and duty, bp': ({ totals }) => bps(totals.breakEvenFeeBps),
  Threshold: ({ threshold }) => String(threshold),
};

function dayRows({ model, momentum }: Backtest): Row[] {
  return model.days.map(({ date, totals }, at) => ({
    Date: date,
    Trades: totals.trades,
    Gross: money(totals.gross),
    Net: money(totals.net),
    'Momentum trades': momentum.days[at].totals.trades,
    'Momentum net': money(momentum.days[at].totals.net),
  }));
}

function printBacktest(backtest: Backtest, byDay = false): void {
  const { summary, model, momentum, notes, settings } = backtest;
  printProse(`${summary}\n`, 'bold');
  printTable(
    Object.entries(FIGURES).map(([title, of]) => ({ Figure: title, Model: of(model), Momentum: of(momentum) })),
  );
  print();
  if (byDay) {
    printTable(dayRows(backtest));
    print();
  }
  for (const { isWarning, text } of notes) (isWarning ? printWarning : printProse)(text);
  print();
  printSettings(settings);
}

async function waitForBacktest(client: Client, runId: string, settings: GivenSettings): Promise<Backtest> {
  for (let tries = 0; ; tries++) {
    const { backtest } = await client.request<{ backtest: Backtest | null }>(BACKTEST, { runId, settings });
    if (backtest) return backtest;
    if (tries === 0) inform("Making the run's predictions again. The server then keeps them for other settings.");
  }
}

export async function backtestCommand(
  typed: string,
  { byDay, trades, json, ...settings }: BacktestOptions,
): Promise<void> {
  const format = extname(trades ?? '')
    .slice(1)
    .toLowerCase();
  if (trades !== undefined && format !== 'csv' && format !== 'parquet') {
    throw new CommandError('Give --trades a file whose name ends in .csv or .parquet.');
  }
  const run = typed.trim().toLowerCase();
  await using client = await connect();
  const backtest = await interruptibly(
    waitForBacktest(client, run, settings),
    () => 'Stopped. A backtest stores nothing.',
  );
  const query = { run, ...Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, String(value)])) };
  if (trades !== undefined) await saveExport(client, 'trades', { ...query, format }, trades);
  const url = dashboardLink(client, `/backtest/?${new URLSearchParams(query).toString()}`);
  if (json) return printJson({ ...backtest, url });
  printBacktest(backtest, byDay);
  printLink(client, url);
}
