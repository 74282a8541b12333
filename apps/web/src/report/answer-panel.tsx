import type { ReactNode } from 'react';
import { useScope } from '@/experiments/scope';
import { ExportButtons } from '@/exports/export-buttons';
import { Caveats as CaveatBadges } from '@/ui/badge';
import { Panel } from '@/ui/panel';
import { ReportFailure, Warnings } from './report-notes';
import type { Caveats } from './report-query';
import styles from './report.module.css';
import type { LiveReport, ReportSource } from './use-report';

interface Props {
  source: ReportSource;
  live: LiveReport<Caveats & { summary: string | null }, unknown>;
  controls?: ReactNode;
  /** The chart, which is drawn once there is a sentence. */
  children: ReactNode;
}

/** A study's sentence, its chart and its warnings. */
export function AnswerPanel({ source, live, controls, children }: Props): ReactNode {
  const { report, stale, error, refetch } = live;
  const hasAnswer = Boolean(report?.summary);
  const isNarrowed = useScope(source.experiment.launchedStocks).by !== 'all';
  return (
    <Panel
      title="Answer"
      controls={
        <>
          <CaveatBadges cutShort={report?.cutShort} />
          {controls}
        </>
      }
    >
      <ReportFailure error={error} refetch={refetch} />
      {(hasAnswer || !error) && (
        <p className={styles.summary} aria-live="polite" data-waiting={!hasAnswer}>
          {report?.summary ?? whyEmpty(source, stale)}
        </p>
      )}
      {report && hasAnswer && (
        <>
          {children}
          <Warnings
            warnings={report.notes.filter(({ isWarning }) => isWarning)}
            title={isNarrowed ? 'Warnings about the whole experiment' : undefined}
          />
          <ExportButtons
            data="tables"
            what="the report"
            formats={['html']}
            query={{ experiment: source.experiment.id }}
          />
        </>
      )}
    </Panel>
  );
}

function whyEmpty({ finished, isOver }: ReportSource, stale: boolean): string {
  if (finished === 0) return isOver ? 'No run finished, so there is no answer.' : 'The answer appears as runs finish.';
  if (stale) return 'Comparing the finished runs…';
  return `Models are compared once all of them have finished the same stock and seed${isOver ? ', and here none did' : ''}. Each finished run’s own score is under Runs.`;
}
