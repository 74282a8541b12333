import { BROKER_COLUMN_NAMES } from '@lobscope/market/formats/broker-numbers';
import { FIRM_NAMES } from '@lobscope/market/formats/list-csv';
import { findColumn, hasColumn } from '@lobscope/market/tables/column-names';
import { CsvSplitter } from '@lobscope/market/tables/csv-splitter';

export const HEADINGS = [...BROKER_COLUMN_NAMES, ...FIRM_NAMES];
/** The least likely to be part of a name comes first. */
const DELIMITERS = ['\t', '|', ';', ','];
const MOST_TITLE_LINES = 20;

/** Rows that were pasted with their heading. */
interface PastedTable {
  /** The lines above the heading. */
  readonly title: readonly string[];
  /** Of each row, the cell that says which brokers it is about. */
  readonly cells: readonly string[];
  /** Those with other cells than the heading has, which someone may have typed beneath the table. */
  readonly otherRows: readonly string[];
}

const delimiterOf = (line: string): string => DELIMITERS.find((each) => line.includes(each)) ?? DELIMITERS[0];

/** Nothing where no line is a heading. Other columns, such as a row's number, must never pass for brokers. */
export function findPastedTable(lines: readonly string[]): PastedTable | undefined {
  const headingAt = lines
    .slice(0, MOST_TITLE_LINES)
    .findIndex((line) => hasColumn(line.split(delimiterOf(line)), HEADINGS));
  if (headingAt < 0) return undefined;
  const delimiter = delimiterOf(lines[headingAt]);
  const splitter = new CsvSplitter('The pasted table', delimiter);
  const text = `${lines.slice(headingAt).join('\n')}\n`;
  const [heading, ...rows] = splitter.split({ text, firstLine: headingAt + 1 }).cells;
  splitter.finish();

  const columns = [BROKER_COLUMN_NAMES, FIRM_NAMES].flatMap((names) => findColumn(heading, names) ?? []);
  const fits = (row: readonly string[]): boolean => row.length > 1 && row.length <= heading.length;
  return {
    title: lines.slice(0, headingAt),
    cells: rows.filter(fits).flatMap((row) => columns.map((at) => row[at]?.trim()).find(Boolean) ?? []),
    otherRows: rows.filter((row) => !fits(row)).map((row) => row.join(delimiter)),
  };
}
