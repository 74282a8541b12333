import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { Refusal } from '../errors.js';
import { readBackup, writeBackup } from './backup-file.js';

const header = { version: '1', createdAt: '2024-01-02T03:04:05.000Z', migrations: [], tables: [], sequences: [] };
const pages = [
  { table: 'A', rows: [['é', null, Buffer.from([0, 255]), Buffer.alloc(0), '']] },
  { table: 'B', rows: [['1'], [Buffer.from('two')]] },
];
const write = () => writeBackup({ header, pages: Readable.from(pages) });

async function read(chunks: Buffer[]) {
  const content = await readBackup(Readable.from(chunks));
  return { header: content.header, pages: await Array.fromAsync(content.pages) };
}

test('it reads what was written, however the bytes arrive', async () => {
  const whole = await buffer(write());
  expect(await read([whole])).toEqual({ header, pages });
  expect(await read([...whole].map((byte) => Buffer.of(byte)))).toEqual({ header, pages });
});

test('any changed byte, cut, missing page or addition is refused', async () => {
  const frames = await Array.fromAsync(write());
  const whole = Buffer.concat(frames);
  const faulty = [...whole].flatMap((byte, at) => [[whole.subarray(0, at)], [Buffer.from(whole.with(at, byte ^ 1))]]);
  for (const chunks of [...faulty, frames.toSpliced(1, 1), [whole, Buffer.of(0)]]) {
    await expect(read(chunks)).rejects.toThrow(Refusal);
  }
});
