import type { Column } from '@/ui/table';

export const LEADS_NOT_FINDINGS =
  'These are leads, not findings: a broker sends the orders of many clients, and most cancelling is honest.';

export const A_MOVE =
  'A move is the coming or going of a queue entry that stayed at most 10 seconds, or 25 queues of its side.';

interface Named {
  readonly broker: number;
  readonly name: string | null;
}

export function brokerTitle({ broker, name }: Named): string {
  return broker === 0 ? 'Undisclosed' : [broker, name].filter(Boolean).join(' ');
}

export const BROKER_COLUMN: Column<Named> = {
  title: 'Broker',
  kind: 'wraps',
  exported: ({ broker, name }) => ({ Broker: broker, Name: name }),
  cell: brokerTitle,
};
