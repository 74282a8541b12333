import type { ApolloServer } from '@apollo/server';
import { expressMiddleware } from '@as-integrations/express5';
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from 'express';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { allowEmbeddedFonts, allowInlineScripts, securityHeaders } from '../access/content-policy.js';
import { guardRoutes, reportUnruled } from '../access/route-rules.js';
import { HTTP_STATUS, Refusal, toFailure } from '../errors.js';
import { downloadRoute, exportRoute } from '../exports/export-routes.js';
import { uploadRoute } from '../imports/upload-route.js';
import type { Uploads } from '../imports/uploads.js';
import { ROOT } from '../installation.js';
import type { Context, Services } from './context.js';
import { MAX_REQUEST_BYTES } from './graphql-server.js';
import { isTrustedOrigin } from './origins.js';

const DASHBOARD_FOLDER = join(ROOT, 'apps/web/out');
const GRAPHIQL_FOLDER = join(ROOT, 'apps/web/dist/graphiql');
const MISSING_PAGE = '404.html';

interface HttpParts {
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
  const graphql = expressMiddleware(apollo, {
    context: ({ req, res }) =>
      Promise.resolve({ ...context, viewer: res.locals.viewer as Context['viewer'], credential: req.headers }),
  });
  const parseJson = express.json({ limit: MAX_REQUEST_BYTES });
  const routes = express
    .Router()
    .get('/graphql', parseJson, graphql)
    .post('/graphql', parseJson, graphql)
    .post('/uploads', uploadRoute(uploads))
    .get('/exports/:data', exportRoute(context.exports))
    .get('/downloads/:ticket', downloadRoute(context.exports))
    .get('/metrics', async (_request, response) => {
      response.type('text/plain; version=0.0.4').end(await context.monitor.metrics());
    });
  // The monitor stands outside the rules, as it counts the requests that they refuse.
  reportUnruled('/', context.monitor.routes);

  return express()
    .use(securityHeaders, requireTrustedOrigin, context.monitor.routes)
    .use(guardRoutes(context, { '/': routes, '/auth': context.accounts.routes, '/backups': context.backups.routes }))
    .use('/_next/static', express.static(join(DASHBOARD_FOLDER, '_next/static'), { immutable: true, maxAge: '1y' }))
    .use('/graphiql', express.static(GRAPHIQL_FOLDER, { setHeaders: allowEmbeddedFonts }))
    .use(servePages, sendMissingPage, sendError);
}

const servePages = express.static(DASHBOARD_FOLDER, {
  setHeaders(response, path) {
    if (path.endsWith('.html')) allowInlineScripts(response, path);
  },
});

const sendMissingPage: RequestHandler = (request, response) => {
  if (request.method !== 'GET' || !request.accepts('html')) throw new Refusal('NOT_FOUND', 'There is no such route.');
  const path = join(DASHBOARD_FOLDER, MISSING_PAGE);
  if (!existsSync(path)) throw new Refusal('NOT_FOUND', 'The dashboard is not built yet. `lobscope serve` builds it.');
  allowInlineScripts(response, path);
  response.status(404).sendFile(MISSING_PAGE, { root: DASHBOARD_FOLDER });
};

const sendError: ErrorRequestHandler = (
  error: Error & { expose?: boolean; status?: number },
  request,
  response,
  next,
) => {
  if (request.socket.destroyed) return;
  if (response.headersSent) return next(error);
  // Express marks the errors that a request itself caused, such as malformed JSON, but not a malformed path.
  const isExposed = error.expose || (error instanceof URIError && error.status === 400);
  const refusal = isExposed && new Refusal(error.status === 413 ? 'TOO_LARGE' : 'BAD_USER_INPUT', error.message);
  const { code, message } = toFailure(refusal || error);
  response.status(HTTP_STATUS[code]).json({ errors: [{ message, extensions: { code } }] });
};
