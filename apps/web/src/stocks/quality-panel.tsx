import type { ReactNode } from 'react';
import { Badge } from '@/ui/badge';
import { countOf, formatCount } from '@/ui/format';
import { Note, Row } from '@/ui/layout';
import { Loaded } from '@/ui/loaded';
import { usePage } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Segmented } from '@/ui/segmented';
import { Table } from '@/ui/table';
import { pushUrlValues, useUrlChoice, useUrlText } from '@/ui/url-state';
import { GRADES } from './grades';
import { FIGURE_COLUMNS, PROBLEM_COLUMNS } from './quality-columns';
import { QualityStrip } from './quality-strip';
import styles from './quality.module.css';
import { useQuality, type Quality } from './use-quality';

const ROWS_PER_PAGE = 10;
const LABEL_TITLES: Record<string, string> = { smoothed: 'Smoothed', forward: 'Forward', shipped: 'Shipped' };
const VIEWS = ['problems', 'figures'] as const;
const VIEW_TITLES = { problems: 'Days in trouble', figures: 'All figures' };

interface Props {
  symbol: string;
  simulated: boolean;
  hasLabels: boolean;
}

export function QualityPanel({ symbol, simulated, hasLabels }: Props): ReactNode {
  const askedLabel = useUrlText('label') || undefined;
  const askedHorizon = Number.parseInt(useUrlText('horizon')) || undefined;
  const query = useQuality(symbol, askedLabel, askedHorizon);
  const horizon = askedHorizon ?? query.data?.horizon;
  const controls = (
    <>
      <Segmented
        label="Label"
        choices={Object.keys(LABEL_TITLES).filter((label) => hasLabels || label !== 'shipped')}
        titleOf={(label) => LABEL_TITLES[label]}
        value={askedLabel ?? query.data?.label ?? ''}
        onChange={(label) => pushUrlValues({ label })}
      />
      <label className={styles.choice}>
        <small>Horizon</small>
        {/* Each horizon reads every day again, so it waits for the whole number. */}
        <input
          key={horizon}
          type="number"
          min={1}
          defaultValue={horizon}
          onBlur={({ target }) => target.valueAsNumber !== horizon && pushUrlValues({ horizon: target.value || null })}
          onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
        />
      </label>
    </>
  );
  return (
    <Panel title="Quality" controls={controls}>
      <Loaded from={query}>{(report) => <Report report={report} simulated={simulated} />}</Loaded>
    </Panel>
  );
}

function Report({
  report: { days, totalDays, breaks },
  simulated,
}: {
  report: Quality;
  simulated: boolean;
}): ReactNode {
  const [view, setView] = useUrlChoice('quality', VIEWS);
  const byGrade = Map.groupBy(days, ({ grade }) => grade);
  const troubled = [...(byGrade.get('bad') ?? []), ...(byGrade.get('warning') ?? [])];
  const listed = view === 'problems' ? troubled : days;
  const [rows, pager] = usePage('rows', listed, ROWS_PER_PAGE);
  return (
    <>
      <Row>
        <strong role="status">
          {days.length < totalDays
            ? `Checked ${formatCount(days.length)} of ${countOf(totalDays, 'day')}…`
            : `${formatCount(troubled.length)} of ${countOf(totalDays, 'day')} in trouble`}
        </strong>
        {(['bad', 'warning', 'good'] as const)
          .filter((grade) => byGrade.has(grade))
          .map((grade) => (
            <Badge key={grade} tone={GRADES[grade].tone}>
              {GRADES[grade].title}: {formatCount(byGrade.get(grade)!.length)}
            </Badge>
          ))}
      </Row>
      <QualityStrip days={days} />
      <Row>
        <Segmented
          label="Quality view"
          choices={VIEWS}
          titleOf={(choice) => VIEW_TITLES[choice]}
          value={view}
          onChange={setView}
        />
      </Row>
      {rows.length > 0 && (
        <Table
          label={view === 'problems' ? 'Problems' : 'Quality figures'}
          columns={view === 'problems' ? PROBLEM_COLUMNS : FIGURE_COLUMNS}
          items={rows}
          allItems={() => listed}
          simulated={simulated}
          keyOf={({ date }) => date}
        />
      )}
      {pager}
      <Note>
        Studies skip unusable ticks, and leave out no day for its grade.
        {breaks.length > 0 &&
          ` Not counted as gaps: ${breaks.map(({ start, end }) => `${start} to ${end}`).join(', ')}.`}
      </Note>
    </>
  );
}
