import type { ReactNode } from 'react';
import { Figure } from '@/charts/figure';
import { IntervalPlot } from '@/plots/interval-plot';
import { intervalCaption, type Pane, type PlotRow, type Threshold } from '@/plots/panes';
import { groupName, type Grouping } from '@/scores/groupings';
import { BASELINES } from '@/scores/scores';
import { countOf, formatBits } from '@/ui/format';
import type { Curve } from './curve-query';
import { gainPanes, gainTitle, kindOf } from './gain-panes';

const [MOMENTUM] = BASELINES;

/** Each step's bar starts where the step that it adds to ends, and the first one's at what takes no learning. */
function levelPanes({ steps, momentumF1 }: Curve): Pane[] {
  const rowsIn = (measure: 'bits' | 'f1', start: number | null, thresholds?: Threshold[]): PlotRow[] =>
    steps.map((step) => {
      const from = steps.find(({ model }) => model === step.reference)?.[measure].value ?? start;
      return { label: step.model, lanes: [{ estimate: step[measure], ...kindOf(step.model), from, thresholds }] };
    });
  const { value } = momentumF1;
  return [
    { axis: 'Bits a tick given away', format: formatBits, rows: rowsIn('bits', 0) },
    { axis: 'Test macro F1', rows: rowsIn('f1', value, [{ value, line: MOMENTUM.line, colour: MOMENTUM.colour }]) },
  ];
}

/** What each degree of disclosure gives away, and beneath it the paired gains, which the intervals above cannot show. */
export function CurveFigure({ curve, by }: { curve: Curve; by: Grouping }): ReactNode {
  const { stocks, horizon, steps, simulated, cutShort } = curve;
  const levels = levelPanes(curve);
  const gains = gainPanes(curve.gains.map((gain) => ({ label: gainTitle(gain), gain })));
  const size = countOf(stocks.length, 'stock');
  const place = stocks.length === 1 ? stocks[0] : by === 'all' ? size : `${groupName(curve, by)}, ${size}`;
  const label = `The transparency curve, ${place}`;
  const caption = [
    `${place}, k = ${horizon}`,
    'Shading is what a step adds or loses',
    intervalCaption([...levels, ...gains]),
    cutShort && 'Cut short by the time limit',
  ];
  return (
    <Figure
      {...{ label, simulated }}
      caption={caption.filter(Boolean).join('. ')}
      legend={[
        ...new Set(steps.map(({ model }) => kindOf(model))),
        { title: 'Momentum rule', shape: MOMENTUM.line, colour: MOMENTUM.colour },
      ]}
    >
      <IntervalPlot label={`${label}. The table of steps has its figures.`} panes={levels} sharesRows />
      {curve.gains.length > 0 && <IntervalPlot label={`What each step adds, ${place}`} panes={gains} sharesRows />}
    </Figure>
  );
}
