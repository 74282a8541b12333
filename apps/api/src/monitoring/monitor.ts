import express, { type RequestHandler, type Response, type Router } from 'express';
import { log } from '../log.js';
import type { ServerParts } from '../server/parts.js';
import { terminationSignal } from '../server/serve-home.js';
import { DatabaseProbe } from './database-probe.js';
import type { Metrics } from './metrics.js';
import { requestLabels } from './request-labels.js';

export class Monitor {
  /** Goes first: it sees every request, and answers /healthz and /readyz for anyone. */
  readonly routes: Router;
  private readonly terminated = terminationSignal();
  private readonly probe: DatabaseProbe;
  private loading: Promise<Metrics> | undefined;

  constructor(private readonly parts: ServerParts) {
    this.probe = new DatabaseProbe(parts.database.pool);
    this.routes = express
      .Router()
      .use(this.observe)
      .get('/healthz', (_request, response) => answer(response, true))
      .get('/readyz', async (_request, response) => answer(response, await this.isReady()));
  }

  /** In Prometheus' text format. */
  async metrics(): Promise<string> {
    return (await this.load()).text();
  }

  private async isReady(): Promise<boolean> {
    return !this.terminated.aborted && (await this.probe.answers());
  }

  private readonly observe: RequestHandler = ({ method, path }, response, next) => {
    const startMs = performance.now();
    response.once('close', () => {
      const ms = performance.now() - startMs;
      const labels = requestLabels(method, path, response.writableFinished ? response.statusCode : undefined);
      log.debug({ ...labels, ms: Math.round(ms) }, 'Request');
      this.load()
        .then((metrics) => metrics.countRequest(labels, ms / 1000))
        .catch((err: unknown) => log.warn({ err }, 'A request could not be counted'));
    });
    next();
  };

  /** Not before the first request has been answered, so that the server starts no later for it. */
  private load(): Promise<Metrics> {
    return (this.loading ??= import('./metrics.js').then(({ Metrics }) => new Metrics(this.parts.database)));
  }
}

function answer(response: Response, isWell: boolean): void {
  response
    .status(isWell ? 200 : 503)
    .set({ 'content-type': 'text/plain', 'cache-control': 'no-store' })
    .end(isWell ? 'ok\n' : 'unavailable\n');
}
