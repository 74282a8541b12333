import type { ReactNode } from 'react';
import { Wordmark } from '@/shell/wordmark';
import { Panel } from '@/ui/panel';
import styles from './entrance.module.css';

/** The frame of the pages that come before a session. */
export function EntrancePage({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <main className={styles.page}>
      <Wordmark />
      <Panel>
        <h1>{title}</h1>
        {children}
      </Panel>
    </main>
  );
}
