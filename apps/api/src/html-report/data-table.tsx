import type { Cell, Column, Table } from '@lobscope/ml/comparison/table';
import { count } from '@lobscope/ml/comparison/wording';
import type { ReactNode } from 'react';
import { caption, groupSpans } from '../reports/formats/document.js';

/** Shorter text, like a symbol or a date, is not wrapped. */
const LONG_TEXT = 16;

/** The most rows that each table may have, if all are to stay within `mostCells`. Short tables stay whole. */
export function rowsWithin(tables: readonly Table[], mostCells: number): number {
  let [cells, columns] = [mostCells, tables.reduce((sum, table) => sum + table.columns.length, 0)];
  for (const table of tables.toSorted((a, b) => a.rows.length - b.rows.length)) {
    if (table.rows.length * columns > cells) return Math.max(1, Math.floor(cells / columns));
    cells -= table.rows.length * table.columns.length;
    columns -= table.columns.length;
  }
  return Infinity;
}

function GroupHeadings({ columns }: { columns: readonly Column[] }): ReactNode {
  const spans = groupSpans(columns);
  if (spans.length === 0) return null;
  return (
    <tr className="groups">
      {spans.map(({ group, start, width }) =>
        group ? (
          <th key={start} scope="colgroup" colSpan={width}>
            {group}
          </th>
        ) : (
          <td key={start} colSpan={width} />
        ),
      )}
    </tr>
  );
}

export function DataTable({ table, mostRows }: { table: Table; mostRows: number }): ReactNode {
  const { id, columns, labelColumns, note } = table;
  const rows = table.rows.slice(0, mostRows);
  const omitted = table.rows.length - rows.length;
  const classes = columns.map((_, at) =>
    at < labelColumns || rows.every((row) => row[at].value === undefined) ? 'words' : undefined,
  );
  const toCell = ({ text, interval }: Cell, at: number): ReactNode =>
    at < labelColumns && text ? (
      <th key={at} className={text.length > LONG_TEXT ? 'long' : undefined}>
        {text}
      </th>
    ) : (
      <td key={at} className={classes[at] && text.length > LONG_TEXT ? 'long' : classes[at]}>
        {text}
        {interval && <small> {interval}</small>}
      </td>
    );
  return (
    <figure data-table={id}>
      <figcaption>{caption(table)}</figcaption>
      <div className="scrolls" role="group" aria-label={table.title} tabIndex={0}>
        <table className="data">
          <thead>
            <GroupHeadings columns={columns} />
            <tr>
              {columns.map(({ title }, at) =>
                title ? (
                  <th key={at} scope="col" className={classes[at]}>
                    {title}
                  </th>
                ) : (
                  <td key={at} />
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, at) => (
              <tr key={at}>{row.map(toCell)}</tr>
            ))}
          </tbody>
        </table>
      </div>
      {note && <p className="note">{note}</p>}
      {omitted > 0 && <p className="note">This leaves out the last {count(omitted, 'row')}, to keep the file small.</p>}
    </figure>
  );
}
