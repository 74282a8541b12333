import type { ReactNode } from 'react';
import { CartesianGrid, Line, LineChart, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { AXIS, axisTitle, BARE_AXIS, GRID, sideTitle, TOOLTIP } from '@/charts/chart-style';
import { Figure } from '@/charts/figure';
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
  simulated: boolean;
}

/** The model against the rules, on the test episodes and on those with unseen settings. */
export function PrecisionRecall({ test, unseen, ...style }: Props): ReactNode {
  return (
    <>
      <Columns>
        {test && <Curves title="Test episodes" contest={test} {...style} />}
        {unseen && <Curves title="Unseen injector settings" contest={unseen} {...style} />}
      </Columns>
      <Note>Chance scores the prevalence. {RULES_NOTE}</Note>
    </>
  );
}

function Curves({
  title,
  contest,
  colour,
  simulated,
}: { title: string; contest: RivalCurves } & Omit<Props, 'test' | 'unseen'>): ReactNode {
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
    <Figure
      label={`Precision by recall, ${title.toLowerCase()}`}
      caption={`${title}, with each line’s AUC-PR`}
      legend={[
        ...lines.map((line) => ({ ...line, title: `${line.title} ${formatScore(line.aucPr)}` })),
        { title: `Chance ${formatScore(contest.model.prevalence)}`, shape: 'solid', colour: 'var(--line-strong)' },
      ]}
      simulated={simulated}
    >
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
    </Figure>
  );
}
