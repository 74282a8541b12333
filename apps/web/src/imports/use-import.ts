import { useRef, useState } from 'react';
import { useClient, type Client } from 'urql';
import { errorMessage } from '@/api/errors';
import { follow } from '@/api/follow';
import { hasEnded } from '@/api/status';
import {
  CancelImport,
  ImportBooks,
  ImportUpdated,
  type Import,
  type ImportedStock,
  type ImportSettings,
} from './import-operations';
import { upload } from './upload';

export type ImportState =
  | { phase: 'idle' | 'cancelled' }
  | { phase: 'uploading'; sentBytes: number; totalBytes: number }
  | { phase: 'reading'; share: number; ticksRead: number }
  | { phase: 'failed'; message: string; conflict: boolean }
  | { phase: 'finished'; stocks: ImportedStock[] };

interface Importer {
  readonly state: ImportState;
  readonly start: (files: readonly File[], settings: ImportSettings) => Promise<void>;
  readonly cancel: () => void;
  readonly reset: () => void;
}

export function useImport(): Importer {
  const client = useClient();
  const [state, setState] = useState<ImportState>({ phase: 'idle' });
  const stopper = useRef<AbortController>(undefined);

  async function start(files: readonly File[], settings: ImportSettings): Promise<void> {
    stopper.current = new AbortController();
    const { signal } = stopper.current;
    let outcome: ImportState;
    try {
      const uploads = await uploadAll(files, signal, setState);
      setState({ phase: 'reading', share: 0, ticksRead: 0 });
      outcome = await read(client, { ...settings, uploads }, signal, setState);
    } catch (error) {
      outcome = signal.aborted
        ? { phase: 'cancelled' }
        : { phase: 'failed', message: (error as Error).message, conflict: false };
    }
    setState(outcome);
  }

  return { state, start, cancel: () => stopper.current?.abort(), reset: () => setState({ phase: 'idle' }) };
}

type Report = (state: ImportState) => void;

async function uploadAll(files: readonly File[], signal: AbortSignal, report: Report): Promise<string[]> {
  const totalBytes = files.reduce((sum, { size }) => sum + size, 0);
  const ids: string[] = [];
  let doneBytes = 0;
  for (const file of files) {
    const onProgress = (bytes: number): void =>
      report({ phase: 'uploading', sentBytes: doneBytes + bytes, totalBytes });
    onProgress(0);
    ids.push(await upload(file, signal, onProgress));
    doneBytes += file.size;
  }
  return ids;
}

/** A request to cancel may come too late, so the outcome is always the server's. */
async function read(
  client: Client,
  input: ImportSettings & { uploads: string[] },
  signal: AbortSignal,
  report: Report,
): Promise<ImportState> {
  const { data, error } = await client.mutation(ImportBooks, { input });
  if (!data) throw new Error(error && errorMessage(error));
  const { id } = data.importBooks;
  const cancel = (): void => void client.mutation(CancelImport, { id }).toPromise();
  if (signal.aborted) cancel();
  signal.addEventListener('abort', cancel);

  const ended = Promise.withResolvers<ImportState>();
  const stop = follow(
    client,
    ImportUpdated,
    { id },
    {
      onError: (message) => ended.resolve({ phase: 'failed', message, conflict: false }),
      onData: ({ importUpdated: update }) => (hasEnded(update) ? ended.resolve : report)(toState(update)),
    },
  );
  return ended.promise.finally(stop);
}

function toState({ status, progress, ticksRead, stocks, error, errorCode }: Import): ImportState {
  switch (status) {
    case 'queued':
    case 'running':
      return { phase: 'reading', share: progress, ticksRead };
    case 'finished':
      return { phase: 'finished', stocks };
    case 'failed':
      return { phase: 'failed', message: error ?? '', conflict: errorCode === 'CONFLICT' };
    case 'cancelled':
      return { phase: 'cancelled' };
  }
}
