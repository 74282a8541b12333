import type { Column } from '@/ui/table';

export const LEADS_NOT_FINDINGS =
  'These are leads, not findings: a broker sends the orders of many clients, and most cancelling is honest.';

interface Named {
  readonly broker: number;
  readonly name: string | null;
}

export function brokerTitle({ broker, name }: Named): string {
  return broker === 0 ? 'Undisclosed' : [broker, name].filter(Boolean).join(' ');
}

export const BROKER_COLUMN: Column<Named> = {
  title: 'Broker',
  exported: ({ broker, name }) => ({ Broker: broker, Name: name }),
  cell: brokerTitle,
};
