import type { ReactNode } from 'react';
import { countOf, formatBytes } from '@/ui/format';
import { Notice } from '@/ui/notice';
import { Progress } from '@/ui/progress';
import type { ImportState } from './use-import';

export function ImportStatus({ state, onReplace }: { state: ImportState; onReplace: () => void }): ReactNode {
  switch (state.phase) {
    case 'uploading':
      return (
        <div>
          Uploading: {formatBytes(state.sentBytes)} of {formatBytes(state.totalBytes)}
          <Progress label="Uploading" share={state.sentBytes / (state.totalBytes || 1)} />
        </div>
      );
    case 'reading':
      return (
        <div>
          Reading: {countOf(state.ticksRead, 'tick')} so far
          <Progress label="Reading" share={state.share} />
        </div>
      );
    case 'failed':
      return (
        <Notice
          tone="danger"
          title="The import failed"
          action={
            state.conflict && (
              <button type="button" onClick={onReplace}>
                Replace the stored days
              </button>
            )
          }
        >
          {state.message}
        </Notice>
      );
    case 'cancelled':
      return <Notice tone="neutral">The import was cancelled. Nothing was stored.</Notice>;
    default:
      return null;
  }
}
