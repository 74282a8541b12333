import { formatCount } from '@lobscope/market/wording';
import { count } from '@lobscope/ml/comparison/wording';
import type { DayQuality, QualityReport } from '../../quality/quality-types.js';
import type { Client } from '../client.js';
import { connect } from '../connect.js';
import { print, printJson } from '../terminal/print.js';
import { ProgressBar } from '../terminal/progress.js';
import { markSimulated, printTable, type Row } from '../terminal/table.js';
import { interruptibly } from '../interrupt.js';

const QUALITY = `query ($stock: String!, $label: String, $horizon: Int, $from: String, $to: String, $offset: Int) {
  quality(stock: $stock, label: $label, horizon: $horizon, from: $from, to: $to, offset: $offset) {
    symbol simulated label horizon breaks { start end } totalDays
    days {
      date grade problems { kind grade message } ticks unusableTicks crossedTicks lockedTicks oneSidedTicks
      outOfHoursTicks reorderedTicks offGridTicks gaps longestGap { start end seconds } queueCoverage samples classCounts
    }
  }
}`;

interface QualityOptions {
  label?: string;
  horizon?: number;
  from?: string;
  to?: string;
  json?: boolean;
}

export async function qualityCommand(stock: string, { json, ...settings }: QualityOptions): Promise<void> {
  await using client = await connect();
  const report = await readReport(client, { stock, ...settings });
  if (json) return printJson(report);
  const { symbol, simulated, days, label, horizon, breaks } = report;
  if (days.length === 0) return print(`${symbol} has no days in that range.`);

  printTable(days.map(toRow));
  print(`\nClasses are for the ${label} label at horizon ${horizon}.`);
  if (breaks.length > 0) {
    print(`Not counted as gaps: ${breaks.map(({ start, end }) => `${start} to ${end}`).join(', ')}.`);
  }
  const troubled = days.filter(({ grade }) => grade !== 'good');
  const name = markSimulated(symbol, simulated);
  print(`\n${name}: ${formatCount(troubled.length)} of ${count(days.length, 'day')} in trouble.`);
  for (const { date, problems } of troubled) {
    for (const { grade, message } of problems) print(`${date}  ${grade.padEnd(7)}  ${message}`);
  }
}

async function readReport(client: Client, settings: Record<string, unknown>): Promise<QualityReport> {
  using progress = new ProgressBar();
  const days: DayQuality[] = [];
  for (;;) {
    const { quality } = await interruptibly(
      client.request<{ quality: QualityReport }>(QUALITY, { ...settings, offset: days.length }),
      () => 'Stopped. The days checked so far will not need reading again.',
    );
    days.push(...quality.days);
    if (days.length >= quality.totalDays) return { ...quality, days };
    progress.show(days.length / quality.totalDays, `${days.length} of ${quality.totalDays} days checked`);
  }
}

function toRow(day: DayQuality): Row {
  const percent = (share: number | null): string => (share === null ? '-' : (100 * share).toFixed(1));
  const [down, flat, up] = day.classCounts.map((samples) => percent(day.samples > 0 ? samples / day.samples : null));
  return {
    Date: day.date,
    Grade: day.grade,
    Ticks: day.ticks,
    Crossed: day.crossedTicks,
    Locked: day.lockedTicks,
    'One-sided': day.oneSidedTicks,
    'Off hours': day.outOfHoursTicks,
    Reordered: day.reorderedTicks,
    'Off grid': day.offGridTicks,
    Gaps: day.gaps,
    'Longest s': day.longestGap ? Math.round(day.longestGap.seconds) : '-',
    'Queues %': percent(day.queueCoverage),
    'Down %': down,
    'Flat %': flat,
    'Up %': up,
  };
}
