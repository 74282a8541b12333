import Link from 'next/link';
import type { ReactNode } from 'react';
import { routes } from '@/routes';
import { Panel } from '@/ui/panel';
import styles from './first-steps.module.css';

export function FirstSteps({ hasStocks }: { hasStocks: boolean }): ReactNode {
  return (
    <Panel title="No experiments yet">
      <p>lobscope measures how well the next move of the mid-price can be predicted from a limit order book.</p>
      <ol className={styles.steps}>
        <li>
          <h3>Import order books</h3>
          <p>CSV files of book snapshots, plain or gzipped, of any depth. One day is enough to start.</p>
          <Link className={hasStocks ? 'button' : 'button primary'} href={routes.import}>
            {hasStocks ? 'Import more books' : 'Import books'}
          </Link>
        </li>
        <li>
          <h3>Launch an experiment</h3>
          <p>Choose stocks, models and horizons, and watch the models train.</p>
          <Link className={hasStocks ? 'button primary' : 'button'} href={routes.launch()}>
            Launch an experiment
          </Link>
        </li>
        <li>
          <h3>Compare the results</h3>
          <p>Precision, recall and F1 by stock and sector, each beside two rules that learn nothing.</p>
        </li>
      </ol>
    </Panel>
  );
}
