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
    let doneBytes = 0;
    for (const each of files) {
      const onProgress = (bytes: number): void =>
        report({ phase: 'uploading', sentBytes: doneBytes + bytes, totalBytes });
      const id = this.ids.get(each) ?? (await upload(each, signal, onProgress));
      this.ids.set(each, id);
      ids.push(id);
      doneBytes += each.file.size;
    }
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
