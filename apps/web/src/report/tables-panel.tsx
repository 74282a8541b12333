import type { ReactNode } from 'react';
import { Badge } from '@/ui/badge';
import { Checkbox } from '@/ui/checkbox';
import { Note, Row } from '@/ui/layout';
import { Panel } from '@/ui/panel';
import { Ranged, Table, type Column } from '@/ui/table';
import { Downloads } from './downloads';
import styles from './report.module.css';
import type { ReportTable, SharedReport } from './report-query';
import { kindOf, useTableChoice } from './table-choice';

interface Props {
  experimentId: string;
  report: SharedReport;
  stale: boolean;
  horizon: number | null;
  controls?: ReactNode;
}

export function TablesPanel({ experimentId, report, stale, horizon, controls }: Props): ReactNode {
  const { offered, table, published, setKind, setPublished } = useTableChoice(report.contents, horizon);
  if (!table) return null;
  const shown = report.shown ?? [];
  return (
    <Panel title="The paper’s tables" controls={controls}>
      <Row>
        <select aria-label="Table" value={kindOf(table)} onChange={({ target }) => setKind(target.value)}>
          {offered.map((entry) => (
            <option key={entry.id} value={kindOf(entry)}>
              {entry.paperTable !== null && `Table ${entry.paperTable}: `}
              {entry.paperFigure !== null && `Figure ${entry.paperFigure}: `}
              {entry.title}
            </option>
          ))}
        </select>
        <Checkbox checked={published} onChange={setPublished}>
          Show the published table too
        </Checkbox>
        {published && !stale && shown.length === 1 && <small>The paper has no such table.</small>}
      </Row>
      {shown.map((each) => (
        <TableView key={each.id} table={each} />
      ))}
      <Downloads experimentId={experimentId} tableId={table.id} published={published} />
    </Panel>
  );
}

function TableView({ table }: { table: ReportTable }): ReactNode {
  const { title, note, published, labelColumns, rows } = table;
  const columns = table.columns.map(({ title, group }, index): Column<number> => ({
    title,
    group: group ?? undefined,
    kind: index < labelColumns ? undefined : 'number',
    cell: (row) => <Ranged interval={rows[row][index].interval}>{rows[row][index].text}</Ranged>,
  }));
  return (
    <div className={styles.table} data-published={published}>
      <h3>
        {title} {published && <Badge tone="accent">From the paper, not measured here</Badge>}
      </h3>
      <Table label={title} columns={columns} items={[...rows.keys()]} keyOf={String} />
      <Note>{note}</Note>
    </div>
  );
}
