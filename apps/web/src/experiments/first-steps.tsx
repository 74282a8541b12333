import Link from 'next/link';
import type { ReactNode } from 'react';
import { routes } from '@/routes';
import { useViewer } from '@/session/viewer';
import { EmptyState } from '@/ui/empty-state';
import { Panel } from '@/ui/panel';
import { DemoButton } from './demo-button';
import styles from './first-steps.module.css';

export function FirstSteps({ hasStocks }: { hasStocks: boolean }): ReactNode {
  const { mayWork } = useViewer();
  if (!mayWork)
    return <EmptyState title="No experiments yet">They show here once a member has launched one.</EmptyState>;
  return (
    <Panel title="No experiments yet">
      <p>
        lobscope measures how well the next move of the mid-price can be predicted from a limit order book, what its
        brokers’ identities add, and where there may be spoofing.
      </p>
      <div className={styles.demo}>
        <h3>See it work, with no data of your own</h3>
        <p>
          The demo simulates a market in which a few brokers know more than the rest, and asks whether their identities
          foretell its prices. It takes a few minutes, and all of it is marked as simulated.
        </p>
        <DemoButton primary={!hasStocks} />
      </div>
      <ol className={styles.steps}>
        <li>
          <h3>Import order books</h3>
          <p>
            Book snapshots of any depth in CSV or Parquet, or LOBSTER’s files, and broker queues if you have them. One
            day is enough to start.
          </p>
          <Link className="button" href={routes.import}>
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
          <p>Precision, recall and F1 by stock and sector, with intervals, baselines and the paper’s tables.</p>
        </li>
      </ol>
    </Panel>
  );
}
