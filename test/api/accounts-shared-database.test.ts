import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { beforeAll, expect, test } from 'vitest';
import { addPerson, invite, postJson, tokenIn } from '../support/people.js';
import { startPostgres } from '../support/postgres.js';
import { scratchFolder } from '../support/scratch.js';
import { clientOf, startServer, type TestServer } from '../support/server.js';
import { openSocket } from '../support/sockets.js';

let first: TestServer;
let second: TestServer;
let database: pg.Client;
beforeAll(async () => {
  const postgres = startPostgres();
  const env = { LOBSCOPE_PUBLIC_URL: 'https://books.example.org' };
  const start = () => startServer({ databaseUrl: postgres.url, home: scratchFolder(), env });
  [first, second] = await Promise.all([start(), start()]);
  database = new pg.Client(postgres.url);
  await database.connect();
  return async () => {
    await Promise.all([first.stop(), second.stop(), database.end()]);
    postgres.stop();
  };
});

const REMOVE = 'mutation ($id: ID!) { removePerson(personId: $id) { id } }';
const CHANGE_ROLE = 'mutation ($id: ID!, $role: Role!) { changeRole(personId: $id, role: $role) { id } }';
const statusOf = async (link) => (await postJson(second, '/auth/invitation', { token: tokenIn(link) })).status;

test('behind TLS no token is printed, links name the public address, and the cookie is secure', async () => {
  expect(first.printed).toMatch(/Sign in: https:\/\/books.example.org\/\n$/);
  const { link } = await invite(first, 'viewer');
  expect(link).toMatch(/^https:\/\/books.example.org\/#join=/);
  const values = { token: tokenIn(link), name: 'Joiner', email: 'a@example.org', password: 'a long enough password' };
  expect((await postJson(second, '/auth/join', values)).setCookie).toMatch(
    /^__Host-lobscope-.*; Path=\/; HttpOnly; Secure/,
  );
});

test("one server's revocation, change of role and removal close the other's sockets", async () => {
  const { id, token, tokenId, cookie, graphql } = await addPerson(first, 'member');
  const [byToken, byCookie] = await Promise.all([openSocket(second, { token }), openSocket(second, { cookie })]);
  await graphql('mutation ($id: ID!) { revokeApiToken(id: $id) { id } }', { id: tokenId });
  expect(await byToken.closed).toBe(4403);
  expect((await byCookie.ask('{ me { role } }')).data.me.role).toBe('member');

  await first.graphql(CHANGE_ROLE, { id, role: 'viewer' });
  expect(await byCookie.closed).toBe(4205);
  const again = await openSocket(second, { cookie });
  await first.graphql(REMOVE, { id });
  expect(await again.closed).toBe(4403);
});

test('a socket carries 250 subscriptions, which end with their person', async () => {
  await database.query(`INSERT INTO "Import" (id, "authorId", "updatedAt") VALUES ('endless', 'owner', '2999-01-01')`);
  const { id, token } = await addPerson(first, 'viewer');
  const socket = await openSocket(second, { token });
  const subscribe = () => socket.ask('subscription { importUpdated(id: "endless") { status } }');
  const answers = await Promise.all(Array.from({ length: 250 }, subscribe));
  expect(answers).toEqual(Array(250).fill({ data: { importUpdated: { status: 'queued' } } }));
  expect((await subscribe()).errors[0].extensions.code).toBe('TOO_MANY_REQUESTS');
  await first.graphql(REMOVE, { id });
  expect(await socket.closed).toBe(4403);
});

test('tokens and links are stored hashed, and end at their expiry with their sockets', async () => {
  const { id, token, cookie, password } = await addPerson(first, 'member');
  const invitation = await invite(first, 'member');
  const tables = ['ApiToken', 'Invitation', 'Account'].map((table) => `SELECT row::text FROM "${table}" row`);
  const stored = JSON.stringify((await database.query(tables.join(' UNION '))).rows);
  expect(stored).toContain(invitation.id);
  for (const secret of [token, password, tokenIn(invitation.link)]) expect(stored).not.toContain(secret);

  const sockets = await Promise.all([openSocket(second, { token }), openSocket(second, { cookie })]);
  const expire = (table, column, value) =>
    database.query(`UPDATE "${table}" SET "expiresAt" = now() - interval '1 s' WHERE "${column}" = $1`, [value]);
  await expire('ApiToken', 'userId', id);
  await expire('Session', 'userId', id);
  await expire('Invitation', 'id', invitation.id);
  expect(await statusOf(invitation.link)).toBe(404);
  expect(await Promise.all(sockets.map(({ closed }) => closed))).toEqual([4403, 4403]);
});

test("a demoted or removed first owner keeps no owner's token or link, and the machine's commands go on", async () => {
  const printed = clientOf(first.url, readFileSync(join(first.home, 'owner-token'), 'utf8').trim());
  const { link } = (await printed.graphql('mutation { createInvitation(role: owner) { link } }')).createInvitation;
  const successor = await addPerson(first, 'owner');
  await successor.graphql(CHANGE_ROLE, { id: 'owner', role: 'member' });
  expect((await printed.graphql('{ me { role } }')).me.role).toBe('member');
  expect(await statusOf(link)).toBe(404);
  await successor.graphql(REMOVE, { id: 'owner' });
  expect((await printed.post('{ me { id } }')).errors[0].extensions.code).toBe('UNAUTHENTICATED');
  expect((await clientOf(first.url, first.homeToken).graphql('{ me { id } }')).me.id).toBe(successor.id);
});

test('two owners who leave at once, on two servers, leave one owner', async () => {
  const { token } = await addPerson(first, 'owner');
  const owners = async () =>
    (await database.query(`SELECT id FROM "User" WHERE role = 'owner' AND "removedAt" IS NULL`)).rows;
  const [senior, junior] = await owners();
  await Promise.all([first.post(REMOVE, senior), clientOf(second.url, token).post(REMOVE, junior)]);
  expect(await owners()).toHaveLength(1);
});
