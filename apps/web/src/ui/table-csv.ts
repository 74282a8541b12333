import { csvFormatRows } from 'd3-dsv';
import type { Column, ExportedValue, TableProps } from './table';

const PLAIN_NUMBER = /^-?\d+(\.\d+)?$/;
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r']/;

interface Field {
  readonly heading: string;
  readonly name: string;
  readonly values: readonly ExportedValue[];
}

/** `shown` has, by column and then row, the values of the columns that have no `exported`. */
export function tableCsv<Item>(
  columns: readonly Column<Item>[],
  items: readonly Item[],
  shown: readonly (readonly ExportedValue[])[],
  simulated: TableProps<Item>['simulated'],
): string {
  const fields = columns.flatMap((column, at) => fieldsOf(column, items, shown[at]));
  if (simulated !== undefined) {
    const isSimulated = (item: Item): boolean => (typeof simulated === 'boolean' ? simulated : simulated(item));
    const values = items.map((item) => (isSimulated(item) ? 'simulated' : 'measured'));
    fields.push({ heading: 'source', name: 'source', values });
  }
  const byName = Map.groupBy(fields, ({ name }) => name);
  const names = fields.map(({ heading, name }) =>
    name !== heading && byName.get(name)!.length > 1 ? `${heading} ${name}`.trim() : name,
  );
  const rows = [names, ...items.map((_, row) => fields.map(({ values }) => values[row]))];
  return `${csvFormatRows(rows.map((row) => row.map(cellText)))}\n`;
}

function fieldsOf<Item>(column: Column<Item>, items: readonly Item[], shown: readonly ExportedValue[]): Field[] {
  const { group, title, exported } = column;
  if (exported === false) return [];
  const heading = group ? `${group} ${title}` : title;
  const records = (exported ? items.map((item) => exported(item)) : shown).map((value) =>
    value === null || value === undefined ? {} : typeof value === 'object' ? value : { [heading]: value },
  );
  const names = new Set(records.flatMap((record) => Object.keys(record)));
  if (names.size === 0) names.add(heading);
  return [...names].map((name) => ({ heading, name, values: records.map((record) => record[name]) }));
}

/** As in the server's files: a spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
function cellText(value: ExportedValue): string {
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (typeof value === 'string') return FORMULA.test(value) && !PLAIN_NUMBER.test(value) ? `'${value}` : value;
  return Number.isFinite(value) ? String(value) : '';
}

/** What a cell says. A figure loses the commas and signs that would make it text to a program. */
export function shownValue(cell: Element, isFigure: boolean): string {
  const text = textOf(cell).replace(/\s+/g, ' ').trim();
  if (text === '–' || (isFigure && text === 'n/a')) return '';
  const figure = text.replace(/^\+|,(?=\d{3})/g, '').replace('−', '-');
  return isFigure && PLAIN_NUMBER.test(figure) ? figure : text;
}

function textOf(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? '';
  if (node.matches('[aria-hidden="true"], button, input, select')) return '';
  return ` ${[...node.childNodes].map(textOf).join('')} `;
}
