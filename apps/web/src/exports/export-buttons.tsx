import type { ReactNode } from 'react';

interface Props {
  data: 'books' | 'queues' | 'events' | 'samples' | 'predictions' | 'weights' | 'tables' | 'alerts' | 'orders';
  /** Completes "Download …". */
  what: string;
  query: Record<string, string | number | undefined>;
}

/** A button for each format that the data comes in. */
export function ExportButtons(_props: Props): ReactNode {
  return null;
}
