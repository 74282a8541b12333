import type { ReactNode } from 'react';
import styles from './facts.module.css';

export function Facts({ children }: { children: ReactNode }): ReactNode {
  return <dl className={styles.facts}>{children}</dl>;
}

interface FactProps {
  name: string;
  detail?: string;
  /** Takes a whole row. */
  wide?: boolean;
  children: ReactNode;
}

/** Left out while it has no value. */
export function Fact({ name, detail, wide, children }: FactProps): ReactNode {
  if (children === null || children === undefined || children === false) return null;
  return (
    <div className={wide ? styles.wide : undefined}>
      <dt>{name}</dt>
      <dd>
        {children}
        {detail && <small>{detail}</small>}
      </dd>
    </div>
  );
}
