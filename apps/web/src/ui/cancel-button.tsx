import { useState, type ReactNode } from 'react';
import type { OperationResult } from 'urql';
import { errorMessage } from '@/api/errors';
import { Notice } from './notice';

interface Props {
  what: string;
  cancel: () => Promise<Pick<OperationResult, 'error'>>;
}

/** It asks first, since cancelled training is lost. */
export function CancelButton({ what, cancel }: Props): ReactNode {
  const [error, setError] = useState<string>();

  async function ask(): Promise<void> {
    if (!confirm(`Cancel this ${what}? Training that has not finished is lost.`)) return;
    const result = await cancel();
    setError(result.error && errorMessage(result.error));
  }

  return (
    <>
      {error && <Notice tone="danger">{error}</Notice>}
      <button onClick={() => void ask()}>Cancel {what}</button>
    </>
  );
}
