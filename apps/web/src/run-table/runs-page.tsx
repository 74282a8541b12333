'use client';

import type { ReactNode } from 'react';
import { PageHeader } from '@/ui/page-header';
import { Panel } from '@/ui/panel';
import { RunTable } from './run-table';
import styles from './run-table.module.css';

export function RunsPage(): ReactNode {
  return (
    <>
      <PageHeader title="Runs" />
      <div className={styles.wide}>
        <Panel>
          <RunTable />
        </Panel>
      </div>
    </>
  );
}
