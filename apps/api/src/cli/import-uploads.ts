import { constants } from 'node:os';
import type { Client } from './client.js';
import type { FoundFile } from './import-files.js';
import { ProgressLine } from './output.js';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** A command's uploads. Unless an import takes them over they are discarded, after Ctrl-C too. */
export class SentFiles implements AsyncDisposable {
  private ids: string[] = [];
  private readonly onSignal = (signal: NodeJS.Signals): void =>
    void this[Symbol.asyncDispose]().then(() => process.exit(128 + constants.signals[signal]));

  constructor(private readonly client: Client) {
    for (const signal of SIGNALS) process.on(signal, this.onSignal);
  }

  async upload(files: readonly FoundFile[]): Promise<string[]> {
    using progress = new ProgressLine();
    const totalBytes = files.reduce((sum, file) => sum + file.sizeBytes, 0);
    const ids: string[] = [];
    let sentBytes = 0;
    for (const file of files) {
      // A pipe has no size.
      const onSent = (bytes: number): void =>
        progress.show((sentBytes += bytes) / Math.max(sentBytes, totalBytes), `sending ${file.name}`);
      const id = await this.client.upload(file, onSent);
      ids.push(id);
      this.ids.push(id);
    }
    return ids;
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
}
