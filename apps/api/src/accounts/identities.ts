import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import type { ShareService } from '../access/share-service.js';
import { batchBy } from '../database/batching.js';
import type { ApiToken, PrismaClient, User } from '../generated/client.js';
import { CREDENTIALS_TOPIC } from '../server/changes.js';
import type { ServerParts } from '../server/parts.js';
import { API_TOKEN_PREFIX, findTokensInForce } from './api-tokens.js';
import { FIRST_OWNER_ID, ownerToken } from './owner.js';
import { hashSecret, isSameSecret, newSecret } from './secrets.js';
import type { Sessions } from './sessions.js';
import type { Guest, Person, Viewer } from './viewer.js';

/** A request's headers, of which these count. */
export interface Credentials {
  readonly authorization?: unknown;
  readonly cookie?: string;
  readonly 'sec-fetch-site'?: unknown;
}

/** The longest that an expiry, or a revocation whose announcement was lost, goes unnoticed. */
const REMEMBERED_MS = 2000;

/** Says who is asking. Answers are kept briefly and looked up in batches, so load adds few queries. */
export class Identities implements Disposable {
  /** For commands on this machine. It is never printed, and ends with the process, so nobody takes it with them. */
  readonly homeToken = newSecret();

  private readonly ownerToken: string;
  private readonly prisma: PrismaClient;
  private readonly known = new LRUCache<string, Promise<Person | undefined>>({ max: 10_000 });
  private readonly watchers = new Set<() => void>();
  private readonly timer = setInterval(() => this.forget(), REMEMBERED_MS).unref();
  private readonly listening: Disposable;

  private readonly tokensWithHash = batchBy<ApiToken & { user: User }>(
    (token) => token.tokenHash,
    (hashes) => findTokensInForce(this.prisma, hashes),
  );
  private readonly sessionsWithId = batchBy<{ id: string; user: User }>(
    (session) => session.id,
    (ids) =>
      this.prisma.session.findMany({
        where: { id: { in: ids }, expiresAt: { gt: new Date() } },
        select: { id: true, user: true },
      }),
  );

  /** All the sockets of one link are checked at once, and share a query. */
  private readonly guestWith = new DataLoader<string, Guest | undefined>(
    (tokens) => {
      const guests = new Map([...new Set(tokens)].map((token) => [token, this.shares.identify(token)]));
      return Promise.all(tokens.map(async (token) => guests.get(token)));
    },
    { cache: false },
  );

  constructor(
    private readonly parts: ServerParts,
    private readonly shares: ShareService,
    private readonly sessions: () => Promise<Sessions>,
  ) {
    this.prisma = parts.database.prisma;
    this.ownerToken = ownerToken(parts.configuration.home);
    this.listening = parts.changes.on(CREDENTIALS_TOPIC, () => this.forget());
  }

  /** A bearer token, even a wrong one, takes the cookie's place. */
  async identify(credentials: Credentials): Promise<Viewer | undefined> {
    const { authorization } = credentials;
    const token = typeof authorization === 'string' ? /^bearer +(\S+)$/i.exec(authorization)?.[1] : undefined;
    if (token === undefined) return this.bySession(credentials);
    const owner = await this.byHomeSecret(token);
    if (owner) return owner;
    if (!token.startsWith(API_TOKEN_PREFIX)) return this.guestWith.load(token);
    const hash = hashSecret(token);
    return this.remember(hash, async () => (await this.tokensWithHash(hash)).at(0)?.user);
  }

  async bySession({ cookie, 'sec-fetch-site': site }: Credentials): Promise<Person | undefined> {
    // SameSite lets through pages on another port or a sibling domain, and their GET requests carry no Origin.
    if (!cookie?.includes('lobscope-') || site === 'same-site' || site === 'cross-site') return undefined;
    const id = await (await this.sessions()).idOf(cookie);
    return id ? this.remember(`session ${id}`, async () => (await this.sessionsWithId(id)).at(0)?.user) : undefined;
  }

  /** Only the home's two tokens may be exchanged for a session, which would outlast an API token. */
  async byHomeSecret(token: string): Promise<Person | undefined> {
    if (isSameSecret(token, this.homeToken)) return this.remember('home', () => this.longestStandingOwner());
    return isSameSecret(token, this.ownerToken) ? this.passwordlessOwner() : undefined;
  }

  /** Whom the printed link signs in. It may have been logged, so it ends once they have a password. */
  passwordlessOwner(): Promise<Person | undefined> {
    const where = { id: FIRST_OWNER_ID, accounts: { none: {} } };
    return this.remember('link', () => this.prisma.user.findFirst({ where }));
  }

  /** Call after any change to who may do what. It holds here at once, and on other servers when they hear of it. */
  announceChange(): void {
    this.parts.changes.publish(CREDENTIALS_TOPIC);
  }

  /** Calls back whenever an earlier answer may no longer hold, and at an interval. */
  watch(watcher: () => void): Disposable {
    this.watchers.add(watcher);
    return { [Symbol.dispose]: () => void this.watchers.delete(watcher) };
  }

  private longestStandingOwner(): Promise<User | null> {
    return this.prisma.user.findFirst({ where: { role: 'owner', removedAt: null }, orderBy: { createdAt: 'asc' } });
  }

  private remember(key: string, find: () => Promise<User | null | undefined>): Promise<Person | undefined> {
    const remembered = this.known.get(key);
    if (remembered) return remembered;
    const person = find().then(toPerson);
    this.known.set(key, person);
    person.catch(() => this.known.delete(key));
    return person;
  }

  private forget(): void {
    this.known.clear();
    for (const watcher of this.watchers) watcher();
  }

  [Symbol.dispose](): void {
    clearInterval(this.timer);
    this.listening[Symbol.dispose]();
  }
}

function toPerson(user: User | null | undefined): Person | undefined {
  return user && !user.removedAt ? { kind: 'person', id: user.id, name: user.name, role: user.role } : undefined;
}
