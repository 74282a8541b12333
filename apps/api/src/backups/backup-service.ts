import express, { type Request, type Response, type Router } from 'express';
import { randomUUID } from 'node:crypto';
import { open, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { readMigrations } from '../database/migrations.js';
import { Refusal, toFailure } from '../errors.js';
import type { RunQueue } from '../jobs/run-queue.js';
import { CREDENTIALS_TOPIC } from '../server/changes.js';
import type { ServerParts } from '../server/parts.js';
import { readBackup } from './backup-file.js';
import { dump } from './dump.js';
import { requireNoWork, restore } from './restore.js';

/** A client that stops reading or sending must not keep the next backup out for ever. */
const STALL_MS = 10 * 60_000;

export class BackupService implements AsyncDisposable {
  /** Mounted at /backups, for owners alone. */
  readonly routes: Router = express
    .Router()
    .get('/', (request, response) => this.alone(request, () => this.send(response)))
    .post('/restore', (request, response) => this.alone(request, () => this.receive(request, response)));

  private readonly stopping = new AbortController();
  private underWay: Promise<void> | undefined;

  constructor(
    private readonly parts: ServerParts,
    private readonly queue: RunQueue,
  ) {}

  async [Symbol.asyncDispose](): Promise<void> {
    this.stopping.abort();
    await this.underWay?.catch(() => undefined);
  }

  private async alone(request: Request, work: () => Promise<void>): Promise<void> {
    if (this.underWay) throw new Refusal('CONFLICT', 'Another backup or restore is under way. Try again when it ends.');
    request.setTimeout(STALL_MS);
    await (this.underWay = work().finally(() => (this.underWay = undefined)));
  }

  private async send(response: Response): Promise<void> {
    await using chunks = dump(this.parts.database, await readMigrations());
    // Until the first bytes are made, a failure can still be an answer with a code.
    const first = await chunks.next();
    response.attachment('lobscope.backup').set('cache-control', 'no-store').write(first.value);
    try {
      await pipeline(chunks, response, { end: false, signal: this.stopping.signal });
    } catch (error) {
      if (!response.destroyed) toFailure(error);
      return void response.destroy();
    }
    // By now the snapshot is closed, so a client that has its backup may ask for the next at once.
    response.end();
  }

  /** The file is kept until it has all come, so that the database is never held at the pace of a network. */
  private async receive(request: Request, response: Response): Promise<void> {
    const { configuration, database, changes } = this.parts;
    await requireNoWork(database.pool);
    const path = join(configuration.home, `restore-${randomUUID()}`);
    await using file = await open(path, 'wx+', 0o600);
    // A file with no name is freed however the server ends.
    await rm(path);
    await writeFile(file, request.iterator({ destroyOnReturn: false }));
    request.setTimeout(0);

    const { signal } = this.stopping;
    const content = await readBackup(
      (async function* (): AsyncGenerator<Buffer> {
        for (let position = 0; ;) {
          signal.throwIfAborted();
          const { buffer, bytesRead } = await file.read({ buffer: Buffer.allocUnsafe(2 ** 20), position });
          if (bytesRead === 0) return;
          position += bytesRead;
          yield buffer.subarray(0, bytesRead);
        }
      })(),
    );
    await restore(database, this.queue, content);
    changes.publish(CREDENTIALS_TOPIC);
    response.json({ version: content.header.version, createdAt: content.header.createdAt });
  }
}
