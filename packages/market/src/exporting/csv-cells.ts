import { csvFormatValue } from 'd3-dsv';
import { MAX_DECIMALS } from '../book/decimal.js';
import type { CellValue, DataColumn } from './data-table.js';

/** Writes a value that is not missing. */
export type CellFormat = (value: CellValue) => string;

/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. An import drops it again. */
export function formatText(value: CellValue): string {
  const text = String(value).toWellFormed();
  return csvFormatValue(/^\s*[=+\-@＝＋－＠]|^[\t\r']/.test(text) ? `'${text}` : text);
}

/** The shortest text that reads as the same double, which for a stored amount is its own digits. */
function formatFloat64(value: CellValue): string {
  const text = String(value);
  if (!text.includes('e-')) return text;
  const fixed = Number(value).toFixed(MAX_DECIMALS);
  return Number(fixed) === value ? fixed.replace(/0+$/, '') : text;
}

/** Nine digits name any single-precision float, and seven name most. */
function formatFloat32(value: CellValue): string {
  const float = Math.fround(Number(value));
  const short = Number(float.toPrecision(7));
  return String(Math.fround(short) === float ? short : Number(float.toPrecision(9)));
}

function timeFormat(): CellFormat {
  let [secondStartNs, second] = [0n, ''];
  return (value) => {
    const timeNs = value as bigint;
    let nanoseconds = Number(timeNs - secondStartNs);
    if (!second || nanoseconds < 0 || nanoseconds >= 1e9) {
      nanoseconds = (Number(timeNs % 1_000_000_000n) + 1e9) % 1e9;
      secondStartNs = timeNs - BigInt(nanoseconds);
      second = new Date(Number(secondStartNs / 1_000_000n)).toISOString().slice(0, 20);
    }
    return `${second}${String(nanoseconds).padStart(9, '0')}Z`;
  };
}

export function cellFormat({ type }: DataColumn): CellFormat {
  if (type === 'time') return timeFormat();
  // R's read.csv leaves "true" as text.
  if (type === 'boolean') return (value) => (value ? 'TRUE' : 'FALSE');
  return { text: formatText, int32: String, integer: String, float32: formatFloat32, float64: formatFloat64 }[type];
}
