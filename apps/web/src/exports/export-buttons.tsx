import { useState, type ReactNode } from 'react';
import { useClient } from 'urql';
import { errorMessage } from '@/api/errors';
import { graphql } from '@/api/graphql';
import { Failure } from '@/ui/failure';
import styles from './exports.module.css';

const PrepareDownload = graphql(`
  mutation PrepareDownload($data: String!, $query: String!) {
    prepareDownload(data: $data, query: $query)
  }
`);

const TITLES = {
  csv: 'CSV',
  parquet: 'Parquet',
  markdown: 'Markdown',
  latex: 'LaTeX',
  html: 'HTML',
  safetensors: 'safetensors',
};
type Format = keyof typeof TITLES;

interface Props {
  data:
    | 'books'
    | 'brokers'
    | 'queues'
    | 'events'
    | 'samples'
    | 'predictions'
    | 'trades'
    | 'weights'
    | 'tables'
    | 'alerts'
    | 'orders'
    | 'leads'
    | 'recurring';
  /** Completes "Download …". */
  what: string;
  query: Record<string, string | number | boolean | null | undefined>;
  /** In place of the data's usual ones. */
  formats?: readonly Format[];
}

function formatsOf(data: Props['data']): Format[] {
  if (data === 'weights') return ['safetensors'];
  return data === 'tables' ? ['csv', 'parquet', 'markdown', 'latex'] : ['csv', 'parquet'];
}

/** A button for each format that the data comes in. The browser saves the file as it arrives, from a one-time link. */
export function ExportButtons({ data, what, query, formats = formatsOf(data) }: Props): ReactNode {
  const client = useClient();
  const [isPreparing, setPreparing] = useState(false);
  const [error, setError] = useState<string>();

  async function download(format: Format): Promise<void> {
    if (isPreparing) return;
    const parameters = new URLSearchParams({ format });
    for (const [name, value] of Object.entries(query)) if (value != null) parameters.set(name, String(value));
    setPreparing(true);
    const result = await client.mutation(PrepareDownload, { data, query: parameters.toString() });
    setPreparing(false);
    setError(result.error && errorMessage(result.error));
    if (!result.data) return;
    // As a download, a link that fails leaves the page where it is.
    Object.assign(document.createElement('a'), { href: result.data.prepareDownload, download: '' }).click();
  }

  return (
    <div className={styles.export}>
      <div className={styles.buttons} aria-busy={isPreparing}>
        <small>Download {what}</small>
        {formats.map((format) => (
          <button
            key={format}
            type="button"
            aria-label={`Download ${what} as ${TITLES[format]}`}
            aria-disabled={isPreparing}
            onClick={() => void download(format)}
          >
            {TITLES[format]}
          </button>
        ))}
      </div>
      <Failure title="The download failed" error={error} />
    </div>
  );
}
