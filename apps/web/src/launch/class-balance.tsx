import type { ReactNode } from 'react';
import { Figure } from '@/charts/figure';
import { CLASSES } from '@/scores/scores';
import { compareNames, formatShare } from '@/ui/format';
import { sum } from '@/ui/numbers';
import styles from './preview.module.css';
import type { Preview } from './use-preview';

/** Pale enough for the figures that are printed on them. */
const COLOURS = ['var(--ask)', 'var(--line-strong)', 'var(--bid)'].map(
  (colour) => `color-mix(in srgb, ${colour} 50%, var(--surface))`,
);
const SIGNS = ['↓', '', '↑'];
const LEGEND = CLASSES.map((name, index) => ({
  title: `${name} ${SIGNS[index]}`.trim(),
  shape: 'bar' as const,
  colour: COLOURS[index],
}));

const ROW_HEIGHT = 19;
const BAR_HEIGHT = 16;
/** The horizon is named to the left of this, in percent of the width. */
const BAR_START = 22;
/** A narrower part of a bar has no room for its figure. */
const LEAST_LABELLED_SHARE = 0.14;

const across = (share: number): string => `${BAR_START + (100 - BAR_START) * share}%`;

type Balance = Preview['classBalance'][number];

export function ClassBalance({ balances, simulated }: { balances: Balance[]; simulated: boolean }): ReactNode {
  const stocks = [...Map.groupBy(balances, ({ stock }) => stock)].sort(([a], [b]) => compareNames(a, b));
  return (
    <Figure label="Class balance" caption="Share of sampled training labels (%)" legend={LEGEND} simulated={simulated}>
      <div className={styles.stocks}>
        {stocks.map(([stock, horizons]) => (
          <svg key={stock} width="100%" height={ROW_HEIGHT * (horizons.length + 1)} fontSize={12} fill="var(--ink)">
            <text y={13} fontWeight={600}>
              {stock}
            </text>
            {horizons.map((balance, row) => (
              <Bar key={balance.horizon} {...balance} y={ROW_HEIGHT * (row + 1)} />
            ))}
          </svg>
        ))}
      </div>
    </Figure>
  );
}

function Bar({ stock, horizon, classCounts, y }: Balance & { y: number }): ReactNode {
  const total = sum(classCounts);
  const shares = total > 0 ? classCounts.map((count) => count / total) : [];
  const parts = shares.map((share, index) => `${CLASSES[index]} ${formatShare(share)}`).join(', ');
  const description = `${stock}, k = ${horizon}: ${parts || 'too few ticks'}`;
  return (
    <g role="img" aria-label={description} transform={`translate(0 ${y})`}>
      <title>{description}</title>
      <text y={12} fill="var(--ink-soft)">
        k = {horizon}
      </text>
      {total === 0 && (
        <text x={across(0)} y={12} fill="var(--danger)">
          Too few ticks
        </text>
      )}
      {shares.map((share, index) => {
        const start = sum(shares.slice(0, index));
        const width = `${(100 - BAR_START) * share}%`;
        return (
          <g key={index}>
            <rect x={across(start)} width={width} height={BAR_HEIGHT} fill={COLOURS[index]} stroke="var(--surface)" />
            {share >= LEAST_LABELLED_SHARE && (
              <text x={across(start + share / 2)} y={12} fontSize={11} textAnchor="middle">
                {SIGNS[index]}
                {Math.round(100 * share)}
              </text>
            )}
          </g>
        );
      })}
    </g>
  );
}
