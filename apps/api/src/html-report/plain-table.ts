import { column, numberCell, textCell, type Table } from '@lobscope/ml/comparison/table';

/** A table that the paper has nothing like. The first row's keys are the headings. */
export function plainTable(
  about: Pick<Table, 'id' | 'title' | 'note' | 'labelColumns'>,
  rows: readonly Record<string, string | number>[],
): Table {
  return {
    ...about,
    paperTable: null,
    horizon: null,
    published: false,
    columns: Object.keys(rows[0] ?? {}).map((title) => column(title)),
    rows: rows.map((row) =>
      Object.values(row).map((value) => (typeof value === 'number' ? numberCell(value) : textCell(value))),
    ),
  };
}
