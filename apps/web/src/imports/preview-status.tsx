import type { ReactNode } from 'react';
import { countOf, formatBytes } from '@/ui/format';
import { Notice } from '@/ui/notice';
import { Progress } from '@/ui/progress';
import styles from './preview.module.css';
import type { Preview, PreviewState } from './use-import-preview';
import type { UploadState } from './use-uploads';

const SHOWN_FAULTS = 5;

export function PreviewFaults({ preview: { faults, files } }: { preview: Preview }): ReactNode {
  if (faults.length === 0) return null;
  return (
    <Notice tone="danger" title="These files cannot be imported yet">
      {faults.slice(0, SHOWN_FAULTS).map((fault, at) => (
        <p key={at}>{fault}</p>
      ))}
      {faults.length > SHOWN_FAULTS && <p>And {countOf(faults.length - SHOWN_FAULTS, 'more fault')}.</p>}
      {files.some(({ fault, columns }) => fault && columns.length > 0) && (
        <p>If a column’s name is unknown or misleading, say below what it holds. The others are read by their names.</p>
      )}
    </Notice>
  );
}

interface Props {
  uploads: UploadState;
  previewing: PreviewState;
  onCancel: () => void;
  onRetry: () => void;
}

/** Beside the button that imports: what it waits for. */
export function PreviewStatus({ uploads, previewing, onCancel, onRetry }: Props): ReactNode {
  const { preview, pending, error, isRefused } = previewing;
  if (uploads.phase === 'uploading') {
    return (
      <>
        <button onClick={onCancel}>Cancel upload</button>
        <div className={styles.status}>
          Uploading: {formatBytes(uploads.sentBytes)} of {formatBytes(uploads.totalBytes)}
          <Progress label="Uploading" share={uploads.sentBytes / (uploads.totalBytes || 1)} />
        </div>
      </>
    );
  }
  if (uploads.phase === 'failed' || error) {
    return (
      <div className={styles.status}>
        <Notice
          tone="danger"
          title={uploads.phase === 'failed' ? 'The upload failed' : 'There is no preview'}
          action={!isRefused && <button onClick={onRetry}>Try again</button>}
        >
          {uploads.phase === 'failed' ? uploads.message : error}
        </Notice>
      </div>
    );
  }
  return (
    <small role="status">
      {pending && 'Reading the start of each file…'}
      {!pending &&
        (preview?.faults.length ? 'Correct the faults above, or remove their files.' : 'Nothing is stored yet.')}
    </small>
  );
}
