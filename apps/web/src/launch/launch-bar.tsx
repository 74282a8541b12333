import type { ReactNode } from 'react';
import { countOf, formatRoughSeconds } from '@/ui/format';
import { Notice } from '@/ui/notice';
import styles from './launch.module.css';
import type { Preview } from './use-preview';

interface Props {
  /** Of the form as it is now. */
  preview: Preview | undefined;
  /** What the user must do first. */
  obstacle: string | undefined;
  isSent: boolean;
  /** A fault that belongs to no field. */
  refusal: string;
  isInDoubt: boolean;
}

/** It stays in view, so that a launch is one click from anywhere in the form. */
export function LaunchBar({ preview, obstacle, isSent, refusal, isInDoubt }: Props): ReactNode {
  const seconds = preview?.estimatedSeconds;
  const summary =
    preview && `On ${countOf(preview.stocks.length, 'stock')}.${seconds ? ` ${formatRoughSeconds(seconds)}.` : ''}`;
  return (
    <div className={styles.bar}>
      {refusal && (
        <Notice tone="danger" title={isInDoubt ? 'It may or may not have been launched' : 'This cannot be launched'}>
          {refusal}
          {isInDoubt && ' It is safe to press Launch again: it will not run twice.'}
        </Notice>
      )}
      <button className="primary" disabled={isSent || Boolean(obstacle)}>
        Launch{preview && ` ${countOf(preview.runs, 'run')}`}
      </button>
      <span role="status">{obstacle ?? summary}</span>
    </div>
  );
}
