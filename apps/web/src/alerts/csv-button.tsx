import { useState, type ReactNode } from 'react';
import type { OperationResult } from 'urql';
import { errorMessage } from '@/api/errors';
import { Notice } from '@/ui/notice';

/** Long enough for the browser to have read the file, even behind a "Save as" dialog. */
const KEEP_FILE_MS = 60_000;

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
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([text]));
    link.download = `lobscope-${simulated ? 'simulated-' : ''}${what}.csv`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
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
