import { spawnSync } from 'node:child_process';
import { createReadStream, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { gzipSync, zstdCompressSync } from 'node:zlib';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { fileOnDisk } from './file-on-disk.js';
import { fileOf } from './read-books.fixture.js';

let scratchFolder: string;
beforeEach(() => void (scratchFolder = mkdtempSync(join(tmpdir(), 'lobscope-test-'))));
afterEach(() => rmSync(scratchFolder, { recursive: true }));

function stored(content: string | Uint8Array) {
  const path = join(scratchFolder, 'given');
  writeFileSync(path, content);
  return { name: '../a', path, open: () => createReadStream(path) };
}

it('leaves a plain file where it is', async () => {
  const file = stored('plain');
  expect(await fileOnDisk(file, { scratchFolder })).toBe(file.path);
});

it.each([gzipSync, zstdCompressSync])('unpacks a compressed file once, however often it is asked', async (compress) => {
  const file = stored(compress('plain'));
  const paths = await Promise.all([1, 2, 3].map(() => fileOnDisk(file, { scratchFolder })));
  expect(paths.map((path) => readFileSync(path, 'utf8'))).toEqual(['plain', 'plain', 'plain']);
  expect(readdirSync(scratchFolder)).toHaveLength(2);
});

it('leaves no part of a damaged file', async () => {
  await expect(fileOnDisk(fileOf(gzipSync('plain').subarray(0, -3)), { scratchFolder })).rejects.toThrow(/cut off/);
  expect(readdirSync(scratchFolder)).toEqual([]);
});

it('says when the disk is full', async () => {
  const open = () => new Readable().destroy(Object.assign(new Error('no space'), { code: 'ENOSPC' }));
  await expect(fileOnDisk({ name: 'a.gz', open }, { scratchFolder })).rejects.toThrow(/^a.gz: .*the disk .* is full/);
});

it('removes its copies even when the program is killed, where there is no scratch folder', async () => {
  const script = `
    const { fileOnDisk } = await import('${import.meta.dirname}/file-on-disk.ts');
    const { Readable } = await import('node:stream');
    console.log(await fileOnDisk({ name: 'a', open: () => Readable.from([Buffer.from('plain')]) }, {}));
    process.stdout.write('', () => process.kill(process.pid, 'SIGKILL'));`;
  const { stdout } = spawnSync(process.execPath, ['--import=tsx', '--input-type=module', '--eval', script], {
    env: { ...process.env, TMPDIR: scratchFolder },
    encoding: 'utf8',
  });
  expect(stdout).toContain(join(scratchFolder, 'lobscope-unpacked-'));
  const left = () => readdirSync(scratchFolder).filter((name) => name.startsWith('lobscope'));
  await vi.waitFor(() => expect(left()).toEqual([]), 60_000);
});
