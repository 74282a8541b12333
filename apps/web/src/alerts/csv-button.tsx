import { useState, type ReactNode } from 'react';
import type { OperationResult } from 'urql';
import { errorMessage } from '@/api/errors';
import { Notice } from '@/ui/notice';
import { saveFile } from '@/ui/save-file';

interface Props<Result> {
  what: 'alerts' | 'orders';
  simulated: boolean;
  fetch: () => PromiseLike<OperationResult<Result>>;
  textOf: (data: Result) => string | undefined;
}

export function CsvButton<Result>({ what, simulated, fetch, textOf }: Props<Result>): ReactNode {
  const [error, setError] = useState<string>();

  async function download(): Promise<void> {
    const { data, error } = await fetch();
    setError(error && errorMessage(error));
    const text = data && textOf(data);
    if (!text) return;
    saveFile(`${what}.csv`, text, simulated);
  }

  return (
    <>
      <button aria-label={`Download ${what} as CSV`} onClick={() => void download()}>
        Download CSV
      </button>
      {error && (
        <Notice tone="danger" title="The download failed">
          {error}
        </Notice>
      )}
    </>
  );
}
