import { memo, useState, type ReactNode } from 'react';
import { useHorizon } from '@/experiments/horizon-choice';
import { exportedEstimate } from '@/scores/score-columns';
import { Badge } from '@/ui/badge';
import { Checkbox } from '@/ui/checkbox';
import { Note, Row } from '@/ui/layout';
import { usePage } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Ranged, Table, type Column } from '@/ui/table';
import { Downloads } from './downloads';
import { FoldedTexts, ReportFailure } from './report-notes';
import styles from './report.module.css';
import { TablesQuery, type ReportTable, type TableEntry } from './report-query';
import { kindOf, useTableChoice } from './table-choice';
import { useReport, type ReportSource } from './use-report';

const ROWS_PER_PAGE = 30;
const NO_TABLES: readonly TableEntry[] = [];

function Tables({ source }: { source: ReportSource }): ReactNode {
  const { id, spec } = source.experiment;
  const [horizon, horizonControl] = useHorizon(spec);
  // The server refuses a table that the report lacks, so the choice is made from the last answer's contents.
  const [contents, setContents] = useState(NO_TABLES);
  const { offered, table, published, setKind, setPublished } = useTableChoice(contents, horizon);
  const variables = { id, table: table?.id, withTable: Boolean(table), published };
  const { report, stale, error, refetch } = useReport(TablesQuery, variables, source);
  const latest = report?.contents ?? NO_TABLES;
  if (latest !== contents) setContents(latest);
  // Before any result, there is only the table of stocks.
  if (!report || !table || contents.length < 2) return null;

  const shown = report.shown ?? [];
  return (
    <Panel title="The paper’s tables" controls={horizonControl}>
      <ReportFailure error={error} refetch={refetch} />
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
        <TableView key={each.id} table={each} simulated={report.simulated} />
      ))}
      <Downloads experimentId={id} tableId={table.id} published={published} />
      <FoldedTexts
        title="Notes on the method"
        texts={report.notes.flatMap(({ text, isWarning }) => (isWarning ? [] : text))}
      />
      <FoldedTexts title="Departures from the paper" texts={report.departures} open={spec.preset === 'paper'} />
    </Panel>
  );
}

/** Always of the whole experiment. */
export const TablesPanel = memo(Tables);

function TableView({ table, simulated }: { table: ReportTable; simulated: boolean }): ReactNode {
  const { title, note, published, labelColumns, rows } = table;
  const places = [...rows.keys()];
  const [page, pager] = usePage(published ? 'entries' : 'rows', places, ROWS_PER_PAGE);
  const columns = table.columns.map(({ title, group }, index): Column<number> => {
    const heading = group ? `${group} ${title}` : title;
    return {
      title,
      group: group ?? undefined,
      kind: index < labelColumns ? undefined : 'number',
      cell: (row) => <Ranged interval={rows[row][index].interval}>{rows[row][index].text}</Ranged>,
      exported(row) {
        const cell = rows[row][index];
        const value =
          cell.value === null && cell.text !== 'n/a' ? { [heading]: cell.text } : exportedEstimate(heading, cell);
        return published && index === table.columns.length - 1 ? { ...value, source: 'published' } : value;
      },
    };
  });
  return (
    <div className={styles.table} data-published={published}>
      <h3>
        {title} {published && <Badge tone="accent">From the paper, not measured here</Badge>}
      </h3>
      <Table
        label={title}
        columns={columns}
        items={page}
        allItems={() => places}
        keyOf={String}
        simulated={published ? undefined : simulated}
      />
      {pager}
      <Note>{note}</Note>
    </div>
  );
}
