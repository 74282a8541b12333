import { formatCount } from '@lobscope/market/wording';
import { columnsOf, harmless, paint, print, printProse } from './print.js';
import { layOutTable, type TableOptions } from './table-layout.js';

/** A number is a count, which a terminal gets with separators. */
export type Row = Record<string, string | number>;

/** A cell of nothing but figures, like "−0.012 (−0.020 to +0.001)". */
const FIGURES = /^([−+\d.,() ]|to)+$/;

/** Reports write a true minus sign, which programs do not read as one. */
const withHyphens = (cell: string | number): string | number =>
  typeof cell === 'string' && FIGURES.test(cell) ? cell.replaceAll('−', '-') : cell;

export const formatScore = (score: number | null | undefined): string => score?.toFixed(3) ?? '';

export const markSimulated = (name: string, simulated: boolean): string => (simulated ? `${name} (simulated)` : name);

/** On this machine's clock, like 2024-03-01 09:30. */
export function formatMinute(time: string | Date): string {
  return new Date(time).toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' });
}

/** The first row gives the headings. A terminal gets aligned columns that fit it, and a pipe a tab between cells. */
export function printTable(rows: readonly Row[], options?: TableOptions): void {
  const titles = Object.keys(rows[0]);
  const cells = rows.map((row) => titles.map((title) => withHyphens(row[title] ?? '')));
  if (!process.stdout.isTTY) {
    const lines = [titles, ...cells].map((row) => row.map((cell) => String(cell).replace(/\r?\n|\t/g, ' ')).join('\t'));
    return print(lines.join('\n'));
  }
  const show = (cell: string | number): string =>
    typeof cell === 'number' ? formatCount(cell) : harmless(cell).replaceAll('\t', ' ');
  const shown = cells.map((row) => row.map(show));
  const { lines, leftOut } = layOutTable(titles.map(show), shown, columnsOf(process.stdout), options);
  process.stdout.write(lines.map(({ text, style }) => `${paint(style, text)}\n`).join(''));
  if (leftOut.length > 0) printProse(`A wider terminal, or a pipe, also gets: ${leftOut.join(', ')}.`, 'dim');
}
