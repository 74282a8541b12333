import type { ReactNode } from 'react';
import { Row } from './layout';
import styles from './layout.module.css';

interface Props {
  title?: string;
  controls?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, controls, children }: Props): ReactNode {
  return (
    <section className={styles.panel} aria-label={title}>
      {title && (
        <div className={styles.heading}>
          <h2>{title}</h2>
          {controls && <Row>{controls}</Row>}
        </div>
      )}
      {children}
    </section>
  );
}
