import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { crc32 } from 'node:zlib';
import { Refusal } from '../errors.js';

export const MAX_UPLOAD_BYTES = 64 * 2 ** 30;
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

/** Files that wait on disk for the import that will name them. */
export class Uploads {
  private readonly waiting = new Map<string, { upload: Upload; expiry: NodeJS.Timeout }>();

  private constructor(private readonly folder: string) {}

  /** Deletes an earlier server's uploads, whose ids are gone; and nothing else, as the folder may be a user's own. */
  static async open(folder: string): Promise<Uploads> {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    for (const name of await readdir(folder)) if (name.endsWith(FILE_ENDING)) await rm(join(folder, name));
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
    const expiry = setTimeout(
      () => void this.discard(this.take([id])).catch(console.error),
      UNUSED_LIFETIME_MS,
    ).unref();
    this.waiting.set(id, { upload, expiry });
    return id;
  }

  /** Hands uploads over to a caller, who must discard them. */
  take(ids: readonly string[]): Upload[] {
    const taken = [...new Set(ids)].map((id) => {
      const entry = this.waiting.get(id);
      if (!entry)
        throw new Refusal('NOT_FOUND', `The upload "${id}" was used already, or has expired. Upload it again.`);
      return { id, ...entry };
    });
    for (const { id, expiry } of taken) {
      clearTimeout(expiry);
      this.waiting.delete(id);
    }
    return taken.map(({ upload }) => upload);
  }

  async discard(uploads: readonly Upload[]): Promise<void> {
    await Promise.all(uploads.map(({ path }) => rm(path, { force: true })));
  }
}

/** A file that was named twice is read once. */
export function withoutRepeats<File extends Upload>(uploads: readonly File[]): File[] {
  return [
    ...new Map(uploads.map((each) => [JSON.stringify([each.name, each.sizeBytes, each.checksum]), each])).values(),
  ];
}
