import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { beforeAll, expect, test } from 'vitest';
import { exported, exportedFile, requestExport, runPython } from '../support/exports.js';
import { QUICK_DETECTOR } from '../support/scans.js';
import { scratchFolder } from '../support/scratch.js';
import { startServer, type TestServer } from '../support/server.js';
import { importLines, simulate } from '../support/stored-data.js';

const stock = 'SIM1-01';
const FINE_BOOKS = `time,ask_price_1,ask_size_1,bid_price_1,bid_size_1
2024-01-31 09:30:00.123456789,123456789.123456,0.000000001,,
`;

/** Both formats must give one frame. The Parquet one is described. */
const READ_FRAMES = `
import json, sys, pandas as pd
described = []
for csv, parquet in zip(sys.argv[1::2], sys.argv[2::2]):
    text, frame = pd.read_csv(csv), pd.read_parquet(parquet)
    assert list(text.columns) == list(frame.columns), csv
    for name, column in frame.items():
        other = pd.to_datetime(text[name], utc=True) if column.dtype.kind == 'M' else text[name]
        assert column.isna().equals(other.isna()), (csv, name)
        column, other = column.dropna(), other.dropna()
        if column.dtype.kind == 'f': assert ((column - other).abs() <= 1e-6 * column.abs()).all(), (csv, name)
        elif column.dtype.kind == 'O': assert list(column) == [cell.removeprefix("'") for cell in other], (csv, name)
        else: assert list(column) == list(other), (csv, name)
    described.append({'rows': len(frame), 'sources': sorted(set(frame['source'])),
        'kinds': {name: column.dtype.kind for name, column in frame.items()},
        'first': {name: str(column[0]) for name, column in frame.items()}})
print(json.dumps(described))`;

let server: TestServer;
let price, spoofing, scan;
beforeAll(async () => {
  server = await startServer();
  await simulate(server, { stocks: 1, days: 8, ticksPerDay: 600 });
  await importLines(server, [FINE_BOOKS], { tick: '0.000001', zone: 'Asia/Tokyo' }, 'fine.csv');
  [{ json: price }, { json: spoofing }] = await Promise.all([
    server.run({ stocks: [stock], epochs: 1, levels: 2 }),
    server.run({ ...QUICK_DETECTOR, stocks: [stock] }),
  ]);
  scan = (await server.cli(['scan', spoofing.runs[0].id, '--stocks', stock, '--from=2024-01-10', '--json'])).json;
  return () => server.stop();
});

test('pandas reads every export without options, and gets the same from CSV and Parquet', async () => {
  const queries = {
    fine: ['books', { stock: 'fine' }],
    books: ['books', { stock }],
    queues: ['queues', { stock, from: '2024-01-03', to: '2024-01-04' }],
    events: ['events', { stock }],
    samples: ['samples', { experiment: price.id }],
    predictions: ['predictions', { run: price.runs[0].id }],
    priceTables: ['tables', { experiment: price.id, published: 'true' }],
    spoofingTables: ['tables', { experiment: spoofing.id }],
    alerts: ['alerts', { scan: scan.id }],
    orders: ['orders', { alert: scan.alerts[0].id }],
  } as const;
  const paths: string[] = [];
  for (const [kind, query] of Object.values(queries)) {
    paths.push(
      ...(await Promise.all(['csv', 'parquet'].map((format) => exportedFile(server, kind, { ...query, format })))),
    );
  }
  const described = await runPython(READ_FRAMES, paths);
  const { fine, ...simulated } = Object.fromEntries(Object.keys(queries).map((name, at) => [name, described[at]]));

  expect(fine.first).toEqual({
    ...{ symbol: 'FINE', time: '2024-01-31 00:30:00.123456789+00:00', zone: 'Asia/Tokyo', source: 'measured' },
    ...{ levels: '1', ask_price_1: '123456789.123456', ask_size_1: '1e-09', bid_price_1: 'nan', bid_size_1: '0.0' },
    tick_size: '1e-06',
  });
  expect(readFileSync(paths[0], 'utf8')).toContain(
    '00:30:00.123456789Z,Asia/Tokyo,measured,1,123456789.123456,0.000000001,,0',
  );
  for (const [name, { sources }] of Object.entries<any>(simulated)) {
    expect(sources, name).toEqual(name === 'priceTables' ? ['published', 'simulated'] : ['simulated']);
  }
  expect(simulated).toMatchObject({
    books: { rows: 4800, kinds: { time: 'M', ask_price_10: 'f', order_id: 'i' } },
    queues: { first: { time: expect.stringMatching(/^2024-01-03/) }, kinds: { broker_id: 'i' } },
    events: { rows: 4800, kinds: { event_price: 'f', broker_id: 'i' } },
    predictions: { rows: price.runs[0].test.samples },
    samples: { kinds: { time: 'M', ask_price_1: 'f' } },
    priceTables: { kinds: { value: 'f' } },
    alerts: { rows: scan.alerts.length, kinds: { start: 'M', verdict_time: 'M', score: 'f', training_day: 'b' } },
    orders: { kinds: { price: 'f', added: 'M' } },
  });
});

test('weights of both studies follow the safetensors specification, and say what they are', async () => {
  for (const [{ runs }, format] of [
    [price, 'lobscope-price-model/1'],
    [spoofing, 'lobscope-spoofing-detector/1'],
  ]) {
    const bytes = await exported(server, 'weights', { run: runs[0].id });
    const headerEnd = 8 + Number(bytes.readBigUInt64LE());
    const { __metadata__: metadata, ...tensors } = JSON.parse(bytes.toString('utf8', 8, headerEnd));
    expect(metadata).toMatchObject({ format, run: runs[0].id, source: 'simulated', stocks: `["${stock}"]` });
    expect(new Set(Object.values(metadata).map((value) => typeof value))).toEqual(new Set(['string']));
    expect(JSON.parse(metadata.description).settings.seed).toBe(runs[0].seed);
    let end = 0;
    for (const tensor of Object.values<any>(tensors).sort((a, b) => a.data_offsets[0] - b.data_offsets[0])) {
      const tensorBytes = tensor.shape.reduce((product, length) => product * length, 4);
      expect(tensor).toMatchObject({ dtype: 'F32', data_offsets: [end, (end += tensorBytes)] });
    }
    expect(end).toBeGreaterThan(0);
    expect(headerEnd + end).toBe(bytes.length);
  }
});

test.each([
  ['books', { stock, form: '2024-01-03' }, 400, 'takes only stock, from, to, format'],
  ['books', { stock, from: '3 January' }, 400, 'from: Give a date'],
  ['books', { stock, format: 'latex' }, 400, 'csv or parquet'],
  ['books', { stock, from: '2025-01-01' }, 404, 'SIM1-01 has no books from 2025-01-01'],
  ['queues', { stock: 'FINE' }, 404, 'FINE has no queues'],
  ['weights', { run: 'none' }, 404, 'no run'],
  ['ticks', {}, 404, 'There are: tables,'],
])('%s with %j is refused', async (kind, query, status, cause) => {
  const response = await requestExport(server, kind, query as any);
  expect([response.status, await response.text()]).toEqual([status, expect.stringContaining(cause)]);
});

test('a simulated stock comes back as a simulated one, piece by piece, and never over its original', async () => {
  const piece = async (kind, date) => exportedFile(server, kind, { stock, from: date, to: date, format: 'parquet' });
  const first = String(await exported(server, 'books', { stock, to: '2024-01-02' }));
  const [second, queues] = await Promise.all([piece('books', '2024-01-03'), piece('queues', '2024-01-02')]);
  expect((await importLines(server, [first], { replace: true })).error).toContain('SIM1-01 was simulated here');
  expect((await importLines(server, [first], { symbol: 'COPY' })).error).toBeNull();
  const { json } = await server.cli(['import', second, queues, '--symbol=COPY', '--json']);
  expect(json.stocks).toMatchObject([
    { simulated: true, days: 2, queueDays: 1, feed: 'events', zone: 'Asia/Hong_Kong' },
  ]);
  const [original, copy] = await Promise.all(
    [stock, 'COPY'].map(async (stock) => String(await exported(server, 'books', { stock, to: '2024-01-03' }))),
  );
  expect(copy.replaceAll('COPY,', `${stock},`) === original).toBe(true);
});

test('a tick size that was given comes back', async () => {
  const text = String(await exported(server, 'books', { stock: 'FINE' }));
  const { stocks } = await importLines(server, [text], { symbol: 'FINER' });
  expect(stocks).toMatchObject([{ tick: 0.000001, tickSource: 'given', zone: 'Asia/Tokyo' }]);
});

test('the command writes a whole file, or leaves the one that was there', async () => {
  const folder = scratchFolder();
  const path = join(folder, 'books.parquet');
  writeFileSync(path, 'earlier');
  expect(await server.cli(['export', 'NONE', '--data=books', '--output', path])).toMatchObject({ code: 1 });
  expect(readFileSync(path, 'utf8')).toBe('earlier');
  expect(await server.cli(['export', stock, '--data=books', '--output', path])).toMatchObject({ code: 0, stdout: '' });
  expect(readFileSync(path).equals(await exported(server, 'books', { stock, format: 'parquet' }))).toBe(true);
  expect(readdirSync(folder)).toEqual(['books.parquet']);
});

test('an export that the server does not finish fails, and the server still stops', async () => {
  const args = ['apps/api/dist/cli/main.js', 'export', stock, '--data=queues', '--format=csv'];
  const env = { ...process.env, LOBSCOPE_URL: server.url, LOBSCOPE_TOKEN: server.token };
  const command = spawn(process.execPath, args, { env, cwd: join(import.meta.dirname, '../..') });
  const [exited, message] = [once(command, 'exit'), text(command.stderr)];
  // Its 12 MB do not fit the buffers of a pipe that is not read.
  await once(command.stdout, 'readable');
  expect(await server.stop()).toBe(0);
  command.stdout.removeAllListeners('readable').resume();
  expect([(await exited)[0], await message]).toEqual([1, expect.stringContaining('broke off')]);
});
