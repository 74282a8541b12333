import { useEffect, useRef, useState } from 'react';
import { useClient } from 'urql';
import { errorMessage, hasCode } from '@/api/errors';
import { graphql, type ResultOf } from '@/api/graphql';
import { SnapshotFields } from '@/stocks/snapshot-fields';
import type { ImportSettings } from './import-operations';

const TYPING_PAUSE_MS = 400;

const PreviewImport = graphql(
  `
    query PreviewImport($input: ImportInput!) {
      previewImport(input: $input) {
        whole
        omittedFiles
        omittedStocks
        faults
        roles
        fittingMappings {
          name
        }
        files {
          name
          format
          fault
          columns {
            name
            role
          }
        }
        stocks {
          symbol
          stored
          zone
          zoneSource
          tick
          tickSource
          levels
          books {
            ...SnapshotFields
          }
          queues {
            time
            side
            entries {
              broker
            }
          }
        }
      }
    }
  `,
  [SnapshotFields],
);

export type Preview = ResultOf<typeof PreviewImport>['previewImport'];
export type PreviewedFile = Preview['files'][number];
export type PreviewedStock = Preview['stocks'][number];

export interface PreviewState {
  /** The last one. It stays while the next is made, so that the page does not jump. */
  readonly preview?: Preview;
  readonly error?: string;
  /** Whether the error is that an option is wrong, which would stop an import too. */
  readonly isRefused?: boolean;
  readonly pending: boolean;
}

interface Answer extends Omit<PreviewState, 'pending'> {
  readonly uploads: string[];
  readonly settings: ImportSettings;
}

/** Previews the uploads once they are there, and again when the settings change. */
export function useImportPreview(uploads: string[] | undefined, settings: ImportSettings): PreviewState {
  const client = useClient();
  const [answer, setAnswer] = useState<Answer>();
  const askedUploads = useRef<string[]>(undefined);

  useEffect(() => {
    if (!uploads?.length) return;
    let isCurrent = true;
    const ask = async (): Promise<void> => {
      askedUploads.current = uploads;
      const { data, error } = await client.query(PreviewImport, { input: { ...settings, uploads } });
      if (!isCurrent) return;
      setAnswer((earlier) => ({
        uploads,
        settings,
        preview: data?.previewImport ?? (earlier?.uploads === uploads ? earlier.preview : undefined),
        error: error && errorMessage(error),
        isRefused: hasCode(error, 'BAD_USER_INPUT'),
      }));
    };
    const timer = setTimeout(() => void ask(), askedUploads.current === uploads ? TYPING_PAUSE_MS : 0);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [client, uploads, settings]);

  if (!answer || answer.uploads !== uploads) return { pending: true };
  return answer.settings === settings ? { ...answer, pending: false } : { preview: answer.preview, pending: true };
}
