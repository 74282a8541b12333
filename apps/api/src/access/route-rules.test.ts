import express from 'express';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { log } from '../log.js';
import { guardRoutes } from './route-rules.js';

test('a route with no rule is logged, and never reached', async () => {
  const logged = vi.spyOn(log, 'error').mockReturnValue();
  const answer = (_request, response) => response.end();
  const router = express.Router().get('/session', answer).post('/session', answer).get('/added', answer);
  const server = express()
    .use(guardRoutes({} as any, { '/auth': router }))
    .listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  const statusOf = async (method, path) =>
    (await fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}/auth/${path}`, { method })).status;

  expect(logged).toHaveBeenCalledWith({ routes: ['POST /auth/session', 'GET /auth/added'] }, expect.any(String));
  expect(await statusOf('GET', 'session')).toBe(200);
  expect([await statusOf('POST', 'session'), await statusOf('GET', 'added')]).toEqual([404, 404]);
});
