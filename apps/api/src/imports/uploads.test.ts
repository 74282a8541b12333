import { existsSync } from 'node:fs';
import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { expect, onTestFinished, test } from 'vitest';
import { Uploads } from './uploads.js';

async function newFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'lobscope-test-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

test('a withdrawn upload lasts until its last borrower is done', async () => {
  const uploads = await Uploads.open(await newFolder());
  const id = await uploads.receive('me', 'a.csv', Readable.from([Buffer.from('a')]));
  const [first, second] = [uploads.borrow([id]), uploads.take([id])];
  expect(() => uploads.borrow([id])).toThrow('used already');
  expect(await uploads.withdraw([id])).toBe(0);
  await uploads.discard(second);
  expect(existsSync(first[0].path)).toBe(true);
  await uploads.discard(first);
  expect(existsSync(first[0].path)).toBe(false);
});

test('each person may have only so many files and bytes waiting, and a refused file leaves nothing', async () => {
  const folder = await newFolder();
  const uploads = await Uploads.open(folder, { files: 2, bytes: 10 });
  const send = (who, bytes, declared?) => uploads.receive(who, 'a', Readable.from([Buffer.alloc(bytes)]), declared);
  const first = await send('me', 6);
  await expect(send('me', 5)).rejects.toMatchObject({ code: 'TOO_LARGE' });
  await expect(send('me', 0, 5)).rejects.toMatchObject({ code: 'TOO_LARGE' });
  await send('me', 4);
  await expect(send('me', 0)).rejects.toThrow('2 files');
  await send('you', 10);
  expect(await readdir(folder)).toHaveLength(3);

  const taken = uploads.take([first]);
  await expect(send('me', 6)).rejects.toThrow('waiting');
  await uploads.discard(taken);
  expect(uploads.uploaderOf(await send('me', 6))).toBe('me');
});

test("the next server removes a crashed one's scratch folders, and nothing of the user's", async () => {
  const folder = await newFolder();
  const scratch = await (await Uploads.open(folder)).makeScratchFolder();
  for (const parent of [scratch.path, folder]) await writeFile(join(parent, 'copy'), '');
  await Uploads.open(folder);
  expect(await readdir(folder)).toEqual(['copy']);
});
