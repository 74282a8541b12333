import { EXPORT_KINDS } from '@lobscope/api/exports/export-kinds';
import { buildClientSchema, getIntrospectionQuery } from 'graphql';
import { statSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import WebSocket from 'ws';
import { startServer, type TestServer } from '../support/server.js';

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
  return () => server.stop();
});

function send(path, headers, body = '{"query": "{ stocks { symbol } }"}') {
  return new Promise<any>((resolve, reject) => {
    const options = { method: 'POST', headers: { 'content-type': 'application/json', ...headers } };
    request(`${server.url}${path}`, options, async (response) => {
      const answer = JSON.parse(Buffer.concat(await response.toArray()).toString());
      resolve({ status: response.statusCode, code: answer.errors?.[0].extensions.code, answer });
    })
      .on('error', reject)
      .end(body);
  });
}
const owner = () => ({ authorization: `Bearer ${server.token}` });
const overSocket = (query) =>
  Array.fromAsync(server.subscribe(query)).then(
    ([result]) => result,
    (errors) => ({ errors }),
  );

describe.each([undefined, 'Bearer wrong', 'Bearer '])('with the credential %j', (authorization) => {
  const headers = authorization ? { authorization } : {};

  test('every operation and upload is refused', async () => {
    const schema = buildClientSchema(await server.graphql(getIntrospectionQuery()));
    const operations = Object.entries({ query: schema.getQueryType(), mutation: schema.getMutationType() }).flatMap(
      ([kind, type]) => Object.keys(type!.getFields()).map((field) => `${kind} { ${field} { __typename } }`),
    );
    expect(operations).toContain('mutation { launchExperiment { __typename } }');
    for (const query of [...operations, '{ __schema { types { name } } }']) {
      expect(await send('/graphql', headers, JSON.stringify({ query }))).toMatchObject({
        status: 401,
        code: 'UNAUTHENTICATED',
      });
    }
    expect(await send('/uploads?name=a.csv', headers)).toMatchObject({ status: 401, code: 'UNAUTHENTICATED' });
  });

  test('every export is refused, and so is a link that was not issued', async () => {
    for (const path of [...EXPORT_KINDS, 'unknown'].map((kind) => `/exports/${kind}?stock=A`).concat('/downloads/x')) {
      const response = await fetch(server.url + path, { headers });
      expect([response.status, await response.text()], path).toEqual([401, expect.stringContaining('UNAUTHENTICATED')]);
    }
  });

  test('a socket is closed', async () => {
    await expect(Array.fromAsync(server.subscribe('{ stocks { symbol } }', {}, headers as any))).rejects.toMatchObject({
      code: 4403,
    });
  });
});

test('the owner is let in, by a token that only they can read', async () => {
  expect((await send('/graphql', owner())).answer).toEqual({ data: { stocks: [] } });
  expect(await overSocket('{ stocks { symbol } }')).toEqual({ data: { stocks: [] } });
  for (const file of ['owner-token', 'server.json']) expect(statSync(join(server.home, file)).mode & 0o077).toBe(0);
});

test("another site's name or page is refused", async () => {
  expect(await send('/graphql', { ...owner(), host: 'books.example' })).toMatchObject({ status: 403 });
  expect(await send('/graphql', { ...owner(), origin: 'http://books.example' })).toMatchObject({ status: 403 });
  expect(await send('/graphql', { ...owner(), origin: server.url })).toMatchObject({ status: 200 });
  const socket = new WebSocket(`${server.url}/graphql`, 'graphql-transport-ws', { origin: 'http://books.example' });
  expect(
    await new Promise((resolve) => socket.on('open', () => resolve('opened')).on('error', () => resolve('refused'))),
  ).toBe('refused');
});

test('an oversized or malformed request gets a clear refusal', async () => {
  expect(await send('/graphql', owner(), JSON.stringify({ query: ' '.repeat(2 ** 20) }))).toMatchObject({
    status: 413,
    code: 'TOO_LARGE',
  });
  expect(await send('/graphql', owner(), '{"query":')).toMatchObject({ status: 400, code: 'BAD_USER_INPUT' });
  expect(await send('/uploads', owner())).toMatchObject({ status: 400 });
  expect(await send('/uploads?name=a', { ...owner(), 'content-length': 2 ** 40 })).toMatchObject({ status: 413 });
});

describe.each([
  ['HTTP', (query) => server.post(query)],
  ['the WebSocket', overSocket],
])('over %s', (_, execute) => {
  test.each([
    [`{ ${Array.from({ length: 31 }, (_, index) => `a${index}: stocks { symbol }`).join(' ')} }`, /alias/i],
    [`{ stocks { ${'symbol '.repeat(2001)} } }`, /2000 tokens/],
  ])('a query past a limit is refused (%#)', async (query, message) => {
    const { data, errors } = await execute(query);
    expect(data).toBeUndefined();
    expect(errors[0].message).toMatch(message);
  });

  test('errors have stable codes and no internals', async () => {
    const errorOf = async (query) => (await execute(query)).errors[0];
    expect(await errorOf('mutation { cancelRun(id: "x") { id } }')).toEqual({
      message: 'There is no run with the id "x".',
      path: ['cancelRun'],
      extensions: { code: 'NOT_FOUND' },
    });
    // PostgreSQL refuses NUL, which makes an error that no resolver expects.
    const unexpected = await errorOf('{ run(id: "\\u0000") { id } }');
    expect(unexpected.extensions).toEqual({ code: 'INTERNAL_SERVER_ERROR' });
    expect(unexpected.message).not.toMatch(/prisma|UTF8/i);
  });
});
