import type { CSSProperties, ReactNode } from 'react';
import { formatDecimal } from '@/ui/format';
import type { Column } from '@/ui/table';
import { TableExport } from '@/ui/table-export';
import styles from './ladder.module.css';

interface Level {
  readonly level: number;
  readonly price: string;
  readonly size: string;
}

const EXPORTED: Column<Level & { side: string }>[] = [
  { title: 'Side', cell: ({ side }) => side },
  { title: 'Level', cell: ({ level }) => level },
  { title: 'Price', cell: ({ price }) => price },
  { title: 'Size', cell: ({ size }) => size },
];

interface Props {
  bids: readonly Level[];
  asks: readonly Level[];
  simulated?: boolean;
}

/** One book, with the highest price on top and a bar for each size. */
export function Ladder({ bids, asks, simulated }: Props): ReactNode {
  const levels = [...bids, ...asks];
  if (levels.length === 0) return <p>The book is empty at this tick.</p>;
  const largest = Math.max(...levels.map(({ size }) => Number(size)));
  const decimals = Math.max(...levels.map(({ price }) => price.split('.')[1]?.length ?? 0));
  const sizeCell = (size: string): ReactNode => (
    <td style={{ '--share': `${(100 * Number(size)) / (largest || 1)}%` } as CSSProperties}>
      {formatDecimal(Number(size))}
    </td>
  );
  const side = (rows: readonly Level[], name: 'bid' | 'ask'): ReactNode => (
    <tbody>
      {rows.map(({ level, price, size }) => (
        <tr key={level}>
          {name === 'bid' ? sizeCell(size) : <td />}
          <td>{Number(price).toFixed(decimals)}</td>
          {name === 'ask' ? sizeCell(size) : <td />}
        </tr>
      ))}
    </tbody>
  );
  const rows = [
    ...asks.toReversed().map((row) => ({ ...row, side: 'ask' })),
    ...bids.map((row) => ({ ...row, side: 'bid' })),
  ];
  return (
    <div>
      <table className={styles.ladder} aria-label="Order book">
        <thead>
          <tr>
            <th scope="col">Bid size</th>
            <th scope="col">Price</th>
            <th scope="col">Ask size</th>
          </tr>
        </thead>
        {side(asks.toReversed(), 'ask')}
        {side(bids, 'bid')}
      </table>
      <TableExport label="Order book" columns={EXPORTED} items={rows} simulated={simulated} />
    </div>
  );
}
