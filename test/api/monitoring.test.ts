import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ENDLESS, launch, untilTraining } from '../support/experiments.js';
import { addPerson, postJson } from '../support/people.js';
import { startPostgres } from '../support/postgres.js';
import { childrenOf } from '../support/processes.js';
import { clientOf, startServer, type TestServer } from '../support/server.js';
import { importLines, januaryLines } from '../support/stored-data.js';
import pg from 'pg';

const DATABASE_PASSWORD = 'never-in-the-log';
const POLL = { timeout: 60_000 };

// Each test goes on from the last, and the last but one stops the server.
describe('a server on PostgreSQL', () => {
  let postgres: ReturnType<typeof startPostgres>;
  let server: TestServer;
  const secrets = [DATABASE_PASSWORD];
  const get = (path: string, token?: string) =>
    fetch(server.url + path, { headers: token ? { authorization: `Bearer ${token}` } : {} });
  const state = async (path: string) => {
    const response = await get(path);
    return `${response.status} ${await response.text()}`.trim();
  };
  const metrics = async () => (await get('/metrics', server.homeToken)).text();

  beforeAll(async () => {
    postgres = startPostgres();
    const databaseUrl = postgres.url.replace('@', `:${DATABASE_PASSWORD}@`);
    server = await startServer({ databaseUrl, env: { LOBSCOPE_LOG_LEVEL: 'debug', LOBSCOPE_THREADS: '1' } });
    await importLines(server, januaryLines('A', [1, 2, 3, 4, 5, 6, 7, 8, 9, 10], { ticksPerDay: 1000 }));
  });
  afterAll(async () => {
    await server?.stop('SIGKILL');
    postgres.stop();
  });

  test("lets a member replace their own days, and not another's", async () => {
    const member = await addPerson(server, 'member');
    const asMember = { ...server, ...member, id: undefined } as TestServer;
    const replace = (symbol, seed) => importLines(asMember, januaryLines(symbol, [1], { seed }), { replace: true });
    expect(await replace('A', 2)).toMatchObject({ status: 'failed', error: expect.stringContaining('Someone else') });
    await replace('OWN', 1);
    expect(await replace('OWN', 2)).toMatchObject({ status: 'finished', stocks: [{ replacedDays: 1 }] });

    await postJson(server, '/auth/sign-in', { email: member.email, password: `${member.password}-mistyped` });
    const malformed = `{"email": "${member.email}", "password": ${member.password}}`;
    const headers = { 'content-type': 'application/json', cookie: member.cookie };
    await fetch(`${server.url}/auth/sign-in`, { method: 'POST', headers, body: malformed });
    const { path } = await member.graphql(
      'mutation { path: prepareDownload(data: "books", query: "stock=OWN&format=csv") }',
    );
    expect(await (await get(path)).text()).toContain('OWN');
    secrets.push(member.password, member.token, member.cookie.split('=')[1], path.split('/').at(-1));
    secrets.push(server.token, server.homeToken);
  });

  test('is alive but not ready while its database hangs or is down', async () => {
    expect([await state('/healthz'), await state('/readyz')]).toEqual(['200 ok', '200 ok']);
    postgres.freeze();
    const frozen = await Promise.all([state('/healthz'), state('/readyz'), state('/readyz')]).finally(postgres.thaw);
    expect(frozen).toEqual(['200 ok', '503 unavailable', '503 unavailable']);

    await postgres.crash();
    await expect.poll(() => state('/readyz'), POLL).toBe('503 unavailable');
    expect(await state('/healthz')).toBe('200 ok');
    expect((await clientOf(server.url, server.homeToken).post('{ stocks { symbol } }')).errors).toBeDefined();
    await postgres.restart();
    await expect.poll(() => state('/readyz'), POLL).toBe('200 ok');
  });

  test('counts its work, and requests under labels that a path cannot add to', async () => {
    await untilTraining(server, (await launch(server, { stocks: ['A'], seeds: [1, 2, 3], ...ENDLESS })).id);
    await Promise.all(['/made-up-1', '/made-up-2', '/exports/made-up'].map(state));
    expect((await get('/metrics')).status).toBe(401);
    const text = await metrics();
    expect(text).not.toContain('made-up');
    expect(text.split('\n')).toEqual(
      expect.arrayContaining([
        'lobscope_http_request_duration_seconds_count{method="GET",route="dashboard",status="404"} 2',
        'lobscope_runs{status="running"} 1',
        'lobscope_runs{status="queued"} 2',
        'lobscope_runs{status="failed"} 0',
        'lobscope_imports{status="finished"} 3',
        'lobscope_imports{status="failed"} 1',
        'lobscope_workers{state="online"} 1',
        'lobscope_workers{state="lost"} 0',
      ]),
    );
    for (const name of ['lobscope_queue_oldest_seconds', 'process_resident_memory_bytes']) {
      expect(Number(new RegExp(`^${name} (.+)`, 'm').exec(text)?.[1])).toBeGreaterThan(0);
    }
  });

  test('stops cleanly during a run and an import, and gives its work back', async () => {
    await server.graphql('mutation { simulateMarket(input: { stocks: 20, days: 50 }) { id } }');
    await expect.poll(() => childrenOf(server.pid).length, POLL).toBe(2);
    const children = childrenOf(server.pid);
    // A shutdown that drags on ends with status 1.
    expect(await server.stop()).toBe(0);
    for (const pid of children) expect(() => process.kill(pid, 0)).toThrow('ESRCH');

    const client = new pg.Client(postgres.url);
    await client.connect();
    const { rows } = await client
      .query(
        `SELECT (SELECT array_agg(status::text) FROM "Run") AS runs,
          (SELECT status FROM "Import" WHERE "fileNames" = '{}') AS simulation`,
      )
      .finally(() => client.end());
    expect(rows).toEqual([{ runs: ['queued', 'queued', 'queued'], simulation: 'failed' }]);
  });

  test('has logged all of that as JSON, with no secret', () => {
    const entries = server
      .log()
      .split('\n')
      .flatMap((line) => (line.startsWith('{') ? JSON.parse(line) : []));
    expect(entries).toContainEqual(expect.objectContaining({ level: 'debug', route: '/downloads', status: '200' }));
    expect(entries).toContainEqual(expect.objectContaining({ level: 'error', err: expect.any(Object) }));
    expect(secrets).toHaveLength(7);
    for (const secret of [...secrets, 'postgresql://postgres']) expect(server.log()).not.toContain(secret);
  });
});
