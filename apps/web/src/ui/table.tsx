import type { ReactNode } from 'react';
import { TableExport } from './table-export';
import styles from './table.module.css';

export type ExportedValue = string | number | boolean | null | undefined;

export interface Column<Item> {
  readonly title: string;
  /** A heading over this column and its neighbours in the same group. */
  readonly group?: string;
  /** Numbers align right; free text may wrap. */
  readonly kind?: 'number' | 'wraps';
  readonly cell: (item: Item) => ReactNode;
  /**
   * What an export holds in place of the cell's text: a figure unrounded, or several by name. False leaves it out.
   * Names become headings as they are, or after the column's title where two columns give the same.
   */
  readonly exported?: false | ((item: Item) => ExportedValue | Record<string, ExportedValue>);
  /** Makes the heading a button. */
  readonly sorting?: { readonly direction?: 'ascending' | 'descending'; readonly onToggle: () => void };
}

export interface TableProps<Item> {
  label: string;
  /** The first names the row. */
  columns: readonly Column<Item>[];
  items: readonly Item[];
  keyOf: (item: Item) => string;
  /** Where `items` is one page, gives every row for an export. */
  allItems?: () => readonly Item[] | Promise<readonly Item[]>;
  /** An export then has a column `source`, which says `simulated` or `measured`. */
  simulated?: boolean | ((item: Item) => boolean);
}

export function Table<Item>(props: TableProps<Item>): ReactNode {
  return (
    <div className={styles.frame}>
      <Grid {...props} />
      {props.items.length > 0 ? <TableExport {...props} /> : <p className={styles.none}>There are no rows here.</p>}
    </div>
  );
}

/** By name and not by place, so that a focused heading stays the same one when another column comes before it. */
function columnKeys(columns: readonly { title: string; group?: string }[]): string[] {
  const names = columns.map(({ title, group = '' }) => `${group}/${title}`);
  return names.map((name, index) => (names.indexOf(name) < index ? `${index}/${name}` : name));
}

function Grid<Item>({ label, columns, items, keyOf }: TableProps<Item>): ReactNode {
  const keys = columnKeys(columns);
  return (
    <div className={styles.scroller} tabIndex={0} role="group" aria-label={label}>
      <table className={styles.table} aria-label={label}>
        <thead>
          {columns.some(({ group }) => group) && <GroupRow groups={columns.map(({ group }) => group)} />}
          <tr>
            {columns.map(({ title, kind, sorting }, index) => (
              <th key={keys[index]} scope="col" className={kind && styles[kind]} aria-sort={sorting?.direction}>
                {sorting ? (
                  <button type="button" className={styles.sort} onClick={sorting.onToggle}>
                    {title}
                  </button>
                ) : (
                  title
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {items.map((item) => (
            <tr key={keyOf(item)}>
              {columns.map(({ cell, kind }, index) => {
                const Cell = index === 0 ? 'th' : 'td';
                return (
                  <Cell key={keys[index]} scope={index === 0 ? 'row' : undefined} className={kind && styles[kind]}>
                    {cell(item)}
                  </Cell>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A cell's figure, with its interval beneath where it has one. */
export function Ranged({ interval, children }: { interval?: string | null; children: ReactNode }): ReactNode {
  return (
    <>
      {children}
      {interval && <small className={styles.interval}>{interval}</small>}
    </>
  );
}

function GroupRow({ groups }: { groups: (string | undefined)[] }): ReactNode {
  return (
    <tr>
      {groups.map((group, index) => {
        if (!group) return <td key={index} />;
        if (groups.indexOf(group) < index) return null;
        return (
          <th key={index} scope="colgroup" colSpan={groups.lastIndexOf(group) - index + 1} className={styles.spanner}>
            <span>{group}</span>
          </th>
        );
      })}
    </tr>
  );
}
