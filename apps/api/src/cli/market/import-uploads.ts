import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '../client.js';
import { interruptibly, lastAnswer } from '../interrupt.js';
import { ProgressBar } from '../terminal/progress.js';
import type { FoundFile } from './import-files.js';

const LAST_UPLOAD_MS = 500;
/** A small file's time is mostly waiting. */
const UPLOADS_AT_ONCE = 8;

/** A command's uploads. Unless an import takes them over they are discarded, after Ctrl-C too. */
export class SentFiles implements AsyncDisposable {
  private ids: string[] = [];

  constructor(private readonly client: Client) {}

  async upload(files: readonly FoundFile[]): Promise<string[]> {
    using progress = new ProgressBar();
    const totalBytes = files.reduce((sum, file) => sum + file.sizeBytes, 0);
    let sentBytes = 0;
    const inOrder: string[] = [];
    const unsent = files.entries();
    let failure: { error: unknown } | undefined;
    let isInterrupted = false;
    const sendInTurn = async (): Promise<void> => {
      for (const [at, file] of unsent) {
        if (failure || isInterrupted) return;
        // A pipe has no size.
        const onSent = (bytes: number): void =>
          progress.show((sentBytes += bytes) / Math.max(sentBytes, totalBytes), `sending ${file.name}`);
        this.ids.push((inOrder[at] = await this.client.upload(file, onSent)));
      }
    };
    // Uploads that are under way at a failure are waited for, to learn their ids.
    const sending = Promise.all(
      Array.from({ length: UPLOADS_AT_ONCE }, () => sendInTurn().catch((error: unknown) => (failure ??= { error }))),
    );
    await interruptibly(sending, async () => {
      isInterrupted = true;
      // So are those about to end. The server drops one that breaks off.
      await Promise.race([sending, sleep(LAST_UPLOAD_MS)]);
      return 'Stopped while sending the files. Nothing was stored.';
    });
    if (failure) throw failure.error;
    return inOrder;
  }

  handOver(): void {
    this.ids = [];
  }

  async [Symbol.asyncDispose](): Promise<void> {
    const { ids } = this;
    // A server that is out of reach deletes them when it next starts, and its error would hide the first one.
    if (ids.length > 0)
      await lastAnswer(this.client.request('mutation ($ids: [ID!]!) { discardUploads(ids: $ids) }', { ids }));
  }
}
