import type { ReactNode } from 'react';
import type { Status } from '@/api/status';
import styles from './tones.module.css';

export type Tone = 'neutral' | 'accent' | 'good' | 'warning' | 'danger';

const STATUSES: Record<Status, [string, Tone]> = {
  queued: ['Queued', 'neutral'],
  running: ['Running', 'accent'],
  finished: ['Finished', 'good'],
  failed: ['Failed', 'danger'],
  cancelled: ['Cancelled', 'neutral'],
};

export function Badge({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return <span className={`${styles.badge} ${styles[tone]}`}>{children}</span>;
}

export function StatusBadge({ status }: { status: Status }): ReactNode {
  const [title, tone] = STATUSES[status];
  return <Badge tone={tone}>{title}</Badge>;
}

/** What a reader must know before trusting a figure. It goes wherever the data or its results do. */
export function Caveats({ simulated, cutShort }: { simulated?: boolean; cutShort?: boolean }): ReactNode {
  return (
    <>
      {simulated && <Badge tone="warning">Simulated</Badge>} {cutShort && <Badge tone="warning">Cut short</Badge>}
    </>
  );
}
