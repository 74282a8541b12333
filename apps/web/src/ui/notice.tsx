import type { ReactNode } from 'react';
import type { Tone } from './badge';
import styles from './tones.module.css';

interface Props {
  tone: Tone;
  title?: string;
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone, title, action, children }: Props): ReactNode {
  return (
    <div className={`${styles.notice} ${styles[tone]}`} role={tone === 'danger' ? 'alert' : 'status'}>
      <div>
        {title && <strong>{title}</strong>}
        {children}
      </div>
      {action}
    </div>
  );
}
