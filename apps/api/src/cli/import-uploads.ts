import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from './client.js';
import type { FoundFile } from './import-files.js';
import { ProgressLine } from './output.js';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;
const LAST_UPLOAD_MS = 500;
/** A small file's time is mostly waiting. */
const UPLOADS_AT_ONCE = 8;

/** A command's uploads. Unless an import takes them over they are discarded, after Ctrl-C too. */
export class SentFiles implements AsyncDisposable {
  private ids: string[] = [];
  private sending: Promise<unknown> = Promise.resolve();
  private isInterrupted = false;
  private readonly onSignal = (signal: NodeJS.Signals): void => void this.interrupt(signal);

  constructor(private readonly client: Client) {
    for (const signal of SIGNALS) process.on(signal, this.onSignal);
  }

  async upload(files: readonly FoundFile[]): Promise<string[]> {
    using progress = new ProgressLine();
    const totalBytes = files.reduce((sum, file) => sum + file.sizeBytes, 0);
    let sentBytes = 0;
    const inOrder: string[] = [];
    const unsent = files.entries();
    let failure: { error: unknown } | undefined;
    const sendInTurn = async (): Promise<void> => {
      for (const [at, file] of unsent) {
        if (failure || this.isInterrupted) return;
        // A pipe has no size.
        const onSent = (bytes: number): void =>
          progress.show((sentBytes += bytes) / Math.max(sentBytes, totalBytes), `sending ${file.name}`);
        this.ids.push((inOrder[at] = await this.client.upload(file, onSent)));
      }
    };
    // Uploads that are under way at a failure are waited for, to learn their ids.
    const senders = Array.from({ length: UPLOADS_AT_ONCE }, () =>
      sendInTurn().catch((error: unknown) => (failure ??= { error })),
    );
    await (this.sending = Promise.all(senders));
    // The command goes no further, and the interrupt ends it.
    if (this.isInterrupted) await new Promise(() => {});
    if (failure) throw failure.error;
    return inOrder;
  }

  handOver(): void {
    for (const signal of SIGNALS) process.off(signal, this.onSignal);
    this.ids = [];
  }

  async [Symbol.asyncDispose](): Promise<void> {
    const { ids } = this;
    this.handOver();
    if (ids.length === 0) return;
    // A server that is out of reach deletes them when it next starts, and its error would hide the first one.
    await this.client.request('mutation ($ids: [ID!]!) { discardUploads(ids: $ids) }', { ids }).catch(() => undefined);
  }

  /** Uploads that are about to end are waited for, to learn their ids. The server drops one that breaks off. */
  private async interrupt(signal: NodeJS.Signals): Promise<void> {
    this.isInterrupted = true;
    await Promise.race([this.sending, sleep(LAST_UPLOAD_MS)]);
    await this[Symbol.asyncDispose]();
    process.exit(128 + constants.signals[signal]);
  }
}
