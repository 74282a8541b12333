import express, { type Router } from 'express';
import type { ServerParts } from '../server/parts.js';

export class BackupService implements AsyncDisposable {
  /** Mounted at /backups, for owners alone. */
  readonly routes: Router = express.Router();

  constructor(readonly parts: ServerParts) {}

  async [Symbol.asyncDispose](): Promise<void> {}
}
