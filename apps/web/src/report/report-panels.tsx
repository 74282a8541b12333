import { memo, type ReactNode } from 'react';
import { hasEnded } from '@/api/status';
import { useHorizon } from '@/experiments/horizon-choice';
import type { LiveRun } from '@/runs/live-runs';
import { Notice } from '@/ui/notice';
import { Panel } from '@/ui/panel';
import { ComparisonPanel } from './comparison-panel';
import { ContrastsPanel } from './contrasts-panel';
import styles from './report.module.css';
import { TablesPanel } from './tables-panel';
import { useReport } from './use-report';

interface Props {
  experimentId: string;
  runs: readonly LiveRun[];
  paperPreset: boolean;
}

function Panels({ experimentId, runs, paperPreset }: Props): ReactNode {
  const [horizon] = useHorizon(runs);
  const { report, stale, error, refetch } = useReport(experimentId, runs, horizon);
  const hasResults = report && report.allScores.length > 0;
  const warnings = hasResults ? report.notes.flatMap(({ text, isWarning }) => (isWarning ? text : [])) : [];
  return (
    <>
      {error && (
        <Notice
          tone="danger"
          title="The results could not be loaded"
          action={<button onClick={refetch}>Try again</button>}
        >
          {error}
        </Notice>
      )}
      {warnings.length > 0 && (
        <Notice tone="warning" title="Before you conclude anything">
          <Texts label="Warnings" texts={warnings} />
        </Notice>
      )}
      {hasResults && <ContrastsPanel report={report} runs={runs} />}
      {(report || !error) && <ComparisonPanel report={report} stale={stale} runs={runs} />}
      {hasResults && <TablesPanel experimentId={experimentId} report={report} stale={stale} runs={runs} />}
      {hasResults && report.departures.length > 0 && (
        <Panel>
          <details open={paperPreset}>
            <summary>Departures from the paper ({report.departures.length})</summary>
            <Texts label="Departures from the paper" texts={report.departures} />
          </details>
        </Panel>
      )}
    </>
  );
}

function Texts({ label, texts }: { label: string; texts: readonly string[] }): ReactNode {
  return (
    <ul className={styles.list} aria-label={label}>
      {texts.map((text) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  );
}

const outcomes = ({ experimentId, runs }: Props): string =>
  experimentId + runs.map((run) => (hasEnded(run) ? run.status : '')).join();

/** All that the experiment's report shows. Training steps change none of it, and need no redraw. */
export const ReportPanels = memo(Panels, (before, after) => outcomes(before) === outcomes(after));
