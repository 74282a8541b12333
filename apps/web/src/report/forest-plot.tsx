import type { ReactNode } from 'react';
import { Keyed, Legend } from '@/charts/legend';
import { Marker, type Shape } from '@/charts/marker';
import { roundTicks } from '@/charts/round-ticks';
import { formatEstimate, formatGain, formatInterval, type Estimate } from '@/ui/format';
import styles from './forest-plot.module.css';

export interface ForestRow {
  readonly key: string;
  readonly label: ReactNode;
  readonly colour: string;
  readonly estimate: Estimate;
}

interface Props {
  label: string;
  axis: string;
  rows: readonly ForestRow[];
}

function excludesZero({ low, high }: Estimate): boolean {
  return low !== null && high !== null && (low > 0 || high < 0);
}

const shapeOf = (estimate: Estimate): Shape => (excludesZero(estimate) ? 'dot' : 'ring');

export function ForestLegend(): ReactNode {
  return (
    <Legend>
      <Keyed shape="dot" colour="var(--ink-soft)">
        The 95% interval excludes zero
      </Keyed>
      <Keyed shape="ring" colour="var(--ink-soft)">
        It includes zero, or there is none
      </Keyed>
    </Legend>
  );
}

/** Differences around zero. It is a table with a drawing in each row, so its figures can be read aloud and copied. */
export function ForestPlot({ label, axis, rows }: Props): ReactNode {
  const ends = rows.flatMap(({ estimate: { value, low, high } }) => [value ?? 0, low ?? 0, high ?? 0]);
  const margin = 0.05 * Math.max(0.01, ...ends.map(Math.abs));
  const { ticks, domain, tickFormatter } = roundTicks([-margin, margin, ...ends], 6, 0.01);
  const at = (value: number): string => `${(100 * (value - domain[0])) / (domain[1] - domain[0])}%`;
  return (
    <table className={styles.forest} aria-label={label}>
      <tbody>
        {rows.map(({ key, label, colour, estimate }) => (
          <tr key={key}>
            <th scope="row">{label}</th>
            <td className={styles.plot} aria-hidden>
              <svg>
                {ticks.map((tick) => (
                  <line
                    key={tick}
                    x1={at(tick)}
                    x2={at(tick)}
                    y2="100%"
                    stroke={tick === 0 ? 'var(--ink-soft)' : 'var(--line)'}
                  />
                ))}
                {estimate.low !== null && estimate.high !== null && (
                  <line
                    x1={at(estimate.low)}
                    x2={at(estimate.high)}
                    y1="50%"
                    y2="50%"
                    stroke={colour}
                    strokeWidth={2}
                  />
                )}
                {estimate.value !== null && (
                  <svg x={at(estimate.value)} y="50%">
                    <Marker shape={shapeOf(estimate)} colour={colour} />
                  </svg>
                )}
              </svg>
            </td>
            <td className={styles.figure}>
              <span data-clear={excludesZero(estimate)}>{formatEstimate(estimate, formatGain)}</span>{' '}
              <small>{formatInterval(estimate, formatGain) ?? 'no interval'}</small>
            </td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <td className={styles.plot}>
            <svg aria-hidden>
              {ticks.map((tick) => (
                <text key={tick} x={at(tick)} y={16}>
                  {tick === 0 ? 0 : tickFormatter(tick).replace('-', '−')}
                </text>
              ))}
            </svg>
            <small>{axis}</small>
          </td>
        </tr>
      </tfoot>
    </table>
  );
}
