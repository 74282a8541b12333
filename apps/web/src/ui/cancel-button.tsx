import { useState, type ReactNode } from 'react';
import type { CombinedError } from 'urql';
import { Failure } from './failure';

interface Props {
  what: string;
  cancel: () => Promise<{ error?: CombinedError }>;
}

/** It asks first, since cancelled training is lost. */
export function CancelButton({ what, cancel }: Props): ReactNode {
  const [error, setError] = useState<CombinedError>();

  async function ask(): Promise<void> {
    if (!confirm(`Cancel this ${what}? Training that has not finished is lost.`)) return;
    setError((await cancel()).error);
  }

  return (
    <>
      <Failure error={error} />
      <button onClick={() => void ask()}>Cancel {what}</button>
    </>
  );
}
