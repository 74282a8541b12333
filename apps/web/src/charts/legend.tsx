import type { ReactNode } from 'react';
import styles from './charts.module.css';
import { LINE_DASHES, Marker, type Shape } from './marker';

export function Legend({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.legend}>{children}</div>;
}

/** A name after the marker that stands for it in charts. */
export function Keyed({ shape, colour, children }: { shape: Shape; colour: string; children: ReactNode }): ReactNode {
  const width = shape in LINE_DASHES ? 18 : 10;
  return (
    <span>
      <svg className={styles.key} width={width} height={10} aria-hidden>
        <Marker shape={shape} colour={colour} x={width / 2} y={5} />
      </svg>
      {children}
    </span>
  );
}
