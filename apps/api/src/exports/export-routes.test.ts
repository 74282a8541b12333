import 'reflect-metadata';
import express from 'express';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { Refusal } from '../errors.js';
import { log } from '../log.js';
import { downloadRoute, exportRoute } from './export-routes.js';
import { ExportService, MAX_OPEN_EXPORTS, MAX_OPEN_GUEST_EXPORTS, TICKET_SECONDS } from './export-service.js';

const PERSON = { kind: 'person' };
const SAMPLES = { kind: 'samples', query: {} };
const BATCH = [new Array(1000).fill('x'.repeat(990))];

/** Serves a table of a megabyte a batch, whose source the test can watch and break. */
async function serve({ batches = Infinity, failure = undefined as Error | undefined, name = 'samples' }) {
  const source = { made: 0, ended: Promise.withResolvers<void>() };
  async function* make() {
    try {
      for (; source.made < batches; source.made++) yield BATCH;
      if (failure) throw failure;
    } finally {
      source.ended.resolve();
    }
  }
  const service = new ExportService({
    predictions: { samples: async () => ({ name, columns: [{ name: 'stock', type: 'text' }], batches: make() }) },
    prisma: { stock: { findMany: async () => [] }, experiment: { findFirst: async () => ({}) } },
    experiments: { isSimulated: async () => true, find: async () => ({ name: 'Study' }) },
    reports: { of: async () => ({ simulated: false, notes: [], departures: [], tables: [], published: [] }) },
  } as any);
  const server = express()
    .use((_request, response, next) => Object.assign(response.locals, { viewer: PERSON }) && next())
    .get('/exports/:data', exportRoute(service))
    .get('/downloads/:ticket', downloadRoute(service))
    .use((error, _request, response, next) =>
      response.headersSent ? next(error) : response.status(400).send(error.message),
    )
    .listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    service[Symbol.dispose]();
    server.close().closeAllConnections();
  });
  const get = (path = '/exports/samples') => fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`);
  return { source, service, get };
}

afterEach(() => void vi.useRealTimers().restoreAllMocks());

test('an endless export keeps to the pace of its client, and stops when the client leaves', async () => {
  const { source, get } = await serve({});
  const reader = (await get()).body!.getReader();
  for (let bytes = 0; bytes < 100e6;) bytes += (await reader.read()).value!.length;
  await reader.cancel();
  await source.ended.promise;
  // The sockets' buffers hold some megabytes.
  expect(source.made).toBeLessThan(150);
});

test('a failure before the first byte is a message, and a later one breaks the connection', async () => {
  const failure = new Refusal('CONFLICT', 'Days were replaced.');
  const early = await (await serve({ batches: 0, failure })).get();
  expect([early.status, await early.text()]).toEqual([400, failure.message]);

  const logged = vi.spyOn(log, 'error').mockReturnValue();
  const late = await serve({ batches: 8, failure });
  await expect(late.get().then((response) => response.text())).rejects.toThrow(TypeError);
  expect(logged).toHaveBeenCalledWith({ err: failure }, expect.stringContaining('failed half-way'));
});

test('a ticket serves its file once, under a safe name', async () => {
  const { service, get } = await serve({ batches: 1, name: '../a"\r\nb: 股票' });
  const path = `/downloads/${await service.issueTicket(SAMPLES, PERSON, async () => true)}`;
  const response = await get(path);
  expect(response.headers.get('content-disposition')).toContain(
    `filename*=UTF-8''${encodeURIComponent('lobscope-simulated-.._a_b_股票.csv')}`,
  );
  expect(await response.text()).toHaveLength('stock,source\n'.length + 1e6);
  expect(await (await get(path)).text()).toContain('used already');
});

test('an unused ticket expires, and its work stops', async () => {
  const { service, source } = await serve({});
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const ticket = await service.issueTicket(SAMPLES, PERSON, async () => true);
  vi.advanceTimersByTime(TICKET_SECONDS * 1000);
  await source.ended.promise;
  await expect(service.redeem(ticket)).rejects.toThrow('expired');
});

test('a ticket whose credential has gone is refused, and its work stops', async () => {
  const { service, source } = await serve({});
  const ticket = await service.issueTicket(SAMPLES, PERSON, async () => false);
  await expect(service.redeem(ticket)).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  await source.ended.promise;
});

test('guests leave places for people', async () => {
  const { service } = await serve({});
  const start = (viewer) => service.start({ kind: 'tables', query: { experiment: 'a' } }, viewer);
  await Promise.all(Array.from({ length: MAX_OPEN_GUEST_EXPORTS }, () => start({ kind: 'guest' })));
  await expect(start({ kind: 'guest' })).rejects.toThrow('Too many');
  expect((await start(PERSON)).fileName).toBe('lobscope-tables.csv');
});

test('exports past the limit are refused, until one ends', async () => {
  const { service } = await serve({});
  const start = () => service.start({ kind: 'tables', query: { experiment: 'a' } }, PERSON);
  await expect(service.start({ kind: 'tables', query: {} }, PERSON)).rejects.toThrow('experiment');
  const [first] = await Promise.all(Array.from({ length: MAX_OPEN_EXPORTS }, start));
  await expect(start()).rejects.toThrow('under way already');
  await once(first.body.resume(), 'close');
  expect((await start()).fileName).toBe('lobscope-tables.csv');
});
