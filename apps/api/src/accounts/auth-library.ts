import { DAY_SECONDS } from '@lobscope/market/time';
import { prismaAdapter } from 'better-auth/adapters/prisma';
import { createAuthEndpoint } from 'better-auth/api';
import { setSessionCookie } from 'better-auth/cookies';
import { betterAuth } from 'better-auth/minimal';
import { z } from 'zod';
import { found } from '../errors.js';
import type { PrismaClient } from '../generated/client.js';
import { log } from '../log.js';
import { PASSWORD_LENGTH, SESSION_DAYS } from './account-rules.js';
import { hashSecret } from './secrets.js';

/** Signs in someone who has proved who they are by a link. */
const startSession = createAuthEndpoint.serverOnly(
  { method: 'POST', body: z.object({ userId: z.string() }) },
  async (call) => {
    const { internalAdapter } = call.context;
    const user = found(await internalAdapter.findUserById(call.body.userId), 'person', call.body.userId);
    await setSessionCookie(call, { user, session: await internalAdapter.createSession(user.id) });
  },
);

interface Answer<Response = unknown> {
  readonly headers: Headers;
  readonly response: Response;
}

type Call<Input, Response = unknown> = (input: Input & { returnHeaders: true }) => Promise<Answer<Response>>;

/** The calls that lobscope makes. The library's own HTTP handler is never mounted, so none of its routes is open. */
export interface AuthLibrary {
  readonly signInEmail: Call<{ body: { email: string; password: string } }>;
  readonly startSession: Call<{ body: { userId: string } }>;
  readonly signOut: Call<{ headers: Headers }>;
  readonly getSession: Call<
    { headers: Headers; query: { disableRefresh: boolean } },
    { session: { id: string } } | null
  >;
}

export function openAuthLibrary(prisma: PrismaClient, secret: string, publicUrl: URL | undefined): AuthLibrary {
  const secure = publicUrl?.protocol === 'https:';
  // Cookies ignore ports, so two installations on one host need two names. `__Host-` keeps sibling domains off it.
  const name = `${secure ? '__Host-' : ''}lobscope-${hashSecret(secret).slice(0, 8)}`;
  // The library lets these outrank its options.
  delete process.env.BETTER_AUTH_TELEMETRY;
  delete process.env.BETTER_AUTH_SECRETS;

  return betterAuth({
    secret,
    baseURL: publicUrl?.origin ?? 'http://localhost',
    database: prismaAdapter(prisma, { provider: 'postgresql' }),
    emailAndPassword: { enabled: true, disableSignUp: true, maxPasswordLength: PASSWORD_LENGTH.max },
    session: { expiresIn: SESSION_DAYS * DAY_SECONDS },
    plugins: [{ id: 'lobscope', endpoints: { startSession } }],
    telemetry: { enabled: false },
    logger: { level: 'error', log: (_level, message) => log.error(`Sign-in library: ${message}`) },
    advanced: {
      // The schema leaves out what only its other ways of signing in need.
      database: { validateSchema: false },
      useSecureCookies: false,
      cookies: { session_token: { name, attributes: { secure, sameSite: 'strict' } } },
    },
  }).api;
}
