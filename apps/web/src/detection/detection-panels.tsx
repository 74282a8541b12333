import { memo, type ReactNode } from 'react';
import { hasEnded } from '@/api/status';
import { FoldedTexts, ReportFailure, Warnings } from '@/report/report-notes';
import { TablesPanel } from '@/report/tables-panel';
import { haveSameOutcomes, useReport } from '@/report/use-report';
import type { SpoofingRun } from '@/runs/live-runs';
import { GROUPING_TITLES, type Grouping } from '@/scores/groupings';
import { Note } from '@/ui/layout';
import { usePage } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { Segmented } from '@/ui/segmented';
import { useUrlChoice } from '@/ui/url-state';
import styles from './detection.module.css';
import { FigurePanel } from './figure-panel';
import { MeanCurvesPanel } from './mean-curves-panel';
import { DetectionReportQuery } from './report-query';
import { RULES_NOTE } from './rules';
import { ScorePlot } from './score-plot';

const RESULTS_PER_PAGE = 13;

interface Props {
  experimentId: string;
  runs: readonly SpoofingRun[];
}

function Panels({ experimentId, runs }: Props): ReactNode {
  const hasOneStock = runs.every(({ stock, stocks }) => stock === runs[0].stock && stocks.length === 1);
  const groupings: Grouping[] = hasOneStock ? ['all'] : ['all', 'sector', 'stock'];
  const [by, setBy] = useUrlChoice('by', groupings);
  const { report, stale, error, refetch } = useReport(DetectionReportQuery, { id: experimentId, by }, runs, null);
  const [page, pager] = usePage('results', report?.detections ?? [], RESULTS_PER_PAGE);
  if (!report?.summary) {
    return error ? (
      <ReportFailure error={error} refetch={refetch} />
    ) : (
      <Panel title="Detection">
        <p>{whyEmpty(runs)}</p>
      </Panel>
    );
  }
  const remarks = report.notes.flatMap(({ text, isWarning }) => (isWarning ? [] : text));
  return (
    <>
      <ReportFailure error={error} refetch={refetch} />
      <Panel
        title="Detection"
        controls={
          <Segmented
            label="Grouping"
            choices={groupings}
            titleOf={(choice) => GROUPING_TITLES[choice]}
            value={by}
            onChange={setBy}
          />
        }
      >
        <p className={styles.summary}>{report.summary}</p>
        <ScorePlot detections={page} by={by} />
        {pager}
        <Note>
          Means over seeds and then stocks, with 95% intervals where there is enough data. Test has the paper’s injector
          settings, and Unseen has settings that training never saw. Gain is over the better rule. {RULES_NOTE}
          {page.some(({ test }) => !test.rules) &&
            ' The rules, intervals and unseen settings are measured only on the whole pool.'}
        </Note>
      </Panel>
      <Warnings notes={report.notes} />
      <MeanCurvesPanel curves={report.curves} />
      {report.figures.map((figure) => (
        <FigurePanel key={figure.id} figure={figure} />
      ))}
      <TablesPanel experimentId={experimentId} report={report} stale={stale} horizon={null} />
      <FoldedTexts title="Notes on the method" texts={remarks} />
      <FoldedTexts title="Departures from the paper" texts={report.departures} />
    </>
  );
}

function whyEmpty(runs: readonly SpoofingRun[]): string {
  if (runs.some(({ status }) => status === 'finished')) return 'Comparing the finished runs…';
  return runs.every(hasEnded) ? 'No run finished, so there are no scores.' : 'Scores appear as runs finish.';
}

export const DetectionPanels = memo(Panels, haveSameOutcomes);
