import type { ReactNode } from 'react';
import { graphql, type ResultOf, type VariablesOf } from '@/api/graphql';
import { useData } from '@/api/use-data';
import { Figure } from '@/charts/figure';
import { compareNames } from '@/ui/format';
import { Note } from '@/ui/layout';
import { Loaded } from '@/ui/loaded';
import { usePage } from '@/ui/pager';
import { Panel } from '@/ui/panel';
import { useChoice, useHorizon, useSingleRuns } from './choices';
import styles from './compare.module.css';
import type { Comparison } from './comparison-query';
import { CurveOverlay } from './curve-overlay';
import { Measured } from './measured';
import { warningsOf, type Series } from './series';

/** As many as have a colour of their own. */
const CURVES_PER_PAGE = 8;
const MOST_SEEDS = 100;

const MEASURES = { validationF1: 'Validation F1', validationLoss: 'Validation loss', trainLoss: 'Training loss' };
const AXES = { epoch: 'Epoch', step: 'Step', trainSeconds: 'Seconds of training' };

const CurvesQuery = graphql(`
  query MeanCurves($runIds: [[ID!]!]!, $measure: CurveMeasure!, $along: CurveAxis!) {
    meanCurves(runIds: $runIds, measure: $measure, along: $along) {
      x
      mean
      sd
      counts
      runs {
        runId
        x
        y
      }
    }
  }
`);

export type MeanCurve = ResultOf<typeof CurvesQuery>['meanCurves'][number];

/** Of one stock and horizon, since stocks differ in their schedules and in how well they can be learnt. */
export function CurvesPanel({ comparison, series }: { comparison: Comparison; series: readonly Series[] }): ReactNode {
  const isPrice = comparison.study === 'price';
  const [horizon, horizonControl] = useHorizon(comparison);
  const [singles, singlesControl] = useSingleRuns();
  const { shared, leftOut } = comparison.coverage.find((each) => each.horizon === horizon)!;
  const stocks = [shared, leftOut].flatMap((some) => some.toSorted(compareNames));
  const [stock, stockControl] = useChoice('stock', 'Stock', stocks, String, 0);
  const measures = (Object.keys(MEASURES) as (keyof typeof MEASURES)[]).slice(isPrice ? 0 : 1);
  const [measure, measureControl] = useChoice('curve', 'Curve', measures, (each) => MEASURES[each], 0);
  const axes = isPrice ? (['epoch', 'step', 'trainSeconds'] as const) : (['step', 'epoch', 'trainSeconds'] as const);
  const [along, axisControl] = useChoice('along', 'Axis', axes, (each) => `By ${AXES[each].toLowerCase()}`, 0);

  const cells = comparison.byStock.filter((each) => each.stock === stock && each.horizon === horizon);
  const present = series.flatMap((each) => {
    const scores = cells.find(({ seriesId }) => seriesId === each.id);
    return scores ? { ...each, scores, runIds: scores.bySeed.flatMap(({ runId }) => runId ?? []) } : [];
  });
  const [page, pager] = usePage('curves', present, CURVES_PER_PAGE);
  const variables = { runIds: page.map(({ runIds }) => runIds.slice(0, MOST_SEEDS)), measure, along };
  const hasSeeds = page.some(({ runIds }) => runIds.length > 1);
  const subject = horizon === null ? stock : `${stock}, k = ${horizon}`;

  return (
    <Panel
      title="Training curves"
      controls={[hasSeeds && singlesControl, stockControl, horizonControl, measureControl, axisControl]}
    >
      {/* An answer to other choices must never be drawn under these titles. */}
      <Curves key={JSON.stringify(variables)} variables={variables}>
        {(curves) => {
          const drawn = page
            .map((each, at) => ({ ...each, curve: curves[at] }))
            .filter(({ curve }) => curve.x.length > 0);
          if (drawn.length === 0) return <Note>These runs trained nothing here, so they have no curves.</Note>;
          const label = `${MEASURES[measure]} on ${subject}`;
          return (
            <Figure
              label={label}
              caption={[
                subject,
                ...(hasSeeds ? ['Mean ± 1 standard deviation over seeds'] : []),
                ...warningsOf(comparison, []),
              ].join(' · ')}
              legend={drawn.map(({ name, shape, colour, scores }) => {
                return { title: scores.runsCutShort > 0 ? `${name} (cut short)` : name, shape, colour };
              })}
              simulated={drawn.some(({ scores }) => scores.simulated)}
            >
              <Measured>
                {(widthPx) => (
                  <CurveOverlay
                    xTitle={AXES[along]}
                    yTitle={MEASURES[measure]}
                    {...{ label, drawn, singles, widthPx }}
                  />
                )}
              </Measured>
            </Figure>
          );
        }}
      </Curves>
      {pager}
      <Note>
        {hasSeeds && 'A mean is dashed where some seeds have stopped. '}
        {page.some(({ runIds }) => runIds.length > MOST_SEEDS) && `Only the first ${MOST_SEEDS} seeds are drawn. `}
        {isPrice
          ? 'Of a grid search, only the chosen trial is drawn.'
          : 'Modes differ in their loss, so compare the shapes and not the levels.'}
      </Note>
    </Panel>
  );
}

function Curves(props: {
  variables: VariablesOf<typeof CurvesQuery>;
  children: (curves: MeanCurve[]) => ReactNode;
}): ReactNode {
  const query = useData(CurvesQuery, props.variables);
  return (
    <div className={styles.curves}>
      <Loaded from={query}>{({ meanCurves }) => props.children(meanCurves)}</Loaded>
    </div>
  );
}
