import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { beforeAll, describe, expect, test } from 'vitest';
import { addPerson, invite, postJson, tokenIn, type TestPerson } from '../support/people.js';
import { clientOf, runCli, startServer, type TestServer } from '../support/server.js';
import { openSocket } from '../support/sockets.js';

let server: TestServer;
let member: TestPerson;
beforeAll(async () => {
  server = await startServer();
  member = await addPerson(server, 'member');
  return () => server.stop();
});

const password = 'a long enough password';
const codeOf = ({ errors }) => errors?.[0].extensions.code;
const me = (headers) => postJson(server, '/graphql', { query: '{ me { id name role } }' }, headers);
const accept = (link, values) =>
  postJson(server, '/auth/join', { token: tokenIn(link), name: 'Joiner', password, ...values });

describe('an invitation', () => {
  test('admits one person, in its role, however many try at once', async () => {
    const { link } = await invite(server, 'viewer');
    const answers = await Promise.all(
      ['a', 'b'].map((who) => accept(link, { email: `${who}@example.org`, role: 'owner' })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 404]);
    const { cookie } = answers.find(({ status }) => status === 200);
    expect((await me({ cookie })).data.me).toMatchObject({ name: 'Joiner', role: 'viewer' });
  });

  test('survives bad input, and not its revocation', async () => {
    const { id, link } = await invite(server, 'member');
    expect((await accept(link, { email: 'c@example.org', password: 'short' })).errors[0].message).toMatch(
      /at least 12/,
    );
    expect(codeOf(await accept(link, { email: ` ${member.email.toUpperCase()} ` }))).toBe('CONFLICT');
    expect(await postJson(server, '/auth/invitation', { token: tokenIn(link) })).toMatchObject({ role: 'member' });
    await server.graphql('mutation ($id: ID!) { revokeInvitation(id: $id) { id } }', { id });
    expect(codeOf(await accept(link, { email: 'c@example.org' }))).toBe('NOT_FOUND');
  });

  test("is the only way in: the library's own routes are closed", async () => {
    for (const path of ['/auth/sign-up/email', '/auth/sign-in/email', '/api/auth/sign-up/email']) {
      const body = JSON.stringify({ name: 'x', email: 'x@example.org', password });
      const response = await fetch(server.url + path, {
        method: 'POST',
        body,
        headers: { 'content-type': 'application/json' },
      });
      expect(response.status, path).toBe(404);
    }
  });
});

describe('a session', () => {
  test('is a cookie that scripts cannot read and other sites cannot use', async () => {
    const { setCookie, cookie } = await postJson(server, '/auth/sign-in', {
      email: member.email,
      password: member.password,
    });
    expect(setCookie).toMatch(/^lobscope-\w{8}=.*; HttpOnly; SameSite=Strict$/);
    expect((await me({ cookie, origin: server.url })).data.me.id).toBe(member.id);
    expect((await me({ cookie, origin: 'http://127.0.0.1:1' })).status).toBe(403);
    expect((await me({ cookie, 'sec-fetch-site': 'same-site' })).status).toBe(401);
    expect((await me({ cookie, authorization: 'Bearer wrong' })).status).toBe(401);
    expect((await me({ cookie: cookie.replace(/\..*/, '') })).status).toBe(401);
    expect((await postJson(server, '/auth/sign-out', {}, { cookie, 'content-type': 'text/plain' })).status).toBe(400);

    const socket = await openSocket(server, { cookie });
    expect((await socket.ask('{ me { id } }')).data.me.id).toBe(member.id);
    await postJson(server, '/auth/sign-out', {}, { cookie });
    expect((await me({ cookie })).status).toBe(401);
    expect(await socket.closed).toBe(4403);
  });

  test('is not given for an API token', async () => {
    expect((await postJson(server, '/auth/owner-link', { token: member.token })).status).toBe(401);
  });

  test('ends with a change of password, which needs the current one', async () => {
    const { cookie, email, password: currentPassword } = await addPerson(server, 'viewer');
    const socket = await openSocket(server, { cookie });
    expect(codeOf(await postJson(server, '/auth/password', { email, password }, { cookie }))).toBe('FORBIDDEN');
    const changed = await postJson(server, '/auth/password', { email, password, currentPassword }, { cookie });
    expect([(await me({ cookie })).status, (await me({ cookie: changed.cookie })).status]).toEqual([401, 200]);
    expect(await socket.closed).toBe(4403);
    expect((await postJson(server, '/auth/sign-in', { email, password: currentPassword })).status).toBe(401);
  });
});

test('nothing that the old password began outlasts a reset', async () => {
  const { id, cookie, email, password: old } = await addPerson(server, 'viewer');
  const { made } = await server.graphql(`mutation { made: createResetLink(personId: "${id}") { link } }`);
  async function signInUntilRefused() {
    const cookies: string[] = [];
    for (let answer; (answer = await postJson(server, '/auth/sign-in', { email, password: old })).cookie;)
      cookies.push(answer.cookie);
    return cookies;
  }
  const signingIn = Promise.all([signInUntilRefused(), signInUntilRefused()]);
  const resetting = accept(made.link, { email });
  const changing = postJson(server, '/auth/password', { email, password: old, currentPassword: old }, { cookie });
  // A change that comes first ends the link, and an owner would make another.
  if ((await resetting).status === 404)
    await accept((await server.cli(['recover', email, '--json'])).json.link, { email });
  await changing;
  expect((await postJson(server, '/auth/sign-in', { email, password })).status).toBe(200);
  for (const cookie of (await signingIn).flat()) expect((await me({ cookie })).status).toBe(401);
});

test('a request whose body comes late has no rights that ended meanwhile', async () => {
  const { id, token } = await addPerson(server, 'owner');
  async function askAround(change: string) {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json', expect: '100-continue' };
    const slow = request(`${server.url}/graphql`, { method: 'POST', headers, agent: false });
    const answered = once(slow, 'response');
    await once(slow, 'continue');
    expect((await me({ authorization: headers.authorization })).status).toBe(200);
    await server.graphql(`mutation { ${change} { id } }`);
    slow.end(JSON.stringify({ query: '{ people { id } }' }));
    return codeOf((await json((await answered)[0])) as any);
  }
  expect(await askAround(`changeRole(personId: "${id}", role: viewer)`)).toBe('CONFLICT');
  expect(await askAround(`removePerson(personId: "${id}")`)).toBe('UNAUTHENTICATED');
});

test('an owner cannot undo their own demotion', async () => {
  const { id, post } = await addPerson(server, 'owner');
  const become = (role) => `${role}: changeRole(personId: "${id}", role: ${role}) { id }`;
  expect(codeOf(await post(`mutation { ${become('viewer')} ${become('owner')} }`))).toBe('FORBIDDEN');
  expect((await post('{ me { role } }')).data.me.role).toBe('viewer');
});

test('ten wrong passwords lock an account, until a reset link is used', async () => {
  const { email, password: right } = await addPerson(server, 'viewer');
  const guesses = Array.from({ length: 12 }, () => postJson(server, '/auth/sign-in', { email, password: 'wrong' }));
  expect((await Promise.all(guesses)).map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), 429, 429]);
  const refused = await postJson(server, '/auth/sign-in', { email: email.toUpperCase(), password: right });
  expect(refused.errors[0].message).toContain('10 in 15 minutes');
  await accept((await server.cli(['recover', email, '--json'])).json.link, { email });
  expect((await postJson(server, '/auth/sign-in', { email, password })).status).toBe(200);
});

test('a token is made, used and revoked from the command line, by its own person only', async () => {
  const env = { LOBSCOPE_HOME: server.home, LOBSCOPE_URL: server.url, LOBSCOPE_TOKEN: member.token };
  const { id, token } = (await runCli(['tokens', 'create', 'nightly', '--days', '2', '--json'], env)).json;
  const lastUse = async () => (await member.graphql('{ apiTokens { lastUsedAt } }')).apiTokens[0].lastUsedAt;
  expect(await lastUse()).toBeNull();
  expect((await clientOf(server.url, token).graphql('{ me { id } }')).me.id).toBe(member.id);
  expect(await lastUse()).not.toBeNull();
  expect(codeOf(await server.post('mutation ($id: ID!) { revokeApiToken(id: $id) { id } }', { id }))).toBe('NOT_FOUND');
  expect((await runCli(['tokens', 'revoke', id], env)).stdout).toContain('nightly');
  expect(codeOf(await clientOf(server.url, token).post('{ me { id } }'))).toBe('UNAUTHENTICATED');
  expect(codeOf(await member.post('mutation { createApiToken(name: "x", days: 367) { id } }'))).toBe('BAD_USER_INPUT');
});

describe('a socket', () => {
  test('gives the error codes that HTTP gives', async () => {
    const socket = await openSocket(server, { token: member.token });
    const queries = [
      '{',
      '{ nothing }',
      'query A { me { id } } query B { me { id } }',
      'query ($id: ID!) { run(id: $id) { id } }',
    ];
    for (const query of queries) {
      const code = codeOf(await member.post(query));
      expect([code, codeOf(await socket.ask(query))], query).toEqual([expect.any(String), code]);
    }
  });

  test('is refused past 500 for one person, while others still connect', async () => {
    const { token } = await addPerson(server, 'viewer');
    for (let batch = 0; batch < 10; batch++)
      await Promise.all(Array.from({ length: 50 }, () => openSocket(server, { token })));
    await expect(openSocket(server, { token })).rejects.toThrow('1013');
    await openSocket(server, { token: member.token });
  });
});

test('the last owner stays', async () => {
  expect((await server.cli(['people', 'remove', 'owner'])).stderr).toContain('last owner');
  expect(codeOf(await server.post('mutation { changeRole(personId: "owner", role: member) { id } }'))).toBe('CONFLICT');
});

test("the printed token ends with the first owner's password, and commands on the machine go on", async () => {
  const { cookie } = await postJson(server, '/auth/owner-link', { token: server.token });
  const socket = await openSocket(server, { token: server.token });
  await postJson(server, '/auth/password', { email: 'first@example.org', password }, { cookie });
  expect(await socket.closed).toBe(4403);
  expect(codeOf(await server.post('{ me { id } }'))).toBe('UNAUTHENTICATED');
  expect((await postJson(server, '/auth/owner-link', { token: server.token })).status).toBe(401);
  expect((await server.cli(['people', '--json'])).json.people[0]).toMatchObject({ email: 'first@example.org' });
});

test('an owner recovers while no server runs', async () => {
  const { home } = server;
  expect(server.log()).not.toMatch(new RegExp([password, member.token, member.email].join('|')));
  await server.stop();
  const { stdout, stderr } = await runCli(['recover'], { LOBSCOPE_HOME: home });
  expect(stderr).toContain('Start `lobscope serve` first');
  server = await startServer({ home });
  expect(server.printed).not.toContain(readFileSync(join(home, 'owner-token'), 'utf8').trim());
  const { cookie } = await accept(stdout.trim(), { email: 'first@example.org' });
  expect((await me({ cookie })).data.me).toMatchObject({ id: 'owner', role: 'owner' });
  expect((await me({ cookie: member.cookie })).status).toBe(200);
});

test('a new server logs its token only while it listens on loopback alone', async () => {
  const open = await startServer({ args: ['--host', '0.0.0.0'] });
  await open.stop();
  expect(open.printed).toMatch(/Sign in: http:\/\/127.0.0.1:\d+\/\n$/);
});
