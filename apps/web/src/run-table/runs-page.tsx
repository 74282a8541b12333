'use client';

import type { ReactNode } from 'react';
import { PageHeader } from '@/ui/page-header';
import { Panel } from '@/ui/panel';
import { RunTable } from './run-table';

export function RunsPage(): ReactNode {
  return (
    <>
      <PageHeader title="Runs" />
      <Panel>
        <RunTable />
      </Panel>
    </>
  );
}
