import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { FileFinder } from './import-files.js';

function folderOf(...names) {
  const parent = mkdtempSync(join(tmpdir(), 'lobscope-test-'));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  const folder = join(parent, 'all');
  for (const name of names) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), name.includes('blank') ? '' : 'a');
  }
  return folder;
}

test('walks a folder in the order of its names, once, and says what it skipped', async () => {
  const folder = folderOf('A/part10.csv', 'A/part9.csv', 'A/blank.csv', '.git/HEAD', 'README.md');
  symlinkSync(folder, join(folder, 'A/up'));
  symlinkSync('self', join(folder, 'self'));
  const finder = new FileFinder();
  expect((await finder.find([folder])).map(({ name }) => name)).toEqual(['all/A/part9.csv', 'all/A/part10.csv']);
  expect(finder.skipped.map(({ path, reason }) => `${relative(folder, path)}: ${reason}`)).toEqual([
    '.git: hidden, or not data',
    'A/blank.csv: empty',
    'A/up: already found by another path',
    'README.md: hidden, or not data',
    'self: a broken link',
  ]);
});

test('a file that is named alone has its folder in its name only where it needs it', async () => {
  const names = [
    'A/book.csv',
    'B/book.csv',
    'C/2024-01-02.csv',
    'C/D.csv',
    'E/books/2024-01-02.csv',
    'F/2024/01/02.csv',
    'symbol=G/date=2024-01-02/x.parquet',
  ];
  const folder = folderOf(...names);
  const found = await new FileFinder().find(names.map((name) => join(folder, name)));
  expect(found.map(({ name }) => name)).toEqual(names.with(3, 'D.csv'));
});

test('refuses more files than an import takes', async () => {
  const path = join(folderOf('a.csv'), 'a.csv');
  await expect(new FileFinder().find(Array(10_001).fill(path))).rejects.toThrow('over 10,000 files');
});
