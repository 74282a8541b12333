import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { crc32, gzipSync, zstdCompressSync } from 'node:zlib';
import { afterAll, expect, it } from 'vitest';
import { withEntry, zipOf } from './archives.fixture.js';
import { FileBytes } from './file-bytes.js';
import { MAX_FILES } from './limits.js';
import { bookAt, fileOf, read, refusal } from './read-books.fixture.js';
import { unpackFiles } from './unpack-files.js';

const scratchFolder = mkdtempSync(join(tmpdir(), 'lobscope-test-'));
afterAll(() => rmSync(scratchFolder, { recursive: true }));

const BOOK = bookAt('2024-01-02 10:00:00', '2024-01-02 10:01:00');
const ZIP = await zipOf({ 'abc.csv': BOOK });
const STORED = await zipOf({ 'abc.csv': BOOK }, { compress: false });
const readZip = (zip: Buffer, options = {}) => read([fileOf(zip, 'x.zip')], { scratchFolder, ...options });
const membersOf = (zip: Buffer, options = {}) =>
  unpackFiles([fileOf(zip, 'x.zip')], { storedZones: new Map(), scratchFolder, ...options });
const renamed = (name: string | Buffer) =>
  withEntry(ZIP, (entry) => (entry.writeUInt16LE(0, 8), entry.set(Buffer.from(name), 46)));

it.each([
  ['deflated', () => ZIP],
  ['stored', () => STORED],
  ['in zip64', () => zipOf({ 'abc.csv': BOOK }, { forceZip64Format: true })],
  ['gzipped, in a folder', () => zipOf({ 'a/': '', 'a/b/abc.csv.gz': gzipSync(BOOK) })],
  [
    'packed by the zstd method',
    async () =>
      withEntry(await zipOf({ 'abc.csv': zstdCompressSync(BOOK) }, { compress: false }), (entry) => {
        entry.writeUInt16LE(93, 10);
        entry.writeUInt32LE(crc32(BOOK), 16);
        entry.writeUInt32LE(BOOK.length, 24);
      }),
  ],
])('reads a member that is %s as the plain file', async (_, make) => {
  expect((await readZip(await make())).days).toEqual((await read(BOOK)).days);
});

it('pairs LOBSTER members, beside what the vendor and macOS add', async () => {
  const stem = 'sample/AMZN_2012-06-21_34200000_57600000';
  const { days } = await readZip(
    await zipOf({
      [`${stem}_orderbook_1.csv`]: '2239500,100,2231800,100\n',
      [`${stem}_message_1.csv`]: '34200.01,1,7,100,2231800,1\n',
      [`__MACOSX/${stem}_message_1.csv`]: '\0\x05',
      'sample/LOBSTER_SampleFiles_ReadMe.txt': 'About',
      'sample/.DS_Store': '\0',
    }),
  );
  expect(days).toMatchObject(['books', 'events'].map((stream) => ({ symbol: 'AMZN', day: '2012-06-21', stream })));
});

it('skips only what is surely not data, and takes the rest in order of name', async () => {
  const clutter = ['Thumbs.db', 'LICENSE', 'd/README.md', 'terms.pdf', 'SHA256SUMS', 'metadata.json', '~$a.csv'];
  const data = ['NOTICE.csv', 'notes.txt', 'part10.csv', 'part9.csv'];
  const zip = await zipOf({ _SUCCESS: '', ...Object.fromEntries([...clutter, ...data].map((name) => [name, 'x'])) });
  expect((await membersOf(zip)).map(({ name }) => name)).toEqual(
    ['notes.txt', 'NOTICE.csv', 'part9.csv', 'part10.csv'].map((name) => `x.zip/${name}`),
  );
});

it('takes a name for a label, whatever path it spells', async () => {
  for (const name of ['../../a', '/tmp//a', 'C:\\..\\a']) {
    const before = readdirSync(scratchFolder).length;
    expect((await readZip(renamed(name))).stocks[0].symbol).toBe('A');
    expect(readdirSync(scratchFolder)).toHaveLength(before + 1);
  }
});

it('reads unmarked names in the encoding of the import, and leaves binary members alone', async () => {
  expect((await readZip(renamed('银.csv'))).stocks[0].symbol).toBe('银');
  const inGbk = renamed(Buffer.from('\xd2\xf8A.csv', 'latin1'));
  expect((await readZip(inGbk, { encoding: 'gbk' })).stocks[0].symbol).toBe('银A');
  await expect(readZip(inGbk)).rejects.toThrow(/--encoding/);
  const binary = Buffer.from([0xd2, 0xf8, 0, 0xff]);
  const [member] = await membersOf(await zipOf({ a: binary }), { encoding: 'gbk' });
  expect(await buffer(new FileBytes(member))).toEqual(binary);
});

it('counts progress in bytes of the archive', async () => {
  const times = Array.from({ length: 3000 }, (_, row) => String(1.7e9 + row));
  const zip = await zipOf({ 'a.csv': bookAt(...times), 'b.csv': bookAt(...times) });
  const { bytesRead = 0 } = (await readZip(zip)).events.findLast((event) => event.type === 'progress') ?? {};
  expect(bytesRead / zip.length).toBeCloseTo(0.98, 1);
});

it.each([
  ['a bad row', () => zipOf({ 'd/a.csv': `${BOOK}\nx` }), /^x.zip\/d\/a.csv, line 4: /],
  ['an unknown member', () => zipOf({ 'a.csv': BOOK, 'b.txt': 'Hello' }), /^x.zip\/b.txt: .*"Hello"/],
  [
    'a changed digit',
    () => Buffer.from(STORED).fill('7', STORED.indexOf(',200') + 1, STORED.indexOf(',200') + 2),
    /checksum is wrong/,
  ],
  ['a false size', () => withEntry(ZIP, (entry) => entry.writeUInt32LE(60, 24)), /size is not the one listed/],
  ['shared bytes', () => withEntry(ZIP, (entry) => entry.writeUInt32LE(9999, 20)), /its files overlap/],
  ['a bomb', () => withEntry(ZIP, (entry) => entry.writeUInt32LE(4e9, 24)), /abc.csv: .*over 500 times its size/],
  ['a false count', () => Buffer.from(ZIP).fill(0, ZIP.length - 14, ZIP.length - 10), /more files than it counts/],
  ['a cut-off archive', () => ZIP.subarray(0, -30), /^x.zip: The zip data is cut off/],
  ['a password', () => withEntry(ZIP, (entry) => (entry[8] |= 1)), /abc.csv: It is encrypted/],
  ['strong encryption', () => withEntry(ZIP, (entry) => (entry[8] |= 0x41)), /^x.zip: It is encrypted/],
  ['another method', () => withEntry(ZIP, (entry) => (entry[10] = 9)), /compressed with Deflate64.*Unpack/],
  ['a workbook', () => zipOf({ '[Content_Types].xml': 'x', 'xl/workbook.xml': 'x' }), /^x.zip: .*Excel.*as CSV/],
  ['a nested archive', () => zipOf({ 'inner.zip': ZIP }), /^x.zip\/inner.zip: .*inside another archive/],
  ['no data', () => zipOf({ 'README.txt': 'x' }), /holds no data, only files like "README.txt"/],
  ['no members', () => zipOf({}), /^x.zip: The archive holds no data\./],
  ['a tar', () => gzipSync(Buffer.alloc(1024).fill('a.csv', 0, 5).fill('ustar', 257, 262)), /a tar archive. Unpack/],
  ['a 7z', () => Buffer.from('377abcaf271c0004', 'hex'), /a 7z archive. Unpack/],
])('refuses %s', async (_, make, message) => {
  expect(await refusal([fileOf(await make(), 'x.zip')], { scratchFolder })).toMatch(message);
});

it('goes no deeper when it is given its own result', async () => {
  const members = await membersOf(await zipOf({ 'inner.zip': ZIP }));
  expect(await unpackFiles(members, { storedZones: new Map(), scratchFolder })).toEqual(members);
});

it('counts members among the files of an import', async () => {
  const files = [fileOf(await zipOf({ a: 'x', b: 'x' })), ...Array(MAX_FILES - 1).fill(fileOf(''))];
  expect(await refusal(files, { scratchFolder })).toMatch(/over 10,000 files, with those in archives/);
});
