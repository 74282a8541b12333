import type { ReactNode } from 'react';
import { ExportButtons } from '@/exports/export-buttons';
import { Row } from '@/ui/layout';
import { Panel } from '@/ui/panel';
import { trainsHere } from './live-runs';
import type { Run } from './run-query';

export function RunDownloads({ run }: { run: Run }): ReactNode {
  const { id, status, study } = run;
  if (status !== 'finished') return null;
  return (
    <Panel title="Downloads">
      <Row>
        {study === 'price' && <ExportButtons data="predictions" what="its test predictions" query={{ run: id }} />}
        {trainsHere(run) && <ExportButtons data="weights" what="its weights" query={{ run: id }} />}
      </Row>
    </Panel>
  );
}
