import type { CSSProperties, ReactNode } from 'react';
import { formatCount, formatShare } from '@/ui/format';
import styles from './confusion-matrix.module.css';
import { CLASSES } from './scores';

/** Each count is shaded by its share of the row: of the samples that really were in that class. */
export function ConfusionMatrix({ counts, colour }: { counts: number[][]; colour: string }): ReactNode {
  return (
    <table className={styles.matrix} aria-label="Confusion matrix">
      <thead>
        <tr>
          <td colSpan={2} rowSpan={2} />
          <th className={styles.axis} colSpan={CLASSES.length} scope="colgroup">
            Predicted
          </th>
        </tr>
        <tr>
          {CLASSES.map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {counts.map((row, actual) => {
          const total = row.reduce((sum, count) => sum + count, 0);
          return (
            <tr key={actual}>
              {actual === 0 && (
                <th className={styles.axis} rowSpan={CLASSES.length} scope="rowgroup">
                  <span>Actual</span>
                </th>
              )}
              <th scope="row">{CLASSES[actual]}</th>
              {row.map((count, predicted) => (
                <td
                  key={predicted}
                  className={styles.cell}
                  style={{ '--colour': colour, '--share': count / (total || 1) } as CSSProperties}
                >
                  <span>{formatCount(count)}</span>
                  <small>{total > 0 ? formatShare(count / total) : '–'}</small>
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
