import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { startPostgres } from '../support/postgres.js';
import { scratchFolder } from '../support/scratch.js';
import { runCli, startServer, type TestServer } from '../support/server.js';

const PATIENTLY = { timeout: 60_000, interval: 200 };
const SAVE =
  'mutation ($name: String!) { saveColumnMapping(name: $name, columns: [{ name: "t", role: "time" }]) { name } }';

const save = async (server: TestServer, name: string) =>
  (await server.post(SAVE, { name })).errors?.[0].extensions.code ?? 'saved';
const names = async (server: TestServer) =>
  (await server.graphql('{ columnMappings { name } }')).columnMappings.map(({ name }) => name).sort();

test('an embedded database that cannot write says so, keeps out a second server, and recovers by itself', async () => {
  const server = await startServer();
  onTestFinished(() => server.stop('SIGKILL'));
  const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
  expect(await save(server, 'before')).toBe('saved');

  limitFiles(0);
  expect(await save(server, 'during')).toMatch(/^(DISK_FULL|UNAVAILABLE)$/);
  await expect.poll(() => save(server, 'during'), PATIENTLY).toBe('DISK_FULL');
  // Its files are closed just now, and the home is still its own.
  expect((await server.cli(['serve', '--port', '0'])).stderr).toContain('already owns');

  limitFiles('unlimited');
  await expect.poll(() => save(server, 'after'), PATIENTLY).toBe('saved');
  expect(await names(server)).toEqual(['after', 'before']);
});

test('a folder with the remains of a database is left as it is', async () => {
  const home = scratchFolder();
  mkdirSync(join(home, 'database'));
  writeFileSync(join(home, 'database', 'postgresql.conf'), '');
  const { code, stderr } = await runCli(['serve', '--port', '0'], { LOBSCOPE_HOME: home });
  expect([code, stderr]).toEqual([1, expect.stringContaining('holds no whole database')]);
});

test('requests that lose PostgreSQL halfway fail with a code, and the server goes on when it is back', async () => {
  const postgres = startPostgres();
  const server = await startServer({ databaseUrl: postgres.url });
  onTestFinished(() => server.stop('SIGKILL').then(postgres.stop));
  expect(await save(server, 'before')).toBe('saved');

  const blocker = await new pg.Client(postgres.url).on('error', () => {}).connect();
  await blocker.query('BEGIN; LOCK "ColumnMapping"');
  const saving = save(server, 'during');
  const backingUp = fetch(`${server.url}/backups`, { headers: { authorization: `Bearer ${server.token}` } });
  const waiting = async () => (await blocker.query('SELECT FROM pg_locks WHERE NOT granted')).rowCount;
  await expect.poll(waiting, PATIENTLY).toBe(2);
  await postgres.crash();
  expect([await saving, (await backingUp).status, await save(server, 'during')]).toEqual([
    'UNAVAILABLE',
    503,
    'UNAVAILABLE',
  ]);

  await postgres.restart();
  await expect.poll(() => save(server, 'after'), PATIENTLY).toBe('saved');
  expect(await names(server)).toEqual(['after', 'before']);
});
