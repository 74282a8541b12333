import type { ReactNode } from 'react';
import { ExportButtons } from '@/exports/export-buttons';
import { formatCount, formatDecimal } from '@/ui/format';
import { Note } from '@/ui/layout';
import { usePage } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Table, type Column } from '@/ui/table';
import { formatMilliClock, formatMilliseconds } from './alert-fields';
import type { OpenedAlert, Order } from './alert-query';

const PAGE_SIZE = 50;

const ENDINGS: Record<Order['ending'], string> = {
  cancelled: 'Cancelled',
  filled: 'Filled',
  partlyFilled: 'Partly filled, then cancelled',
  open: 'Not seen to end',
  unknown: 'Traded, perhaps in full',
};

function columnsFor(orders: readonly Order[], zone: string): Column<Order>[] {
  const decimals = Math.max(0, ...orders.map(({ price }) => price.split('.').at(1)?.length ?? 0));
  return [
    { title: 'Order', cell: ({ orderId }) => orderId ?? 'Hidden' },
    { title: 'Side', cell: ({ side }) => (side === 'bid' ? 'Bid' : 'Ask') },
    {
      title: 'Price',
      kind: 'number',
      exported: ({ price }) => price,
      cell: ({ price }) => Number(price).toFixed(decimals),
    },
    { title: 'Size', kind: 'number', exported: ({ size }) => size, cell: ({ size }) => formatDecimal(Number(size)) },
    {
      title: 'Executed',
      kind: 'number',
      exported: ({ executedSize }) => executedSize,
      cell: ({ executedSize }) => formatDecimal(Number(executedSize)),
    },
    {
      title: 'Added',
      exported: ({ addedAt }) => addedAt,
      cell: ({ addedAt }) => (addedAt ? formatMilliClock(addedAt, zone) : 'Earlier'),
    },
    { title: 'Ending', cell: ({ ending }) => ENDINGS[ending] },
    {
      title: 'Lifetime',
      kind: 'number',
      exported: ({ lifetimeMs }) => ({ 'Lifetime (ms)': lifetimeMs }),
      cell: ({ lifetimeMs: ms }) => ms !== null && formatMilliseconds(ms),
    },
  ];
}

export function OrdersPanel({ alert: { id, zone, simulated, evidence } }: { alert: OpenedAlert }): ReactNode {
  const orders = evidence.orders ?? [];
  const [shown, pager] = usePage('orders', orders, PAGE_SIZE);
  if (orders.length === 0) {
    return (
      <Panel title="Orders involved">
        <p>
          {evidence.orders
            ? 'No order has an event in the flagged span.'
            : 'This stock has snapshots alone, so there are no orders to show.'}
        </p>
      </Panel>
    );
  }
  return (
    <Panel title="Orders involved" controls={<ExportButtons data="orders" what="orders" query={{ alert: id }} />}>
      <Table
        label="Orders involved"
        columns={columnsFor(orders, zone)}
        items={shown}
        allItems={() => orders}
        simulated={simulated}
        keyOf={({ addedTick, endedTick, orderId }) => `${orderId} ${addedTick} ${endedTick}`}
      />
      {pager}
      <Note>
        Every order with an event in the flagged span, whoever sent it, followed for 75 events before and after it. The
        size of one that was added earlier is what it lost here.
        {evidence.orderCount > orders.length &&
          ` This table has the first ${formatCount(orders.length)} of ${formatCount(evidence.orderCount)}. The downloads above have them all.`}
      </Note>
    </Panel>
  );
}
