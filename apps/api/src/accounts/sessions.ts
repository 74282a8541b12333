import { isAPIError } from 'better-auth/api';
import { LRUCache } from 'lru-cache';
import { Refusal } from '../errors.js';
import type { PrismaClient } from '../generated/client.js';
import type { ServerParts } from '../server/parts.js';
import type { Login } from './account-inputs.js';
import { openAuthLibrary, type AuthLibrary } from './auth-library.js';
import { hashSecret, newSecret } from './secrets.js';
import { SignInLimits } from './sign-in-limits.js';

/** The values of a response's Set-Cookie headers. */
export type SetCookies = string[];

/** Browsers' sessions. This module loads the authentication library, so it is imported on first use. */
export class Sessions {
  /** A cookie always names the same session, so its signature is checked once. */
  private readonly ids = new LRUCache<string, string>({ max: 10_000 });

  private readonly prisma: PrismaClient;
  private opened: { secret: string; library: AuthLibrary } | undefined;

  readonly limits: SignInLimits;

  constructor(private readonly parts: ServerParts) {
    this.prisma = parts.database.prisma;
    this.limits = new SignInLimits(parts.configuration.publicUrl);
  }

  /** The session that a Cookie header names. It may have ended since. */
  async idOf(cookie: string): Promise<string | undefined> {
    const key = hashSecret(cookie);
    if (!this.ids.has(key)) this.ids.set(key, (await this.read(cookie, true)).response?.session.id);
    return this.ids.get(key);
  }

  /** Extends a session that is in use, at most once a day. */
  async renew(cookie: string): Promise<SetCookies> {
    return (await this.read(cookie, false)).headers.getSetCookie();
  }

  async signIn(body: Login): Promise<SetCookies> {
    const wrong = new Refusal('UNAUTHENTICATED', 'The e-mail address or the password is wrong.');
    const account = await this.prisma.account.findFirst({ where: { user: { email: body.email } } });
    const library = await this.library();
    const { headers } = await library.signInEmail({ body, returnHeaders: true }).catch((error: unknown) => {
      throw isAPIError(error) && error.statusCode === 401 ? wrong : error;
    });
    // A password that was set during the slow check replaced this row, and came too early to end this session.
    const unchanged = await this.prisma.$queryRaw<unknown[]>`
      SELECT id FROM "Account" WHERE id = ${account?.id ?? ''} FOR SHARE`;
    if (unchanged.length === 0) throw wrong;
    await this.sweep();
    return headers.getSetCookie();
  }

  async start(userId: string): Promise<SetCookies> {
    await this.sweep();
    return (
      await (await this.library()).startSession({ body: { userId }, returnHeaders: true })
    ).headers.getSetCookie();
  }

  async end(cookie: string): Promise<SetCookies> {
    // The library's own deletion hides a failure, and the browser would then only seem signed out.
    const id = await this.idOf(cookie);
    if (id) await this.prisma.session.deleteMany({ where: { id } });
    const { headers } = await (await this.library()).signOut({ headers: new Headers({ cookie }), returnHeaders: true });
    return headers.getSetCookie();
  }

  private async read(cookie: string, disableRefresh: boolean): ReturnType<AuthLibrary['getSession']> {
    return (await this.library()).getSession({
      headers: new Headers({ cookie }),
      query: { disableRefresh },
      returnHeaders: true,
    });
  }

  /** The key is read each time, since restoring a backup replaces it. */
  private async library(): Promise<AuthLibrary> {
    const secret = await signingKey(this.prisma);
    if (this.opened?.secret !== secret)
      this.opened = { secret, library: openAuthLibrary(this.prisma, secret, this.parts.configuration.publicUrl) };
    return this.opened.library;
  }

  private async sweep(): Promise<void> {
    await this.prisma.session.deleteMany({ where: { expiresAt: { lt: new Date() } } });
  }
}

async function signingKey(prisma: PrismaClient): Promise<string> {
  const key = await prisma.signingKey.findFirst();
  if (key) return key.secret;
  await prisma.signingKey.createMany({ data: { id: 1, secret: newSecret() }, skipDuplicates: true });
  return (await prisma.signingKey.findFirstOrThrow()).secret;
}
