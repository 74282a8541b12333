import express, { type Router } from 'express';
import type { ShareService } from '../access/share-service.js';
import type { ServerParts } from '../server/parts.js';
import { bearsToken, ownerToken } from './owner.js';
import type { Viewer } from './viewer.js';

export class AccountService implements AsyncDisposable {
  /** Mounted at /auth, and open to anyone. */
  readonly routes: Router = express.Router();
  /** For the command line on this machine. */
  readonly homeToken: string;

  private constructor(
    readonly parts: ServerParts,
    readonly shares: ShareService,
  ) {
    this.homeToken = ownerToken(parts.configuration.home);
  }

  static open(parts: ServerParts, shares: ShareService): Promise<AccountService> {
    return Promise.resolve(new AccountService(parts, shares));
  }

  identify({ authorization }: { authorization?: unknown; cookie?: string }): Promise<Viewer | undefined> {
    const owner = { kind: 'person', id: 'owner', name: 'owner', role: 'owner' } as const;
    return Promise.resolve(bearsToken(authorization, this.homeToken) ? owner : undefined);
  }

  async [Symbol.asyncDispose](): Promise<void> {}
}
