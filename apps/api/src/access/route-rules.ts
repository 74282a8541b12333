import express, { type Request, type Router } from 'express';
import { posix } from 'node:path';
import type { Viewer } from '../accounts/viewer.js';
import { Refusal } from '../errors.js';
import { log } from '../log.js';
import type { Services } from '../server/context.js';
import { everyone, members, owners, people, sharedExport, type Rule } from './rules.js';

type Route = `${'GET' | 'POST'} /${string}`;

/** Who may use each HTTP route. An open one needs no credential, or checks a secret of its own. */
export const ROUTE_RULES: Readonly<Record<Route, Rule<Request> | 'open'>> = {
  'GET /healthz': 'open',
  'GET /readyz': 'open',
  'GET /metrics': people,

  'GET /auth/session': 'open',
  'POST /auth/sign-in': 'open',
  'POST /auth/sign-out': 'open',
  'POST /auth/owner-link': 'open',
  'POST /auth/invitation': 'open',
  'POST /auth/join': 'open',
  'POST /auth/password': 'open',

  'GET /graphql': everyone,
  'POST /graphql': everyone,
  'POST /uploads': members,
  'GET /exports/:data': sharedExport,
  'GET /downloads/:ticket': 'open',
  'GET /backups': owners,
  'POST /backups/restore': owners,
};

/** Hands a request to a router only through its route's rule. Unless that is open, `response.locals.viewer` is set. */
export function guardRoutes(services: Services, routersByPrefix: Readonly<Record<string, Router>>): Router {
  const guarded = express.Router();
  for (const [prefix, router] of Object.entries(routersByPrefix)) {
    guarded.use(prefix, router);
    reportUnruled(prefix, router);
  }
  const gate = express.Router();
  for (const [route, rule] of Object.entries(ROUTE_RULES)) {
    const [method, path] = route.split(' ');
    gate[method === 'GET' ? 'get' : 'post'](path, async (request, response, next) => {
      if (rule !== 'open') response.locals.viewer = await admit(rule, request, services);
      await guarded(request, response, next);
    });
  }
  return gate;
}

export function reportUnruled(prefix: string, router: Router): void {
  const served = router.stack.flatMap(({ route }) =>
    (route?.stack ?? []).map(({ method }) => `${method?.toUpperCase()} ${posix.resolve(prefix, `.${route?.path}`)}`),
  );
  const routes = served.filter((route) => !(route in ROUTE_RULES));
  if (routes.length > 0) log.error({ routes }, 'These routes have no access rule');
}

async function admit({ allows, refusal }: Rule<Request>, request: Request, services: Services): Promise<Viewer> {
  const viewer = await services.accounts.identify(request.headers);
  if (!viewer)
    throw new Refusal('UNAUTHENTICATED', 'Sign in, or send "Authorization: Bearer TOKEN" with a valid token.');
  const context = { ...services, viewer, credential: request.headers };
  if (!(await allows(viewer, request, context))) throw new Refusal('FORBIDDEN', refusal);
  return viewer;
}
