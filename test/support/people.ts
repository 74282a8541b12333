import { randomUUID } from 'node:crypto';
import { clientOf, type TestServer } from './server.js';

/** Posts JSON as the dashboard does. `cookie` is the session that the answer sets, ready to be sent back. */
export async function postJson(server: { url: string }, path: string, body: object, headers = {}) {
  const response = await fetch(server.url + path, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
  const answer: any = await response.json();
  const [setCookie = ''] = response.headers.getSetCookie();
  return { ...answer, status: response.status, setCookie, cookie: setCookie.split(';')[0] };
}

export const tokenIn = (link: string) => link.split('#join=')[1];

export async function invite(server: TestServer, role: string): Promise<{ id: string; link: string }> {
  const query = 'mutation ($role: Role!) { createInvitation(role: $role) { id link } }';
  return (await clientOf(server.url, server.homeToken, server.log).graphql(query, { role })).createInvitation;
}

export type TestPerson = Awaited<ReturnType<typeof addPerson>>;

/** Someone who has joined by invitation, with a session and an API token. */
export async function addPerson(server: TestServer, role: 'owner' | 'member' | 'viewer', name = `Test ${role}`) {
  const login = { email: `${role}-${randomUUID()}@example.org`, password: randomUUID() };
  const { link } = await invite(server, role);
  const { cookie, errors } = await postJson(server, '/auth/join', { token: tokenIn(link), name, ...login });
  if (errors) throw new Error(`${JSON.stringify(errors)}\n${server.log()}`);
  const ask = async (query: string) => (await postJson(server, '/graphql', { query }, { cookie })).data;
  const { id: tokenId, token } = (await ask('mutation { createApiToken(name: "tests") { id token } }')).createApiToken;
  const id: string = (await ask('{ me { id } }')).me.id;
  return { id, name, ...login, cookie: cookie as string, tokenId, token, ...clientOf(server.url, token, server.log) };
}
