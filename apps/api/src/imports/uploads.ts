import { MAX_FILES } from '@lobscope/market/importing/limits';
import { formatCount } from '@lobscope/market/wording';
import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { crc32 } from 'node:zlib';
import { Refusal } from '../errors.js';
import { log } from '../log.js';

const MAX_UPLOAD_BYTES = 64 * 2 ** 30;
export const MAX_UPLOAD_NAME_CHARACTERS = 1000;
/** For each person. It leaves room for the largest import, and for the next one's files. */
const MAX_WAITING: Usage = { files: 2 * MAX_FILES, bytes: 256 * 2 ** 30 };
const FILE_ENDING = '.lobscope-upload';
const UNUSED_LIFETIME_MS = 24 * 3_600_000;

interface Usage {
  files: number;
  bytes: number;
}

export interface Upload {
  readonly uploaderId: string;
  readonly name: string;
  readonly path: string;
  readonly sizeBytes: number;
  readonly checksum: number;
}

const logFailure = (err: unknown): void => log.error({ err }, 'An upload could not be deleted');

function checkUploadSize(sizeBytes: number): void {
  if (sizeBytes > MAX_UPLOAD_BYTES) {
    throw new Refusal('TOO_LARGE', `A file may have at most ${MAX_UPLOAD_BYTES / 2 ** 30} GiB. Compress or split it.`);
  }
}

/** Files that wait on disk for the previews and the import that will name them. */
export class Uploads {
  private readonly waiting = new Map<string, { upload: Upload; expiry: NodeJS.Timeout }>();
  /** How many hold each file, by its path: each borrower, and the list of those waiting. */
  private readonly holders = new Map<string, number>();

  /** By uploader. A file counts from its first byte until it is deleted. */
  private readonly usages = new Map<string, Usage>();

  private constructor(
    private readonly folder: string,
    private readonly limits: Usage,
  ) {}

  /** Deletes an earlier server's uploads, whose ids are gone; and nothing else, as the folder may be a user's own. */
  static async open(folder: string, limits = MAX_WAITING): Promise<Uploads> {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    for (const name of await readdir(folder)) {
      if (name.endsWith(FILE_ENDING)) await rm(join(folder, name), { recursive: true });
    }
    return new Uploads(folder, limits);
  }

  /** `declaredBytes` lets a file that is too large be refused before it is sent. */
  async receive(uploaderId: string, name: string, body: Readable, declaredBytes = 0): Promise<string> {
    const usage = this.usageOf(uploaderId);
    const checkRoom = (more: Usage): void => this.checkRoom(usage, more);
    checkUploadSize(declaredBytes);
    checkRoom({ files: 1, bytes: declaredBytes });
    usage.files++;
    const id = randomUUID();
    const upload = { uploaderId, name, path: join(this.folder, id + FILE_ENDING), sizeBytes: 0, checksum: 0 };
    async function* measure(): AsyncGenerator<Buffer> {
      // The request must outlive a refusal, or the refusal could not be sent.
      for await (const chunk of body.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
        checkUploadSize(upload.sizeBytes + chunk.length);
        checkRoom({ files: 0, bytes: chunk.length });
        upload.sizeBytes += chunk.length;
        usage.bytes += chunk.length;
        upload.checksum = crc32(chunk, upload.checksum);
        yield chunk;
      }
    }
    try {
      await pipeline(measure, createWriteStream(upload.path, { mode: 0o600, highWaterMark: 2 ** 21 }));
    } catch (error) {
      await this.discard([upload]);
      if ((error as NodeJS.ErrnoException).code !== 'ENOSPC') throw error;
      throw new Refusal('TOO_LARGE', `The server's disk has no room for ${name}.`);
    }
    const expiry = setTimeout(() => void this.withdraw([id]).catch(logFailure), UNUSED_LIFETIME_MS).unref();
    this.waiting.set(id, { upload, expiry });
    this.holders.set(upload.path, 1);
    return id;
  }

  /** Nothing, unless the upload is waiting. */
  uploaderOf(id: string): string | undefined {
    return this.waiting.get(id)?.upload.uploaderId;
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
    this.withdraw(ids).catch(logFailure);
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
    for (const { uploaderId, sizeBytes } of unheld) {
      const usage = this.usageOf(uploaderId);
      usage.files--;
      usage.bytes -= sizeBytes;
    }
    await Promise.all(unheld.map(({ path }) => rm(path, { force: true })));
  }

  /** For the copies that reading makes. If the server dies first, the next one removes it. */
  async makeScratchFolder(): Promise<{ readonly path: string } & AsyncDisposable> {
    const path = join(this.folder, randomUUID() + FILE_ENDING);
    await mkdir(path, { mode: 0o700 });
    return { path, [Symbol.asyncDispose]: () => rm(path, { recursive: true, force: true }) };
  }

  private usageOf(uploaderId: string): Usage {
    const usage = this.usages.get(uploaderId) ?? { files: 0, bytes: 0 };
    this.usages.set(uploaderId, usage);
    return usage;
  }

  private checkRoom(usage: Usage, more: Usage): void {
    const { files, bytes } = this.limits;
    if (usage.files + more.files <= files && usage.bytes + more.bytes <= bytes) return;
    throw new Refusal(
      'TOO_LARGE',
      `You may have ${formatCount(files)} files, and ${bytes / 2 ** 30} GiB, waiting. Import or discard some first.`,
    );
  }
}
