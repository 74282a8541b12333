import type { Router } from 'express';
import type { ShareService } from '../access/share-service.js';
import type { PrismaClient } from '../generated/client.js';
import type { ServerParts } from '../server/parts.js';
import { ApiTokens } from './api-tokens.js';
import { authRoutes } from './auth-routes.js';
import { Identities, type Credentials } from './identities.js';
import { Invitations } from './invitations.js';
import { People } from './people.js';
import type { Sessions } from './sessions.js';
import type { Viewer } from './viewer.js';

export class AccountService implements Disposable {
  readonly prisma: PrismaClient;
  readonly identities: Identities;
  readonly people: People;
  readonly invitations: Invitations;
  readonly tokens: ApiTokens;
  /** Mounted at /auth, and open to anyone. */
  readonly routes: Router;
  /** For the command line on this machine. */
  readonly homeToken: string;

  private loadedSessions: Promise<Sessions> | undefined;

  constructor(
    private readonly parts: ServerParts,
    shares: ShareService,
  ) {
    this.prisma = parts.database.prisma;
    this.identities = new Identities(parts, shares, () => this.sessions());
    const announceChange = (): void => this.identities.announceChange();
    this.people = new People(this.prisma, announceChange);
    this.invitations = new Invitations(parts, this.people);
    this.tokens = new ApiTokens(this.prisma, announceChange);
    this.routes = authRoutes(this);
    this.homeToken = this.identities.homeToken;
  }

  identify(credentials: Credentials): Promise<Viewer | undefined> {
    return this.identities.identify(credentials);
  }

  /** Loaded when a browser first needs it, so that commands and starting do not wait for the library. */
  sessions(): Promise<Sessions> {
    return (this.loadedSessions ??= import('./sessions.js').then(({ Sessions }) => new Sessions(this.parts)));
  }

  [Symbol.dispose](): void {
    this.identities[Symbol.dispose]();
  }
}
