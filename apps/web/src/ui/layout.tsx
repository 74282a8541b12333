import type { ReactNode } from 'react';
import styles from './layout.module.css';

/** Items in a line that wraps. */
export function Row({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}

/** Side by side where there is room, and otherwise stacked. */
export function Columns({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.columns}>{children}</div>;
}

/** Small print under a chart or table. */
export function Note({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.note}>{children}</p>;
}

interface FormProps {
  onSubmit: (form: HTMLFormElement) => void;
  /** In place of the usual layout, which stacks panels. */
  className?: string;
  children: ReactNode;
}

/** A form that the page sends by itself. */
export function Form({ onSubmit, className = styles.form, children }: FormProps): ReactNode {
  return (
    <form
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(event.currentTarget);
      }}
    >
      {children}
    </form>
  );
}
