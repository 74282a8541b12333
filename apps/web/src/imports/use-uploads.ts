import { useEffect, useState } from 'react';
import { useClient, type Client } from 'urql';
import { graphql } from '@/api/graphql';
import type { ChosenFile } from './chosen-files';
import { upload } from './upload';

const DiscardUploads = graphql(`
  mutation DiscardUploads($ids: [ID!]!) {
    discardUploads(ids: $ids)
  }
`);

/** A small file's time is mostly waiting. A browser opens six connections, and the page needs some. */
const UPLOADS_AT_ONCE = 4;
/** Each report draws the whole form again. */
const PROGRESS_INTERVAL_MS = 200;

export type UploadState =
  | { phase: 'uploading'; sentBytes: number; totalBytes: number }
  | { phase: 'failed'; message: string }
  | { phase: 'uploaded'; ids: string[] };

/** The server's copy of each chosen file. */
class Copies {
  private readonly ids = new Map<ChosenFile, string>();

  constructor(private readonly client: Client) {}

  async send(files: readonly ChosenFile[], signal: AbortSignal, report: (state: UploadState) => void): Promise<void> {
    const totalBytes = files.reduce((sum, { file }) => sum + file.size, 0);
    const ids: string[] = [];
    const unsent = files.entries();
    let [sentBytes, nextReportMs] = [0, 0];
    let failure: Error | undefined;
    const sendInTurn = async (): Promise<void> => {
      for (const [at, each] of unsent) {
        if (failure) return;
        let ownBytes = 0;
        const count = (bytes: number): void => {
          sentBytes += bytes - ownBytes;
          ownBytes = bytes;
          if (performance.now() < nextReportMs) return;
          nextReportMs = performance.now() + PROGRESS_INTERVAL_MS;
          report({ phase: 'uploading', sentBytes, totalBytes });
        };
        ids[at] = this.ids.get(each) ?? (await upload(each, signal, count));
        this.ids.set(each, ids[at]);
        count(each.file.size);
      }
    };
    // A failure is reported last, or the progress of the other uploads would hide it.
    await Promise.all(
      Array.from({ length: UPLOADS_AT_ONCE }, () => sendInTurn().catch((error: Error) => (failure ??= error))),
    );
    if (failure) throw failure;
    report({ phase: 'uploaded', ids });
  }

  /** `keepalive` lets a small request outlive the page. */
  keepOnly(files: readonly ChosenFile[], keepalive = false): void {
    const kept = new Set(files);
    const dropped = [...this.ids].filter(([file]) => !kept.has(file));
    if (dropped.length === 0) return;
    for (const [file] of dropped) this.ids.delete(file);
    const context = { fetch: (url: RequestInfo | URL, init?: RequestInit) => fetch(url, { ...init, keepalive }) };
    void this.client.mutation(DiscardUploads, { ids: dropped.map(([, id]) => id) }, context).toPromise();
  }
}

/** Uploads files as they are chosen, and discards them when they are removed or the page is left. */
export function useUploads(files: readonly ChosenFile[]): UploadState {
  const client = useClient();
  const [copies] = useState(() => new Copies(client));
  const [latest, setLatest] = useState<{ files: readonly ChosenFile[]; state: UploadState }>();

  useEffect(() => {
    const stopper = new AbortController();
    const report = (state: UploadState): void => void (stopper.signal.aborted || setLatest({ files, state }));
    copies.keepOnly(files);
    copies.send(files, stopper.signal, report).catch(({ message }: Error) => report({ phase: 'failed', message }));
    return () => stopper.abort();
  }, [copies, files]);

  useEffect(() => {
    const onHide = (): void => copies.keepOnly([], true);
    addEventListener('pagehide', onHide);
    return () => {
      removeEventListener('pagehide', onHide);
      copies.keepOnly([]);
    };
  }, [copies]);

  if (latest?.files === files) return latest.state;
  return { phase: 'uploading', sentBytes: 0, totalBytes: files.reduce((sum, { file }) => sum + file.size, 0) };
}
