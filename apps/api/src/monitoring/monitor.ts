import express, { type Router } from 'express';
import type { ServerParts } from '../server/parts.js';

export class Monitor implements Disposable {
  /** Goes first: it sees every request, and answers /healthz and /readyz for anyone. */
  readonly routes: Router = express.Router();

  constructor(readonly parts: ServerParts) {}

  /** In Prometheus' text format. */
  metrics(): Promise<string> {
    return Promise.resolve('');
  }

  [Symbol.dispose](): void {}
}
