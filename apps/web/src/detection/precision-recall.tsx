import type { ReactNode } from 'react';
import { CartesianGrid, Line, LineChart, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { AXIS, axisTitle, BARE_AXIS, GRID, sideTitle, TOOLTIP } from '@/charts/chart-style';
import styles from '@/charts/charts.module.css';
import { Keyed, Legend } from '@/charts/legend';
import { LINE_DASHES } from '@/charts/marker';
import { roundTicks } from '@/charts/round-ticks';
import { formatScore } from '@/ui/format';
import { Columns, Note } from '@/ui/layout';
import { RULES, RULES_NOTE, type Rule } from './rules';

const UNIT_AXIS = roundTicks([0, 1], 5, 1);

export interface Curve {
  readonly aucPr: number;
  readonly prevalence: number;
  readonly precisionByRecall: readonly number[];
}

export interface RivalCurves {
  readonly model: Curve;
  readonly rules: Record<Rule, Curve>;
}

interface Props {
  test: RivalCurves | null;
  unseen: RivalCurves | null;
  colour: string;
}

/** The model against the rules, on the test episodes and on those with unseen settings. */
export function PrecisionRecall({ test, unseen, colour }: Props): ReactNode {
  return (
    <>
      <Columns>
        {test && <Curves title="Test episodes" contest={test} colour={colour} />}
        {unseen && <Curves title="Unseen injector settings" contest={unseen} colour={colour} />}
      </Columns>
      <Note>Each name has its AUC-PR. The level line is the prevalence, which chance scores. {RULES_NOTE}</Note>
    </>
  );
}

function Curves({ title, contest, colour }: { title: string; contest: RivalCurves; colour: string }): ReactNode {
  const lines = [
    { title: 'Model', shape: 'solid', colour, dashes: undefined, ...contest.model } as const,
    ...RULES.map((rule) => ({
      ...rule,
      shape: rule.line,
      dashes: LINE_DASHES[rule.line],
      ...contest.rules[rule.name],
    })),
  ];
  const points = contest.model.precisionByRecall.map((_, index, all) => ({
    recall: (index + 1) / all.length,
    ...Object.fromEntries(lines.map((line) => [line.title, line.precisionByRecall[index]])),
  }));
  return (
    <figure className={styles.chart}>
      <figcaption>
        <h3>{title}</h3>
        <Legend>
          {lines.map((line) => (
            <Keyed key={line.title} shape={line.shape} colour={line.colour}>
              {line.title} {formatScore(line.aucPr)}
            </Keyed>
          ))}
        </Legend>
      </figcaption>
      <LineChart
        responsive
        aria-label={`${title}: precision by recall`}
        data={points}
        style={{ width: '100%', height: 280 }}
        margin={{ top: 14, right: 10, bottom: 0, left: 0 }}
      >
        <CartesianGrid {...GRID} vertical={false} />
        <XAxis {...AXIS} {...UNIT_AXIS} type="number" dataKey="recall" height={40} label={axisTitle('Recall')} />
        <YAxis {...BARE_AXIS} {...UNIT_AXIS} width={48} interval={0} label={sideTitle('Precision')} />
        <ReferenceLine y={contest.model.prevalence} stroke="var(--line-strong)" />
        <Tooltip
          {...TOOLTIP}
          labelFormatter={(recall) => `Precision at recall ${Number(recall).toFixed(2)}`}
          formatter={(value) => formatScore(Number(value))}
        />
        {lines.map(({ title, colour, dashes }) => (
          <Line
            key={title}
            dataKey={title}
            stroke={colour}
            strokeWidth={dashes ? 1.5 : 2}
            strokeDasharray={dashes}
            dot={false}
            activeDot={{ r: 3.5, strokeWidth: 0 }}
            isAnimationActive={false}
          />
        ))}
      </LineChart>
    </figure>
  );
}
