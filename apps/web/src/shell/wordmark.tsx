import type { ReactNode } from 'react';
import styles from './shell.module.css';

export function Wordmark(): ReactNode {
  return (
    <span className={styles.wordmark}>
      <svg viewBox="0 0 16 16" width="20" height="20" aria-hidden>
        <path fill="var(--model-anonymous-lob)" d="M1 2h2v4h2v4h2v4H1z" />
        <path fill="var(--baseline-majority)" d="M15 4h-2v4h-2v3H9v3h6z" />
      </svg>
      lobscope
    </span>
  );
}
