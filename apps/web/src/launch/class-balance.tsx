import type { ReactNode } from 'react';
import { Keyed, Legend } from '@/charts/legend';
import { CLASSES } from '@/scores/scores';
import { compareNames, formatShare } from '@/ui/format';
import { Note, Row } from '@/ui/layout';
import styles from './preview.module.css';
import type { Preview } from './use-preview';

const COLOURS = ['var(--ask)', 'var(--line-strong)', 'var(--bid)'];

/** A narrower part of a bar has no room for its figure. */
const LEAST_LABELLED_SHARE = 0.12;

export function ClassBalance({ balances }: { balances: Preview['classBalance'] }): ReactNode {
  const stocks = [...Map.groupBy(balances, ({ stock }) => stock)].sort(([a], [b]) => compareNames(a, b));
  return (
    <>
      <Row>
        <h3>Class balance</h3>
        <Legend>
          {CLASSES.map((name, index) => (
            <Keyed key={name} shape="dot" colour={COLOURS[index]}>
              {name}
            </Keyed>
          ))}
        </Legend>
      </Row>
      <div className={styles.stocks}>
        {stocks.map(([stock, horizons]) => (
          <div key={stock}>
            <div className={styles.symbol}>{stock}</div>
            {horizons.map(({ horizon, classCounts }) => (
              <div key={horizon} className={styles.horizon}>
                <small>k = {horizon}</small>
                <Bar name={`${stock}, k = ${horizon}`} counts={classCounts} />
              </div>
            ))}
          </div>
        ))}
      </div>
      <Note>
        In percent, from a sample of the training data. The time is for an idle server, with no run stopping early.
      </Note>
    </>
  );
}

function Bar({ name, counts }: { name: string; counts: readonly number[] }): ReactNode {
  const total = counts.reduce((sum, count) => sum + count, 0);
  if (total === 0) return <small className={styles.short}>Too few ticks</small>;
  const shares = counts.map((count) => count / total);
  const description = `${name}: ${shares.map((share, index) => `${CLASSES[index]} ${formatShare(share)}`).join(', ')}`;
  return (
    <div className={styles.bar} role="img" aria-label={description} title={description}>
      {shares.map((share, index) => (
        <span
          key={index}
          style={{ width: `${100 * share}%`, background: `color-mix(in srgb, ${COLOURS[index]} 55%, transparent)` }}
        >
          {share >= LEAST_LABELLED_SHARE && Math.round(100 * share)}
        </span>
      ))}
    </div>
  );
}
