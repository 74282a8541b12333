import { useState, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { SaveButtons } from './save-buttons';
import type { TableProps } from './table';

/** The button under a table that saves it. `Table` has one; a table that is drawn by hand adds its own. */
export function TableExport<Item>(props: Omit<TableProps<Item>, 'keyOf'>): ReactNode {
  const { label, columns, items, allItems, simulated } = props;
  const [drawn, setDrawn] = useState<ReactNode>();

  async function fileOf(): Promise<Blob> {
    const [{ tableCsv, shownValue }, rows] = await Promise.all([import('./table-csv'), allItems?.() ?? items]);
    // Cells may be components that need the page's context, so their text is read from a copy drawn off the page.
    const offPage = document.createElement('div');
    const cells = columns.map(({ cell, exported }, at) => (
      <div key={at}>{exported === undefined && rows.map((item, row) => <div key={row}>{cell(item)}</div>)}</div>
    ));
    flushSync(() => setDrawn(createPortal(cells, offPage)));
    const shown = [...offPage.children].map((column, at) =>
      [...column.children].map((cell) => shownValue(cell, columns[at].kind === 'number')),
    );
    setDrawn(undefined);
    return new Blob([tableCsv(columns, rows, shown, simulated)], { type: 'text/csv' });
  }

  return (
    <>
      <SaveButtons label={label} formats={['CSV']} fileOf={fileOf} />
      {drawn}
    </>
  );
}
