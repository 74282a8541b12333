import type { ReactNode } from 'react';
import { CartesianGrid, Line, LineChart, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { AXIS, axisTitle, BARE_AXIS, GRID, sideTitle, TOOLTIP } from '@/charts/chart-style';
import { Figure } from '@/charts/figure';
import { LINE_DASHES } from '@/charts/marker';
import { roundTicks } from '@/charts/round-ticks';
import { formatDays } from '@/ui/format';
import type { Trader } from './backtest-query';
import { formatAmount, formatAxisAmount } from './money';

const HEIGHT_PX = 260;
const MEASURES = {
  net: { caption: 'After costs', title: 'Net profit' },
  gross: { caption: 'Before costs', title: 'Gross profit' },
};

interface Props {
  traders: readonly Trader[];
  measure: keyof typeof MEASURES;
  simulated: boolean;
}

export function EquityChart({ traders, measure, simulated }: Props): ReactNode {
  const { caption, title } = MEASURES[measure];
  const [{ curve, days }] = traders;
  const data = curve.positions.map((position, at) => ({
    position,
    ...Object.fromEntries(traders.map((trader) => [trader.line, trader.curve[measure][at]])),
  }));
  const dayTicks = roundTicks([0, days.length], Math.min(6, days.length), 1);
  const amounts = roundTicks(
    traders.flatMap((trader) => trader.curve[measure]),
    5,
    1,
  );
  return (
    <Figure
      label={`${title} over the test days`}
      caption={caption}
      legend={traders.map(({ title, line, colour }) => ({ title, shape: line, colour }))}
      simulated={simulated}
    >
      <LineChart
        responsive
        aria-label={`${title} by test day`}
        data={data}
        style={{ width: '100%', height: HEIGHT_PX }}
        margin={{ top: 10, right: 10, bottom: 0, left: 0 }}
      >
        <CartesianGrid {...GRID} vertical={false} />
        <XAxis
          {...AXIS}
          type="number"
          dataKey="position"
          domain={[0, days.length]}
          ticks={dayTicks.ticks.filter((tick) => tick <= days.length)}
          height={40}
          label={axisTitle(`Test days, ${formatDays(days[0].date, days[days.length - 1].date)}`)}
        />
        <YAxis
          {...BARE_AXIS}
          {...amounts}
          tickFormatter={formatAxisAmount}
          width={72}
          interval={0}
          label={{ ...sideTitle(title), dx: -26 }}
        />
        <ReferenceLine y={0} stroke="var(--line-strong)" />
        <Tooltip
          {...TOOLTIP}
          labelFormatter={(position) => days[Math.max(0, Math.ceil(Number(position)) - 1)]?.date}
          formatter={(amount) => formatAmount(Number(amount))}
        />
        {traders.map(({ title, line, colour }) => (
          <Line
            key={line}
            dataKey={line}
            name={title}
            stroke={colour}
            strokeWidth={1.5}
            strokeDasharray={LINE_DASHES[line]}
            dot={false}
            activeDot={{ r: 3.5, strokeWidth: 0 }}
            isAnimationActive={false}
          />
        ))}
      </LineChart>
    </Figure>
  );
}
