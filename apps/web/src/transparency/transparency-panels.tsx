import { memo, type ReactNode } from 'react';
import { useHorizon } from '@/experiments/horizon-choice';
import type { Scope } from '@/experiments/scope';
import { AnswerPanel } from '@/report/answer-panel';
import { FoldedTexts } from '@/report/report-notes';
import { useReport, type ReportSource } from '@/report/use-report';
import { listSome } from '@/ui/format';
import { Note } from '@/ui/layout';
import { Panel } from '@/ui/panel';
import { Table, type Column } from '@/ui/table';
import { BreakdownPanel } from './breakdown-panel';
import { CurveFigure } from './curve-figure';
import { CurveAnswerQuery, type Curve, type Step } from './curve-query';
import { measureColumns } from './measure-columns';

function StepsTable({ curve, isOnly }: { curve: Curve; isOnly: boolean }): ReactNode {
  const { steps, gains, stocks, simulated } = curve;
  const columns: Column<Step>[] = [
    { title: 'Step', kind: 'wraps', cell: ({ model }) => model },
    ...measureColumns<Step>('Total', (step) => step),
    ...measureColumns<Step>('Gain', ({ model, reference }) =>
      gains.find((gain) => gain.model === model && gain.reference === reference),
    ),
  ];
  const label = isOnly ? 'Steps' : `Steps of ${listSome(stocks)}`;
  return (
    <>
      {!isOnly && <h3>{label}</h3>}
      <Table {...{ label, columns, simulated }} items={steps} keyOf={({ model }) => model} />
    </>
  );
}

function Panels({ source, scope }: { source: ReportSource; scope: Scope }): ReactNode {
  const { id, spec } = source.experiment;
  const [horizon, horizonControl] = useHorizon(spec);
  const { by, group, symbols: stocks } = scope;
  const live = useReport(CurveAnswerQuery, { id, horizon, by, group, stocks }, source);
  const curves = live.report?.transparencyCurves ?? [];
  const seen = new Set(
    curves.flatMap(({ steps }) => steps.map(({ model, description }) => `${model}: ${description}`)),
  );
  return (
    <>
      <AnswerPanel source={source} live={live} controls={horizonControl}>
        {curves.map((curve) => (
          <CurveFigure key={curve.stocks[0]} curve={curve} by={live.asked.by} />
        ))}
      </AnswerPanel>
      {curves.length > 0 && (
        <Panel title="The steps">
          {curves.map((curve) => (
            <StepsTable key={curve.stocks[0]} curve={curve} isOnly={curves.length === 1} />
          ))}
          <FoldedTexts title="What each step sees" texts={[...seen]} open />
          <Note>
            Every step has its own model, scored on the same test samples with the same seeds. Bits a tick are how much
            less uncertain the next move is than from the shares of down, flat and up alone, of at most 1.585. A gain is
            over the step before, or for a delay over anonymous queues. Each stock counts equally.
          </Note>
        </Panel>
      )}
      <BreakdownPanel source={source} scope={scope} horizon={horizon} />
    </>
  );
}

/** What a transparency experiment's page opens with. */
export const TransparencyPanels = memo(Panels);
