import { isAPIError } from 'better-auth/api';
import { LRUCache } from 'lru-cache';
import { Refusal } from '../errors.js';
import type { PrismaClient } from '../generated/client.js';
import type { ServerParts } from '../server/parts.js';
import type { Login } from './account-inputs.js';
import { openAuthLibrary, type AuthLibrary } from './auth-library.js';
import { hashSecret } from './secrets.js';
import { SignInLimits } from './sign-in-limits.js';

/** The values of a response's Set-Cookie headers. */
export type SetCookies = string[];

/** Browsers' sessions. This module loads the authentication library, so it is imported on first use. */
export class Sessions {
  /** A cookie always names the same session, so its signature is checked once. */
  private readonly ids = new LRUCache<string, string>({ max: 10_000 });

  private constructor(
    private readonly prisma: PrismaClient,
    private readonly library: AuthLibrary,
    readonly limits: SignInLimits,
  ) {}

  static async open({ database: { prisma }, configuration: { publicUrl } }: ServerParts): Promise<Sessions> {
    return new Sessions(prisma, await openAuthLibrary(prisma, publicUrl), new SignInLimits(publicUrl));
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
    try {
      const { headers } = await this.library.signInEmail({ body, returnHeaders: true });
      await this.sweep();
      return headers.getSetCookie();
    } catch (error) {
      if (isAPIError(error) && error.statusCode === 401)
        throw new Refusal('UNAUTHENTICATED', 'The e-mail address or the password is wrong.');
      throw error;
    }
  }

  async start(userId: string): Promise<SetCookies> {
    await this.sweep();
    return (await this.library.startSession({ body: { userId }, returnHeaders: true })).headers.getSetCookie();
  }

  async end(cookie: string): Promise<SetCookies> {
    // The library's own deletion hides a failure, and the browser would then only seem signed out.
    const id = await this.idOf(cookie);
    if (id) await this.prisma.session.deleteMany({ where: { id } });
    const { headers } = await this.library.signOut({ headers: new Headers({ cookie }), returnHeaders: true });
    return headers.getSetCookie();
  }

  private read(cookie: string, disableRefresh: boolean): ReturnType<AuthLibrary['getSession']> {
    return this.library.getSession({
      headers: new Headers({ cookie }),
      query: { disableRefresh },
      returnHeaders: true,
    });
  }

  private async sweep(): Promise<void> {
    await this.prisma.session.deleteMany({ where: { expiresAt: { lt: new Date() } } });
  }
}
