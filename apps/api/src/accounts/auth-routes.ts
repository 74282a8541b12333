import express, { type Request, type Response, type Router } from 'express';
import { z } from 'zod';
import { parseInput, Refusal } from '../errors.js';
import { emailSchema, givenPasswordSchema, loginSchema, nameSchema } from './account-inputs.js';
import type { AccountService } from './account-service.js';
import { checkPassword, hashLogin, storeLogin } from './passwords.js';
import type { SetCookies } from './sessions.js';
import type { Person } from './viewer.js';

export interface SessionState {
  readonly person: Person | null;
  /** Whether anyone has a password. */
  readonly isGroup: boolean;
  readonly ownerLinkWorks: boolean;
}

const linkSchema = z.object({ token: z.string() });
const signInSchema = z.object({ email: emailSchema, password: givenPasswordSchema });
const joinSchema = loginSchema.extend({ token: z.string(), name: nameSchema });
const newLoginSchema = loginSchema.extend({ currentPassword: givenPasswordSchema.default('') });

function bodyOf<Schema extends z.ZodType>(request: Request, schema: Schema): z.output<Schema> {
  // No form on another site can send JSON.
  if (!request.is('json')) throw new Refusal('BAD_USER_INPUT', 'Send JSON, with Content-Type: application/json.');
  return parseInput(schema, request.body as object);
}

function sendCookies(response: Response, cookies: SetCookies): void {
  response.append('set-cookie', cookies).json({});
}

/** What a browser does to get or give up a session cookie. Everything else about accounts is in GraphQL. */
export function authRoutes(accounts: AccountService): Router {
  const { identities, invitations, people } = accounts;
  return express
    .Router()
    .use(express.json({ limit: 4096 }), (_request, response, next) => {
      response.set('cache-control', 'no-store');
      next();
    })
    .get('/session', async ({ headers }, response) => {
      const person = (await identities.bySession(headers)) ?? null;
      if (person) response.append('set-cookie', await (await accounts.sessions()).renew(headers.cookie ?? ''));
      const ownerLinkWorks = Boolean(await identities.passwordlessOwner());
      response.json({ person, isGroup: await people.isGroup(), ownerLinkWorks } satisfies SessionState);
    })
    .post('/sign-in', async (request, response) => {
      const login = bodyOf(request, signInSchema);
      const sessions = await accounts.sessions();
      sendCookies(response, await sessions.limits.attempt(request, login.email, () => sessions.signIn(login)));
    })
    .post('/sign-out', async (request, response) => {
      bodyOf(request, z.object());
      const cookies = await (await accounts.sessions()).end(request.headers.cookie ?? '');
      identities.announceChange();
      sendCookies(response, cookies);
    })
    .post('/owner-link', async (request, response) => {
      const owner = await identities.byHomeSecret(bodyOf(request, linkSchema).token);
      if (!owner) throw new Refusal('UNAUTHENTICATED', 'The server did not accept that token.');
      sendCookies(response, await (await accounts.sessions()).start(owner.id));
    })
    .post('/invitation', async (request, response) => {
      const { role, person } = await invitations.open(bodyOf(request, linkSchema).token);
      response.json({ role, person: person && { name: person.name, email: person.email } });
    })
    .post('/join', async (request, response) => {
      const { token, name, ...login } = bodyOf(request, joinSchema);
      const personId = await invitations.accept(token, name, login);
      const sessions = await accounts.sessions();
      await sessions.limits.forgive(login.email);
      sendCookies(response, await sessions.start(personId));
    })
    .post('/password', async (request, response) => {
      const signedOut = new Refusal('UNAUTHENTICATED', 'Sign in first.');
      const person = await identities.bySession(request.headers);
      if (!person) throw signedOut;
      const { currentPassword, ...login } = bodyOf(request, newLoginSchema);
      const { id, email } = await people.find(person.id);
      const sessions = await accounts.sessions();
      await sessions.limits.attempt(request, email ?? id, () => checkPassword(accounts.prisma, id, currentPassword));
      const hashed = await hashLogin(login);
      const sessionId = (await sessions.idOf(request.headers.cookie ?? '')) ?? '';
      await people.change(async (store) => {
        // A reset or a removal during the slow hashing ended the session, and must stand.
        if ((await store.session.count({ where: { id: sessionId } })) === 0) throw signedOut;
        await storeLogin(store, id, hashed);
      });
      sendCookies(response, await sessions.start(id));
    });
}
