import { useState, type ReactNode } from 'react';
import { useClient } from 'urql';
import { errorMessage } from '@/api/errors';
import { graphql } from '@/api/graphql';
import { Row } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import styles from './report.module.css';
import { saveFile } from '@/ui/save-file';

const FORMATS = [
  { format: 'csv', title: 'CSV', extension: 'csv' },
  { format: 'markdown', title: 'Markdown', extension: 'md' },
  { format: 'latex', title: 'LaTeX', extension: 'tex' },
];

const ExportQuery = graphql(`
  query Export($id: ID!, $format: String!, $table: String, $published: Boolean!) {
    experiment(id: $id) {
      export(format: $format, table: $table, published: $published)
    }
  }
`);

interface Props {
  experimentId: string;
  tableId: string;
  published: boolean;
  simulated: boolean;
}

export function Downloads({ experimentId: id, tableId, published, simulated }: Props): ReactNode {
  const client = useClient();
  const [error, setError] = useState<string>();

  async function download({ format, extension }: (typeof FORMATS)[number], table?: string): Promise<void> {
    const { data, error } = await client.query(ExportQuery, { id, format, table, published });
    setError(error && errorMessage(error));
    if (!data?.experiment) return;
    saveFile(`${table ?? 'tables'}.${extension}`, data.experiment.export, simulated);
  }

  const buttons = (what: string, table?: string): ReactNode => (
    <Row>
      <small>Download {what}</small>
      {FORMATS.map((each) => (
        <button
          key={each.format}
          aria-label={`Download ${what} as ${each.title}`}
          onClick={() => void download(each, table)}
        >
          {each.title}
        </button>
      ))}
    </Row>
  );
  return (
    <>
      <div className={styles.downloads}>
        {buttons('this table', tableId)}
        {buttons('all tables')}
      </div>
      {error && (
        <Notice tone="danger" title="The download failed">
          {error}
        </Notice>
      )}
    </>
  );
}
