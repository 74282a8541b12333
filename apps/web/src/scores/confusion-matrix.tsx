import type { ReactNode } from 'react';
import { Figure } from '@/charts/figure';
import styles from '@/plots/plots.module.css';
import { useWidth } from '@/plots/use-width';
import { formatCount, formatShare } from '@/ui/format';
import { sum } from '@/ui/numbers';
import { CLASSES } from './scores';

const [LEFT_PX, TOP_PX, ROW_PX, WIDEST_CELL_PX] = [66, 42, 64, 112];
/** Text must stay readable on it. */
const DARKEST = 0.55;

interface Props {
  counts: number[][];
  /** Names the run, for a saved file. */
  subject: string;
  simulated: boolean;
}

/** Each count is shaded by its share of the row: of the samples that really were in that class. */
export function ConfusionMatrix({ counts, subject, simulated }: Props): ReactNode {
  const [ref, widthPx] = useWidth();
  const cellPx = Math.min(WIDEST_CELL_PX, (widthPx - LEFT_PX) / CLASSES.length);
  const xOf = (column: number): number => LEFT_PX + (column + 0.5) * cellPx;
  const yOf = (row: number): number => TOP_PX + (row + 0.5) * ROW_PX;
  const inWords = counts.map(
    (row, actual) =>
      `Actual ${CLASSES[actual]}: predicted ${row.map((count, at) => `${CLASSES[at]} ${formatCount(count)}`).join(', ')}.`,
  );
  return (
    <Figure
      label="Confusion matrix"
      caption={`${subject}: test samples, with their share of each row`}
      simulated={simulated}
    >
      <div ref={ref} className={styles.frame}>
        {widthPx > 0 && (
          <svg
            className={styles.plot}
            width={xOf(CLASSES.length - 0.5)}
            height={yOf(CLASSES.length - 0.5)}
            textAnchor="middle"
            role="img"
            aria-label={inWords.join(' ')}
          >
            <text x={xOf(1)} y={14}>
              Predicted
            </text>
            <text transform={`translate(12 ${yOf(1)}) rotate(-90)`}>Actual</text>
            {CLASSES.map((name, at) => (
              <g key={name} fill="var(--ink-soft)">
                <text x={xOf(at)} y={TOP_PX - 8}>
                  {name}
                </text>
                <text x={LEFT_PX - 8} y={yOf(at)} dy="0.35em" textAnchor="end">
                  {name}
                </text>
              </g>
            ))}
            {counts.flatMap((row, actual) => {
              const total = sum(row);
              return row.map((count, predicted) => (
                <g key={`${actual} ${predicted}`} transform={`translate(${xOf(predicted)} ${yOf(actual)})`}>
                  <rect
                    x={1 - cellPx / 2}
                    y={1 - ROW_PX / 2}
                    width={cellPx - 2}
                    height={ROW_PX - 2}
                    fill="var(--model-anonymous-lob)"
                    fillOpacity={0.04 + (DARKEST * count) / (total || 1)}
                  />
                  <text y={-2} fontSize={14} fontWeight={600}>
                    {formatCount(count)}
                  </text>
                  <text y={15}>{total > 0 ? formatShare(count / total) : '–'}</text>
                </g>
              ));
            })}
          </svg>
        )}
      </div>
    </Figure>
  );
}
