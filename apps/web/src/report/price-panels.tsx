import { memo, type ReactNode } from 'react';
import { useHorizon } from '@/experiments/horizon-choice';
import type { Scope } from '@/experiments/scope';
import { METRIC_TITLES, type Metric } from '@/scores/scores';
import { Segmented } from '@/ui/segmented';
import { useUrlChoice } from '@/ui/url-state';
import { AnswerPanel } from './answer-panel';
import { ComparisonPanel } from './comparison-panel';
import { AnswerFigure, BitsFigure } from './price-figures';
import { PriceAnswerQuery } from './report-query';
import { useReport, type ReportSource } from './use-report';

const METRIC_CHOICES: Metric[] = ['f1', 'precision', 'recall'];

function Panels({ source, scope }: { source: ReportSource; scope: Scope }): ReactNode {
  const { id, spec } = source.experiment;
  const [horizon, horizonControl] = useHorizon(spec);
  const [metric, setMetric] = useUrlChoice('metric', METRIC_CHOICES);
  const { by, group, symbols: stocks } = scope;
  const live = useReport(PriceAnswerQuery, { id, horizon, metric, by, group, stocks }, source);
  const controls = (
    <>
      {horizonControl}
      <Segmented
        label="Metric"
        choices={METRIC_CHOICES}
        titleOf={(choice) => METRIC_TITLES[choice]}
        value={metric}
        onChange={setMetric}
      />
    </>
  );
  return (
    <>
      <AnswerPanel source={source} live={live} controls={controls}>
        {live.report && <AnswerFigure figures={live.report} by={live.asked.by} metric={live.asked.metric} />}
        {live.report && <BitsFigure figures={live.report} by={live.asked.by} />}
      </AnswerPanel>
      <ComparisonPanel source={source} scope={scope} horizon={horizon} metric={metric} />
    </>
  );
}

/** A price experiment's answer, and its scores by sector or stock. */
export const PricePanels = memo(Panels);
