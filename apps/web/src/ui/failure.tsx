import type { ReactNode } from 'react';
import type { CombinedError } from 'urql';
import { errorMessage } from '@/api/errors';
import { Notice } from './notice';

interface Props {
  error: CombinedError | string | null | undefined;
  title?: string;
  action?: ReactNode;
}

/** What went wrong, if anything did. */
export function Failure({ error, title, action }: Props): ReactNode {
  if (!error) return null;
  return (
    <Notice tone="danger" title={title} action={action}>
      {typeof error === 'string' ? error : errorMessage(error)}
    </Notice>
  );
}
