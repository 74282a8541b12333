import { sum } from '@lobscope/market/arithmetic';
import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { z } from 'zod';
import type { Cell } from '../database/snapshot.js';
import { Refusal } from '../errors.js';
import { ByteReader } from './byte-reader.js';

// docs/backups.md describes the format.
const MAGIC = Buffer.from('lobscope backup\n');
const FORMAT = 1;
const MAX_PART_BYTES = 2 ** 28;
const DIGEST_BYTES = 32;

const headerSchema = z.object({
  version: z.string(),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()) })),
  sequences: z.array(z.object({ name: z.string(), value: z.string().nullable() })),
});
/** A number stands for that many of the bytes that follow. */
const pageSchema = z.object({ table: z.string(), rows: z.array(z.array(z.union([z.string(), z.uint32(), z.null()]))) });
const recordSchema = z.union([z.object({ header: headerSchema }), pageSchema, z.object({ end: z.literal(true) })]);

export type Header = z.infer<typeof headerSchema>;

export interface Page {
  readonly table: string;
  readonly rows: readonly Cell[][];
}

export interface BackupContent {
  readonly header: Header;
  /** Reading throws, before it ends, if the file is not whole. */
  readonly pages: AsyncIterable<Page>;
}

export function damaged(detail: string): Refusal {
  return new Refusal('BAD_USER_INPUT', `This backup is damaged: ${detail}.`);
}

export async function* writeBackup({ header, pages }: BackupContent): AsyncGenerator<Buffer> {
  const hash = createHash('sha256');
  async function frame(record: z.infer<typeof recordSchema>, values: Buffer[] = []): Promise<Buffer> {
    const text = Buffer.from(JSON.stringify(record));
    const valueBytes = sum(values.map(({ length }) => length));
    if (Math.max(text.length, valueBytes) > MAX_PART_BYTES) throw new Error('A row is too large for a backup.');
    // Blocks and weights are most of a backup, and would not shrink.
    const zipped = await promisify(gzip)(text);
    const parts = [uint32(zipped.length), uint32(valueBytes), zipped, ...values];
    for (const part of parts) hash.update(part);
    return Buffer.concat([...parts, hash.copy().digest()]);
  }
  yield Buffer.concat([MAGIC, uint32(FORMAT), await frame({ header })]);
  for await (const { table, rows } of pages) {
    const cells = rows.map((row) => row.map((cell) => (Buffer.isBuffer(cell) ? cell.length : cell)));
    yield await frame(
      { table, rows: cells },
      rows.flat().filter((cell) => Buffer.isBuffer(cell)),
    );
  }
  yield await frame({ end: true });
}

export async function readBackup(chunks: AsyncIterable<Buffer>): Promise<BackupContent> {
  const reader = new ByteReader(chunks);
  if (!(await reader.read(MAGIC.length)).equals(MAGIC)) {
    throw new Refusal('BAD_USER_INPUT', 'This file is not a lobscope backup.');
  }
  async function take(bytes: number): Promise<Buffer> {
    if (bytes > MAX_PART_BYTES) throw damaged('a part of it has an impossible size');
    const taken = await reader.read(bytes);
    if (taken.length < bytes) throw damaged('it ends too soon');
    return taken;
  }
  const format = (await take(4)).readUInt32LE();
  if (format !== FORMAT) {
    throw new Refusal('CONFLICT', `This backup has format ${format}, so it needs a newer lobscope, or is damaged.`);
  }

  const hash = createHash('sha256');
  async function readFrame(): Promise<[z.infer<typeof recordSchema>, Buffer]> {
    const sizes = await take(8);
    const [zipped, values] = [await take(sizes.readUInt32LE(0)), await take(sizes.readUInt32LE(4))];
    const digest = hash.update(sizes).update(zipped).update(values).copy().digest();
    if (!digest.equals(await take(DIGEST_BYTES))) throw damaged('a checksum does not match');
    try {
      const text = await promisify(gunzip)(zipped, { maxOutputLength: MAX_PART_BYTES });
      return [recordSchema.parse(JSON.parse(text.toString())), values];
    } catch {
      throw damaged('a part of it cannot be read');
    }
  }
  async function* readPages(): AsyncGenerator<Page> {
    for (let [record, values] = await readFrame(); !('end' in record); [record, values] = await readFrame()) {
      if ('header' in record) throw damaged('it has a second header');
      let offset = 0;
      const rows = record.rows.map((row) =>
        row.map((cell) => (typeof cell === 'number' ? values.subarray(offset, (offset += cell)) : cell)),
      );
      if (offset !== values.length) throw damaged('a part of it cannot be read');
      yield { table: record.table, rows };
    }
    if ((await reader.read(1)).length > 0) throw damaged('something follows its end');
  }
  const [first] = await readFrame();
  if (!('header' in first)) throw damaged('it has no header');
  return { header: first.header, pages: readPages() };
}

/** Reads the rest of a backup, and so checks it. */
export async function countRows({ pages }: BackupContent): Promise<Record<string, number>> {
  const counts = new Map<string, number>();
  for await (const { table, rows } of pages) counts.set(table, (counts.get(table) ?? 0) + rows.length);
  return Object.fromEntries(counts);
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32LE(value);
  return bytes;
}
