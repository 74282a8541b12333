import { memo, type ReactNode } from 'react';
import { useHorizon } from '@/experiments/horizon-choice';
import type { PriceRun } from '@/runs/live-runs';
import { ComparisonPanel } from './comparison-panel';
import { ContrastsPanel } from './contrasts-panel';
import { FoldedTexts, ReportFailure, Warnings } from './report-notes';
import { ReportQuery } from './report-query';
import { TablesPanel } from './tables-panel';
import { haveSameOutcomes, useReport } from './use-report';

interface Props {
  experimentId: string;
  runs: readonly PriceRun[];
  paperPreset: boolean;
}

function Panels({ experimentId, runs, paperPreset }: Props): ReactNode {
  const [horizon, horizonControl] = useHorizon(runs);
  const { report, stale, error, refetch } = useReport(ReportQuery, { id: experimentId }, runs, horizon);
  const hasResults = report && report.allScores.length > 0;
  return (
    <>
      <ReportFailure error={error} refetch={refetch} />
      {hasResults && <Warnings notes={report.notes} />}
      {hasResults && <ContrastsPanel report={report} runs={runs} />}
      {(report || !error) && <ComparisonPanel report={report} stale={stale} runs={runs} />}
      {hasResults && (
        <TablesPanel
          experimentId={experimentId}
          report={report}
          stale={stale}
          horizon={horizon}
          controls={horizonControl}
        />
      )}
      {hasResults && <FoldedTexts title="Departures from the paper" texts={report.departures} open={paperPreset} />}
    </>
  );
}

/** All that a price experiment's report shows. */
export const ReportPanels = memo(Panels, haveSameOutcomes);
