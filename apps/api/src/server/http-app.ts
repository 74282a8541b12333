import type { ApolloServer } from '@apollo/server';
import { expressMiddleware } from '@as-integrations/express5';
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from 'express';
import helmet from 'helmet';
import { join } from 'node:path';
import { Refusal, toFailure, type Failure } from '../errors.js';
import { downloadRoute, exportRoute } from '../exports/export-routes.js';
import { uploadRoute } from '../imports/upload-route.js';
import type { Uploads } from '../imports/uploads.js';
import { ROOT } from '../installation.js';
import type { Context, Services } from './context.js';
import { MAX_REQUEST_BYTES } from './graphql-server.js';
import { isTrustedOrigin } from './origins.js';

const DASHBOARD_FOLDER = join(ROOT, 'apps/web/out');

const HTTP_STATUS: Record<Failure['code'], number> = {
  BAD_USER_INPUT: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  TOO_LARGE: 413,
  INTERNAL_SERVER_ERROR: 500,
};

export interface HttpParts {
  readonly apollo: ApolloServer<Context>;
  readonly context: Services;
  readonly uploads: Uploads;
  readonly publicUrl: URL | undefined;
}

export function createHttpApp({ apollo, context, uploads, publicUrl }: HttpParts): Express {
  const requireTrustedOrigin: RequestHandler = (request, _response, next) => {
    if (isTrustedOrigin(request.headers, publicUrl)) return next();
    throw new Refusal(
      'FORBIDDEN',
      'This host name or origin is not allowed. Set LOBSCOPE_PUBLIC_URL to the address in use.',
    );
  };
  const requireCredential: RequestHandler = async (request, response, next) => {
    if ((response.locals.viewer = await context.accounts.identify(request.headers))) return next();
    throw new Refusal('UNAUTHENTICATED', 'Send "Authorization: Bearer TOKEN", with the token from the sign-in link.');
  };
  // Next's exported pages start from inline scripts. TLS is a proxy's to require.
  const directives = {
    scriptSrc: ["'self'", "'unsafe-inline'"],
    styleSrc: ["'self'", "'unsafe-inline'"],
    fontSrc: ["'self'"],
    upgradeInsecureRequests: null,
  };

  return express()
    .use(context.monitor.routes)
    .use(helmet({ contentSecurityPolicy: { directives }, strictTransportSecurity: false }), requireTrustedOrigin)
    .use(
      '/graphql',
      requireCredential,
      express.json({ limit: MAX_REQUEST_BYTES }),
      expressMiddleware(apollo, {
        context: ({ res }) => Promise.resolve({ ...context, viewer: res.locals.viewer as Context['viewer'] }),
      }),
    )
    .use('/auth', context.accounts.routes)
    .use('/backups', requireCredential, context.backups.routes)
    .post('/uploads', requireCredential, uploadRoute(uploads))
    .get('/exports/:data', requireCredential, exportRoute(context.exports))
    .get('/downloads/:ticket', downloadRoute(context.exports))
    .use('/_next/static', express.static(join(DASHBOARD_FOLDER, '_next/static'), { immutable: true, maxAge: '1y' }))
    .use(express.static(DASHBOARD_FOLDER))
    .use((_request, response, next) => {
      response.status(404).sendFile('404.html', { root: DASHBOARD_FOLDER }, (error) => {
        if (error) next(new Refusal('NOT_FOUND', 'The dashboard is not built yet. `lobscope serve` builds it.'));
      });
    })
    .use(sendError);
}

const sendError: ErrorRequestHandler = (
  error: Error & { expose?: boolean; status?: number },
  request,
  response,
  next,
) => {
  if (request.socket.destroyed) return;
  if (response.headersSent) return next(error);
  // Express marks the errors that a request itself caused, such as malformed JSON.
  const exposed = error.expose && new Refusal(error.status === 413 ? 'TOO_LARGE' : 'BAD_USER_INPUT', error.message);
  const { code, message } = toFailure(exposed || error);
  response.status(HTTP_STATUS[code]).json({ errors: [{ message, extensions: { code } }] });
};
