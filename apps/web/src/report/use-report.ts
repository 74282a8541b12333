import { useMemo, useState } from 'react';
import type { AnyVariables, TypedDocumentNode } from 'urql';
import { hasEnded } from '@/api/status';
import { useData } from '@/api/use-data';
import type { Experiment, State } from '@/experiments/experiment-query';
import { useThrottled } from '@/ui/use-paced';

/** A report takes the server longer the more runs it covers, and that time is taken from training. */
const REFRESH_MS = { least: 3000, perFinishedRun: 20 };

/** What a report's panels depend on. Training steps leave it as it is, and so redraw nothing. */
export interface ReportSource {
  readonly experiment: Experiment;
  /** The number of finished runs, as of the last refresh. */
  readonly finished: number;
  readonly isOver: boolean;
}

export function useReportSource(experiment: Experiment, state: State): ReportSource {
  const isOver = hasEnded(state);
  const latest = state.runCounts.finished;
  const paced = useThrottled(latest, Math.max(REFRESH_MS.least, latest * REFRESH_MS.perFinishedRun));
  const finished = isOver ? latest : paced;
  return useMemo(() => ({ experiment, finished, isOver }), [experiment, finished, isOver]);
}

export interface LiveReport<Report, Variables> {
  /** The last one stays while the next is made. */
  readonly report: Report | undefined;
  /** What that one was asked with, so that it is never drawn under another's labels. */
  readonly asked: Variables;
  /** Whether a newer one is on its way. */
  readonly stale: boolean;
  readonly error: string | undefined;
  readonly refetch: () => void;
}

export function useReport<Report, Variables extends AnyVariables>(
  query: TypedDocumentNode<{ experiment: { report: Report } | null }, Variables>,
  variables: NoInfer<Variables>,
  { experiment, finished }: ReportSource,
): LiveReport<Report, Variables> {
  const revision = JSON.stringify([finished, experiment.externalModels]);
  const { data, error, fetching, refetch } = useData(query, variables, { revision });
  const [shown, setShown] = useState({ data, asked: variables });
  if (data !== shown.data) setShown({ data, asked: variables });
  return { report: shown.data?.experiment?.report, asked: shown.asked, stale: fetching, error, refetch };
}
