import Link from 'next/link';
import type { ReactNode } from 'react';
import { routes } from '@/routes';
import { Row } from './layout';
import styles from './states.module.css';

interface Props {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function EmptyState({ title, actions, children }: Props): ReactNode {
  return (
    <div className={styles.empty}>
      <h2>{title}</h2>
      <p>{children}</p>
      {actions && <Row>{actions}</Row>}
    </div>
  );
}

export function NotFound({ what }: { what: string }): ReactNode {
  return (
    <div className={styles.empty}>
      <h1>No such {what}</h1>
      <p>The link may be incomplete, or belong to another installation.</p>
      <Link className="button" href={routes.experiments}>
        Go to experiments
      </Link>
    </div>
  );
}
