import { useEffect, useRef, useState } from 'react';
import { useClient, type OperationResult } from 'urql';
import { errorMessage } from '@/api/errors';
import { follow } from '@/api/follow';
import { hasEnded } from '@/api/status';
import { routes } from '@/routes';
import { setUrlValues, useUrlText } from '@/ui/url-state';
import {
  CancelImport,
  ImportBooks,
  ImportUpdated,
  SimulateMarket,
  type Import,
  type ImportSettings,
  type MarketSettings,
} from './import-operations';

export type ImportState =
  | { phase: 'idle' | 'opening' | 'cancelled' }
  | { phase: 'reading'; share: number; ticksRead: number }
  | { phase: 'failed'; message: string; conflict: boolean }
  | { phase: 'finished'; outcome: Import };

export interface Importer {
  readonly state: ImportState;
  readonly busy: boolean;
  readonly importUploads: (ids: string[], settings: ImportSettings) => void;
  readonly simulate: (settings: MarketSettings) => void;
  readonly cancel: () => void;
  readonly reset: () => void;
}

const STARTED: ImportState = { phase: 'reading', share: 0, ticksRead: 0 };

/** Once the server has an import, its id is in the address, so that it outlasts a reload. */
export function useImport(): Importer {
  const client = useClient();
  const id = useUrlText('import');
  const [starting, setStarting] = useState<ImportState>();
  const [followed, setFollowed] = useState<{ id: string; state: ImportState }>();
  const stopper = useRef<AbortController>(undefined);

  useEffect(() => {
    if (!id) return;
    const show = (state: ImportState): void => {
      setFollowed({ id, state });
      setStarting(undefined);
    };
    const stop = follow(
      client,
      ImportUpdated,
      { id },
      {
        onError: (message) => show({ phase: 'failed', message, conflict: false }),
        onData({ importUpdated }) {
          show(toState(importUpdated));
          if (hasEnded(importUpdated)) stop();
        },
      },
    );
    return stop;
  }, [client, id]);

  /** A request to cancel may come too late, so the outcome is always the server's. */
  const cancelOnServer = (id: string): void => void client.mutation(CancelImport, { id }).toPromise();

  async function start(send: () => Promise<OperationResult<{ started: { id: string } }>>): Promise<void> {
    stopper.current = new AbortController();
    const { signal } = stopper.current;
    setUrlValues({ import: null });
    setStarting(STARTED);
    const { data, error } = await send();
    if (!data) {
      const message = error ? errorMessage(error) : '';
      return setStarting(signal.aborted ? { phase: 'cancelled' } : { phase: 'failed', message, conflict: false });
    }
    if (signal.aborted) cancelOnServer(data.started.id);
    signal.addEventListener('abort', () => cancelOnServer(data.started.id));
    // The user may have left for another page meanwhile.
    if (location.pathname === routes.import) setUrlValues({ import: data.started.id });
  }

  const state = starting ?? (followed?.id === id ? followed.state : { phase: id ? 'opening' : 'idle' });
  return {
    state,
    busy: state.phase === 'reading',
    importUploads: (uploads, settings) =>
      void start(() =>
        client.mutation(ImportBooks, { input: { ...settings, uploads, keepUploads: true } }).toPromise(),
      ),
    simulate: (input) => void start(() => client.mutation(SimulateMarket, { input }).toPromise()),
    cancel: () => (starting ? stopper.current?.abort() : cancelOnServer(id)),
    reset() {
      setStarting(undefined);
      setUrlValues({ import: null });
    },
  };
}

function toState(update: Import): ImportState {
  switch (update.status) {
    case 'queued':
    case 'running':
      return { phase: 'reading', share: update.progress, ticksRead: update.ticksRead };
    case 'finished':
      return { phase: 'finished', outcome: update };
    case 'failed':
      return { phase: 'failed', message: update.error ?? '', conflict: update.errorCode === 'CONFLICT' };
    case 'cancelled':
      return { phase: 'cancelled' };
  }
}
