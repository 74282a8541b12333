import type { ReactNode } from 'react';
import { ExportButtons } from '@/exports/export-buttons';
import styles from './report.module.css';

interface Props {
  experimentId: string;
  tableId: string;
  published: boolean;
}

export function Downloads({ experimentId: experiment, tableId, published }: Props): ReactNode {
  return (
    <div className={styles.downloads}>
      <ExportButtons data="tables" what="this table" query={{ experiment, table: tableId, published }} />
      <ExportButtons data="tables" what="all tables" query={{ experiment, published }} />
    </div>
  );
}
