import type { ReactNode } from 'react';
import styles from './progress.module.css';

export function Progress({ label, share }: { label: string; share: number }): ReactNode {
  const percent = Math.floor(100 * share);
  return (
    <div className={styles.progress} role="progressbar" aria-label={label} aria-valuenow={percent}>
      <div className={styles.track}>
        <div style={{ width: `${100 * share}%` }} />
      </div>
      <small>{percent}%</small>
    </div>
  );
}
