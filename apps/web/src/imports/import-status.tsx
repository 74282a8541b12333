import type { ReactNode } from 'react';
import { countOf } from '@/ui/format';
import { Notice } from '@/ui/notice';
import { Progress } from '@/ui/progress';
import type { ImportState } from './use-import';

const WORDS = {
  import: { doing: 'Reading', replace: 'Replace the stored days' },
  simulation: { doing: 'Simulating', replace: 'Replace the stored market' },
};

interface Props {
  state: ImportState;
  work: keyof typeof WORDS;
  /** Missing where the work cannot be sent again. */
  onReplace?: () => void;
}

export function ImportStatus({ state, work, onReplace }: Props): ReactNode {
  const { doing, replace } = WORDS[work];
  switch (state.phase) {
    case 'reading':
      return (
        <div>
          {doing}: {countOf(state.ticksRead, 'tick')} so far
          <Progress label={doing} share={state.share} />
        </div>
      );
    case 'failed':
      return (
        <Notice
          tone="danger"
          title={`The ${work} failed`}
          action={
            state.conflict &&
            onReplace && (
              <button type="button" onClick={onReplace}>
                {replace}
              </button>
            )
          }
        >
          {state.message}
        </Notice>
      );
    case 'cancelled':
      return <Notice tone="neutral">The {work} was cancelled. Nothing was stored.</Notice>;
    default:
      return null;
  }
}
