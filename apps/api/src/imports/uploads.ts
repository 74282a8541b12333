import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { crc32 } from 'node:zlib';
import { Refusal } from '../errors.js';

export const MAX_UPLOAD_BYTES = 64 * 2 ** 30;
export const MAX_UPLOAD_NAME_CHARACTERS = 1000;
const FILE_ENDING = '.lobscope-upload';
const UNUSED_LIFETIME_MS = 24 * 3_600_000;

export interface Upload {
  readonly name: string;
  readonly path: string;
  readonly sizeBytes: number;
  readonly checksum: number;
}

export function checkUploadSize(sizeBytes: number): void {
  if (sizeBytes > MAX_UPLOAD_BYTES) {
    throw new Refusal('TOO_LARGE', `A file may have at most ${MAX_UPLOAD_BYTES / 2 ** 30} GiB. Compress or split it.`);
  }
}

/** Files that wait on disk for the previews and the import that will name them. */
export class Uploads {
  private readonly waiting = new Map<string, { upload: Upload; expiry: NodeJS.Timeout }>();
  /** By path. Waiting counts as one. */
  private readonly holders = new Map<string, number>();

  private constructor(private readonly folder: string) {}

  /** Deletes an earlier server's uploads, whose ids are gone; and nothing else, as the folder may be a user's own. */
  static async open(folder: string): Promise<Uploads> {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    for (const name of await readdir(folder)) {
      if (name.endsWith(FILE_ENDING)) await rm(join(folder, name), { recursive: true });
    }
    return new Uploads(folder);
  }

  async receive(name: string, body: Readable): Promise<string> {
    const id = randomUUID();
    const upload = { name, path: join(this.folder, id + FILE_ENDING), sizeBytes: 0, checksum: 0 };
    async function* measure(): AsyncGenerator<Buffer> {
      // The request must outlive a refusal, or the refusal could not be sent.
      for await (const chunk of body.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
        checkUploadSize((upload.sizeBytes += chunk.length));
        upload.checksum = crc32(chunk, upload.checksum);
        yield chunk;
      }
    }
    try {
      await pipeline(measure, createWriteStream(upload.path, { mode: 0o600 }));
    } catch (error) {
      await this.discard([upload]);
      if ((error as NodeJS.ErrnoException).code !== 'ENOSPC') throw error;
      throw new Refusal('TOO_LARGE', `The server's disk has no room for ${name}.`);
    }
    const expiry = setTimeout(() => void this.withdraw([id]).catch(console.error), UNUSED_LIFETIME_MS).unref();
    this.waiting.set(id, { upload, expiry });
    this.holders.set(upload.path, 1);
    return id;
  }

  /** Lends uploads that stay available to others. Their files last until the caller discards them. */
  borrow(ids: readonly string[]): Upload[] {
    const uploads = [...new Set(ids)].map((id) => {
      const entry = this.waiting.get(id);
      if (entry) return entry.upload;
      throw new Refusal('NOT_FOUND', `The upload "${id}" was used already, or has expired. Upload it again.`);
    });
    for (const upload of uploads) this.holders.set(upload.path, (this.holders.get(upload.path) ?? 0) + 1);
    return uploads;
  }

  /** Hands uploads over to a caller, who must discard them. */
  take(ids: readonly string[]): Upload[] {
    const uploads = this.borrow(ids);
    this.withdraw(ids).catch(console.error);
    return uploads;
  }

  /** Makes uploads unavailable, and gives the number of them that were not so already. */
  async withdraw(ids: readonly string[]): Promise<number> {
    const uploads = ids.flatMap((id) => {
      const entry = this.waiting.get(id);
      this.waiting.delete(id);
      clearTimeout(entry?.expiry);
      return entry?.upload ?? [];
    });
    await this.discard(uploads);
    return uploads.length;
  }

  /** A file is deleted once its last holder has let go. */
  async discard(uploads: readonly Upload[]): Promise<void> {
    const unheld = uploads.filter(({ path }) => {
      const others = (this.holders.get(path) ?? 1) - 1;
      if (others > 0) this.holders.set(path, others);
      else this.holders.delete(path);
      return others === 0;
    });
    await Promise.all(unheld.map(({ path }) => rm(path, { force: true })));
  }

  /** For the copies that reading makes. If the server dies first, the next one removes it. */
  async makeScratchFolder(): Promise<{ readonly path: string } & AsyncDisposable> {
    const path = join(this.folder, randomUUID() + FILE_ENDING);
    await mkdir(path, { mode: 0o700 });
    return { path, [Symbol.asyncDispose]: () => rm(path, { recursive: true, force: true }) };
  }
}
